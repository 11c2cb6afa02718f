import type { BreedName } from "./breeds.js";
import type { Point } from "./compass.js";
import type { Terrain } from "./terrain.js";

/** The kinds of generated floor. On any level, the kind picks the colours. */
export const KINDS = ["caves", "halls", "valley"] as const;
export type Kind = (typeof KINDS)[number];

export interface Kennel {
  breed: BreedName;
  at: Point;
  asleep: boolean;
}

/** What a level says above its map. */
export interface Heading {
  title?: string;
  hint?: string;
  kind?: Kind;
  /** Held at the start. */
  bones?: number;
  /** Whether it rings from the first tick. */
  alarm?: boolean;
  /** Drives the patrols. */
  seed?: string;
  /** Tiles a dog expands in a tick, on normal. */
  think?: number;
}

/** Whatever a level file holds, which may be no more than ground. */
export interface Plan {
  heading: Heading;
  terrain: Terrain;
  cat: Point | null;
  stairs: Point | null;
  loot: Point | null;
  bones: readonly Point[];
  /** In reading order, which gives the dogs their ids. */
  dogs: readonly Kennel[];
}

/** A plan that can be played. */
export interface Level extends Plan {
  cat: Point;
  stairs: Point;
}

export function barePlan(terrain: Terrain, heading: Heading = {}): Plan {
  return { heading, terrain, cat: null, stairs: null, loot: null, bones: [], dogs: [] };
}

/** Whether anything is drawn on the terrain. */
export function hasPieces({ cat, stairs, loot, bones, dogs }: Plan): boolean {
  return Boolean(cat ?? stairs ?? loot) || bones.length + dogs.length > 0;
}
