import type { Point } from "./compass.js";
import type { BreedName } from "./content/breeds.js";
import type { Kind } from "./content/terrain.js";
import type { Terrain } from "./terrain.js";

export interface DogSpawn {
  breed: BreedName;
  at: Point;
  asleep: boolean;
}

/** What a level says above its map. */
export interface LevelHeader {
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
export interface LevelDraft {
  header: LevelHeader;
  terrain: Terrain;
  cat: Point | null;
  stairs: Point | null;
  loot: Point | null;
  bones: readonly Point[];
  /** In reading order, which gives the dogs their ids. */
  dogs: readonly DogSpawn[];
}

/** A draft that can be played. */
export interface Level extends LevelDraft {
  cat: Point;
  stairs: Point;
}

export function bareDraft(terrain: Terrain, header: LevelHeader = {}): LevelDraft {
  return { header, terrain, cat: null, stairs: null, loot: null, bones: [], dogs: [] };
}

/** Whether anything is drawn on the terrain. */
export function hasPieces({ cat, stairs, loot, bones, dogs }: LevelDraft): boolean {
  return Boolean(cat ?? stairs ?? loot) || bones.length + dogs.length > 0;
}
