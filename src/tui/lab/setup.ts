import { shownSearch } from "../../game/dog-searches.js";
import type { Ground } from "../../game/ground.js";
import { bareDraft, type LevelDraft } from "../../game/level.js";
import { EXACT, exactMind, type Mind, sameMind } from "../../game/mind.js";
import type { Dog, Game } from "../../game/state.js";
import { nameOfDog } from "../../game/words.js";
import { Problem } from "../../input/problem.js";
import type { Ends } from "../../measure/comparison.js";
import type { Diagonals } from "../../search/index.js";
import { MOST_PANES } from "./pane-settings.js";

export const USUAL_MINDS: readonly Mind[] = [EXACT, { ...EXACT, weight: 1.5 }];

/** What the lab opens on. */
export interface LabSetup {
  draft: LevelDraft;
  name: string;
  seed: string;
  /** Which floor's dogs bare terrain is filled with, to be played. */
  depth?: number;
  /** The level file that it came from. */
  file?: string | undefined;
  /** Whether it is an empty field to draw on. */
  isNew?: boolean;
  /** One for each pane. */
  minds?: readonly Mind[] | undefined;
  ends?: Partial<Ends>;
  diagonals?: Diagonals | undefined;
  /** What a dog's search had to go round, and whose it was. */
  dog?: { ground: Ground; name: string };
}

/** The two lists pair up, and the shorter repeats its last value. A lone setting is set beside the exact search. */
export function panesFor(weights?: readonly number[], mountainCosts?: readonly number[]): Mind[] | undefined {
  if (!weights && !mountainCosts) return undefined;
  const count = Math.max(weights?.length ?? 0, mountainCosts?.length ?? 0);
  if (count > MOST_PANES)
    throw new Problem(`the lab has at most ${MOST_PANES} panes, so its lists can have at most ${MOST_PANES} values`);
  const minds = Array.from({ length: count }, (_, i) => ({
    weight: weights?.[i] ?? weights?.at(-1) ?? EXACT.weight,
    mountainCost: mountainCosts?.[i] ?? mountainCosts?.at(-1) ?? EXACT.mountainCost,
  }));
  return count === 1 ? [EXACT, ...minds] : minds;
}

/** Sets a dog's search beside the best one, or beside a hastier one if it is the best. With no dog, just the floor. */
export function setupForDog(game: Game, dog: Dog | undefined): LabSetup {
  const { terrain, header } = game.level;
  const setup = {
    draft: bareDraft(terrain, { title: header.title, kind: header.kind }),
    name: "floor",
    seed: header.seed ?? "0",
  };
  if (!dog) return setup;
  const { from, goal: to, mind, ground } = shownSearch(game, dog).search;
  const exact = exactMind(mind.walker ?? "dog");
  const minds = [mind, sameMind(mind, exact) ? { ...exact, weight: 1.5 } : exact];
  return { ...setup, ends: { from, to }, dog: { ground, name: nameOfDog(dog) }, minds };
}
