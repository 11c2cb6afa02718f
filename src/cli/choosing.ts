import { bareFloor, generateFloor, readyToPlay } from "../dungeon/floors.js";
import { findPlan, nameOf } from "../dungeon/shelf.js";
import type { Point } from "../game/compass.js";
import type { Level, Plan } from "../game/level.js";
import { Problem } from "../input/problem.js";
import { usualSeedFor } from "../runs/orders.js";
import { freshSeed } from "../runs/seeds.js";

export interface FloorOptions {
  seed?: string;
  depth: number;
}

/** What LEVEL, `--seed` and `--depth` come to. */
export interface Chosen {
  /** The level's, or else the seed's. */
  name: string;
  seed: string;
  /** As it is in its file. A generated floor is bare, and costs no proof. */
  plan: () => Plan;
  /** Filled from the seed where need be. */
  level: () => Level;
}

export function choose(level: string | undefined, { seed: given, depth }: FloorOptions): Chosen {
  if (level === undefined) {
    const seed = given ?? freshSeed();
    return { name: seed, seed, plan: () => bareFloor(seed, depth), level: () => generateFloor(seed, depth) };
  }
  const plan = findPlan(level);
  const seed = plan.heading.seed ?? given ?? usualSeedFor(plan);
  return { name: nameOf(level), seed, plan: () => plan, level: () => readyToPlay(plan, level, seed, depth) };
}

export function checkOnMap({ terrain }: Plan, ends: { from?: Point | undefined; to?: Point | undefined }): void {
  for (const end of ["from", "to"] as const) {
    const point = ends[end];
    if (point && !terrain.contains(point)) {
      throw new Problem(`--${end} ${point.x},${point.y} is off the ${terrain.width}×${terrain.height} map`);
    }
  }
}
