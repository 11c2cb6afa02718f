import type { Mind } from "../../game/breeds.js";
import type { Point } from "../../game/compass.js";
import { barePlan, type Plan } from "../../game/level.js";
import { EXACT } from "../../game/planner.js";
import { readingOf } from "../../game/readings.js";
import type { Dog, Game } from "../../game/state.js";
import { sameMind } from "../../game/tuning.js";
import type { Ends } from "../../measure/comparison.js";

export const USUAL_MINDS: readonly Mind[] = [EXACT, { ...EXACT, weight: 1.5 }];

/** What the lab opens on. */
export interface LabSetup {
  plan: Plan;
  name: string;
  seed: string;
  /** Which floor's dogs bare terrain is filled with, to be played. */
  depth?: number;
  /** The level file that it came from. */
  file?: string | undefined;
  /** One for each pane. */
  minds?: readonly Mind[] | undefined;
  ends?: Partial<Ends>;
  /** What a dog's search had to go round, and whose it was. */
  dog?: { blocked: readonly Point[]; breed: string };
}

/** Sets a dog's search beside the best one, or beside a hastier one if it is the best. With no dog, just the floor. */
export function setupForDog(game: Game, dog: Dog | undefined): LabSetup {
  const { terrain, heading } = game.level;
  const setup = {
    plan: barePlan(terrain, { title: heading.title, kind: heading.kind }),
    name: "floor",
    seed: heading.seed ?? "0",
  };
  if (!dog) return setup;
  const { from, goal: to, weight, mountainCost } = readingOf(game, dog).search;
  const mind = { weight, mountainCost };
  const minds = sameMind(mind, EXACT) ? USUAL_MINDS : [mind, EXACT];
  return { ...setup, ends: { from, to }, dog: { blocked: game.chains, breed: dog.breed }, minds };
}
