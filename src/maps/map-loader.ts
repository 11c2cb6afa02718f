import type { LevelDraft } from "../game/level.js";
import { findLevel } from "./level-loader.js";

/** What each value in a map costs: `Infinity` for a wall. The keys are as typed, and include `space` and `other`. */
export type CostTable = ReadonlyMap<string, number>;

export interface MapOptions {
  costs?: CostTable | undefined;
  layer?: string | undefined;
}

/** Loads any map that `path`, `sweep` and `lab` can search. */
export async function findMap(name: string, _options: MapOptions): Promise<LevelDraft> {
  return findLevel(name);
}

export function readCostTable(_text: string): CostTable {
  return new Map();
}
