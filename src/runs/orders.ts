import { readyToPlay } from "../dungeon/floors.js";
import { loadShipped } from "../dungeon/shelf.js";
import type { Level, Plan } from "../game/level.js";
import type { Difficulty } from "../game/rules.js";
import { type Tuning, UNTUNED } from "../game/tuning.js";
import { freshSeed } from "./seeds.js";

/** What a player asks for in a new run. */
export interface Order {
  seed: string;
  depth: number;
  difficulty: Difficulty;
  tuning: Tuning;
  /** One level to play in place of the generated floors. */
  only?: { name: string; level: Level } | undefined;
}

/** A level that has its own cat plays the same every time; bare terrain is filled afresh. */
export function usualSeedFor(plan: Plan): string {
  return plan.cat ? "0" : freshSeed();
}

/** One level, as it is meant to be played. */
export function orderForLevel(plan: Plan, name: string, seed = usualSeedFor(plan), depth = 1): Order {
  return {
    seed,
    depth,
    difficulty: "normal",
    tuning: UNTUNED,
    only: { name, level: readyToPlay(plan, name, seed, depth) },
  };
}

export function orderForShipped(name: string): Order {
  return orderForLevel(loadShipped(name), name);
}
