import { bareFloor, generateFloor, readyToPlay } from "../dungeon/floors.js";
import type { Point } from "../game/compass.js";
import type { Level, LevelDraft } from "../game/level.js";
import { Problem } from "../input/problem.js";
import { findLevel, nameOf } from "../maps/level-loader.js";
import { usualSeedFor } from "../runs/requests.js";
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
  draft: () => LevelDraft;
  /** Filled from the seed where need be. */
  level: () => Level;
}

export function choose(level: string | undefined, { seed: given, depth }: FloorOptions): Chosen {
  if (level === undefined) {
    const seed = given ?? freshSeed();
    return { name: seed, seed, draft: () => bareFloor(seed, depth), level: () => generateFloor(seed, depth) };
  }
  const draft = findLevel(level);
  const seed = draft.header.seed ?? given ?? usualSeedFor(draft);
  return { name: nameOf(level), seed, draft: () => draft, level: () => readyToPlay(draft, level, seed, depth) };
}

export function checkOnMap({ terrain }: LevelDraft, ends: { from?: Point | undefined; to?: Point | undefined }): void {
  for (const end of ["from", "to"] as const) {
    const point = ends[end];
    if (point && !terrain.contains(point)) {
      throw new Problem(`--${end} ${point.x},${point.y} is off the ${terrain.width}×${terrain.height} map`);
    }
  }
}
