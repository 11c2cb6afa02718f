import type { Point } from "./compass.js";
import type { BreedName } from "./content/breeds.js";
import type { CharmName } from "./content/charms.js";
import type { Kind } from "./content/terrain.js";
import type { TrickName } from "./content/tricks.js";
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
  /** Wasted tiles that a dog pays off in a tick, on normal. */
  think?: number;
  /** A repeat is another charge. */
  tricks?: readonly TrickName[];
  charms?: readonly CharmName[];
  /** What the lab opens on: the ends of its search, and each pane's weight and believed mountain cost. */
  from?: Point;
  to?: Point;
  weights?: readonly number[];
  beliefs?: readonly number[];
}

/** Whatever a level file holds, which may be no more than ground. */
export interface LevelDraft {
  header: LevelHeader;
  terrain: Terrain;
  cat: Point | null;
  stairs: Point | null;
  loot: Point | null;
  fish: Point | null;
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
  return { header, terrain, cat: null, stairs: null, loot: null, fish: null, bones: [], dogs: [] };
}

/** Whether anything is drawn on the terrain. */
export function hasPieces({ cat, stairs, loot, fish, bones, dogs }: LevelDraft): boolean {
  return Boolean(cat ?? stairs ?? loot ?? fish) || bones.length + dogs.length > 0;
}
