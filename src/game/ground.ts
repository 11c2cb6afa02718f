import { type Point, same } from "./compass.js";
import type { PatchKind } from "./content/tricks.js";

/** Something that the cat has laid on some tiles. */
export interface Patch {
  kind: PatchKind;
  tiles: readonly Point[];
  /** The last tick on which it is there. */
  until: number;
}

/**
 * What lies on a floor's terrain and changes the dogs' searches. A change makes a new value, so every copy of a game can
 * share the old one, and a search can keep the one that it was made on.
 */
export interface Ground {
  /** Where watchdogs stand. */
  readonly chains: readonly Point[];
  readonly patches: readonly Patch[];
}

export const BARE_GROUND: Ground = { chains: [], patches: [] };

export function tilesUnder({ patches }: Ground, kind: PatchKind): Point[] {
  return patches.flatMap((patch) => (patch.kind === kind ? patch.tiles : []));
}

export function isUnder({ patches }: Ground, kind: PatchKind, tile: Point): boolean {
  return (
    patches.length > 0 && patches.some((patch) => patch.kind === kind && patch.tiles.some((each) => same(each, tile)))
  );
}

/** The tiles that no dog can enter. */
export function obstaclesOn(ground: Ground): readonly Point[] {
  return ground.patches.length === 0 ? ground.chains : [...ground.chains, ...tilesUnder(ground, "crates")];
}
