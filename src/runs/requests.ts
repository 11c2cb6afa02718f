import { readyToPlay } from "../dungeon/floors.js";
import type { CharmName } from "../game/content/charms.js";
import type { Difficulty } from "../game/content/rules.js";
import type { TrickName } from "../game/content/tricks.js";
import type { Level, LevelDraft } from "../game/level.js";
import { type Tuning, UNTUNED } from "../game/tuning.js";
import { loadShipped } from "../maps/level-loader.js";
import { freshSeed } from "./seeds.js";

/** What a player asks for in a new run. */
export interface RunRequest {
  seed: string;
  depth: number;
  difficulty: Difficulty;
  tuning: Tuning;
  /** In place of the usual ones, which makes the run practice. */
  tricks?: readonly TrickName[] | undefined;
  charms?: readonly CharmName[] | undefined;
  /** One level to play in place of the generated floors. */
  only?: { name: string; level: Level } | undefined;
}

/** A level that has its own cat plays the same every time; bare terrain is filled afresh. */
export function usualSeedFor(draft: LevelDraft): string {
  return draft.cat ? "0" : freshSeed();
}

/** One level, as it is meant to be played. */
export function requestForLevel(draft: LevelDraft, name: string, seed = usualSeedFor(draft), depth = 1): RunRequest {
  return {
    seed,
    depth,
    difficulty: "normal",
    tuning: UNTUNED,
    only: { name, level: readyToPlay(draft, name, seed, depth) },
  };
}

export function requestForShipped(name: string): RunRequest {
  return requestForLevel(loadShipped(name), name);
}
