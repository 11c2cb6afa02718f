import type { Point } from "./compass.js";

/**
 * What lies on a floor's terrain and changes the dogs' searches. A change makes a new value, so every copy of a game can
 * share the old one, and a search can keep the one that it was made on.
 */
export interface Ground {
  /** Where watchdogs stand. */
  readonly chains: readonly Point[];
}

export const BARE_GROUND: Ground = { chains: [] };

/** The tiles that no dog can enter. */
export function obstaclesOn(ground: Ground): readonly Point[] {
  return ground.chains;
}
