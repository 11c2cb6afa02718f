import { type Diagonals, Grid, Pathfinder, type Trace } from "../search/index.js";
import type { Point } from "./compass.js";
import { TERRAIN } from "./content/terrain.js";
import { TRICKS } from "./content/tricks.js";
import { type Ground, isUnder, obstaclesOn, tilesUnder } from "./ground.js";
import { believedCost, type Mind } from "./mind.js";
import type { Terrain } from "./terrain.js";

/** Everything that decides how a search goes. */
export interface SearchRequest {
  from: Point;
  goal: Point;
  mind: Mind;
  ground: Ground;
}

/** Finders are kept until their maps have this many tiles between them, but the last two always. */
const MOST_FINDER_TILES = 2 ** 24;

/** What is added to a tile's kind, in the grid, while it is under pepper. */
const PEPPERED = 256;

/** The "cost" of a tile here is its kind. Each finder's `costOf` turns that into what its mind believes. */
const grids = new WeakMap<Terrain, { grid: Grid; peppered: readonly Point[] }>();

/** Runs searches on one terrain, with a finder for each belief about costs. */
export class Searcher {
  private readonly finders = new Map<string, Pathfinder>();

  constructor(
    private readonly terrain: Terrain,
    private readonly diagonals: Diagonals = "never",
  ) {}

  /**
   * A search in exact order, whatever was asked before, since a dog's expansions are its thinking time. With no way to
   * the goal, it leads as near as it can. The trace lasts until this searcher is next used.
   */
  trace({ from, goal, mind, ground }: SearchRequest, mostExpanded = Infinity): Trace {
    const maxExpanded = Math.min(mostExpanded, mind.limit ?? Infinity);
    const { terrain } = this;
    const peppered = tilesUnder(ground, "pepper");
    if (peppered.length > 0) markPepper(terrain, peppered);
    // A dog cannot stand on a railing or a crate, but can reach what is there from beside it.
    const adjacent =
      terrain.isOpen(goal) &&
      (believedCost(mind, terrain.kindAt(goal)) === Infinity || isUnder(ground, "crates", goal));
    const options = { weight: mind.weight, closest: true, adjacent, avoid: obstaclesOn(ground), maxExpanded };
    return this.finderFor(mind, peppered.length > 0).trace(from, goal, options);
  }

  finderFor(mind: Mind, heedsPepper = false): Pathfinder {
    const belief = `${mind.mountainCost} ${mind.walker ?? "dog"} ${heedsPepper}`;
    const costOf = (code: number): number =>
      Math.max(believedCost(mind, TERRAIN[code % PEPPERED]), heedsPepper && code > PEPPERED ? TRICKS.pepper.cost : 0);
    const { finders, terrain, diagonals } = this;
    const finder = finders.get(belief) ?? new Pathfinder(gridOf(terrain).grid, { diagonals, costOf });
    // The first key is the one that was used longest ago.
    finders.delete(belief);
    if (finders.size >= Math.max(2, MOST_FINDER_TILES / terrain.kinds.length)) finders.delete([...finders.keys()][0]);
    finders.set(belief, finder);
    return finder;
  }
}

function gridOf(terrain: Terrain): { grid: Grid; peppered: readonly Point[] } {
  const entry = grids.get(terrain) ?? {
    grid: Grid.fromCosts(terrain.width, terrain.height, terrain.kinds),
    peppered: [],
  };
  grids.set(terrain, entry);
  return entry;
}

function markPepper(terrain: Terrain, tiles: readonly Point[]): void {
  const entry = gridOf(terrain);
  if (tiles.length === entry.peppered.length && tiles.every((tile, i) => tile === entry.peppered[i])) return;
  for (const tile of entry.peppered) entry.grid.setCost(tile.x, tile.y, terrain.at(tile));
  for (const tile of tiles) entry.grid.setCost(tile.x, tile.y, terrain.at(tile) + PEPPERED);
  entry.peppered = tiles;
}
