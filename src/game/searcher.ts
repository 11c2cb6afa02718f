import { type Diagonals, Grid, Pathfinder, type Trace } from "../search/index.js";
import type { Point } from "./compass.js";
import { TERRAIN } from "./content/terrain.js";
import { type Ground, obstaclesOn } from "./ground.js";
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

/** The "cost" of a tile here is its kind. Each finder's `costOf` turns that into what its mind believes. */
const grids = new WeakMap<Terrain, Grid>();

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
    return this.finderFor(mind).trace(from, goal, {
      weight: mind.weight,
      closest: true,
      avoid: obstaclesOn(ground),
      maxExpanded,
    });
  }

  finderFor(mind: Mind): Pathfinder {
    const belief = `${mind.mountainCost} ${mind.walker ?? "dog"}`;
    const { finders, terrain, diagonals } = this;
    const finder =
      finders.get(belief) ??
      new Pathfinder(gridOf(terrain), { diagonals, costOf: (kind) => believedCost(mind, TERRAIN[kind]) });
    // The first key is the one that was used longest ago.
    finders.delete(belief);
    if (finders.size >= Math.max(2, MOST_FINDER_TILES / terrain.kinds.length)) finders.delete([...finders.keys()][0]);
    finders.set(belief, finder);
    return finder;
  }
}

function gridOf(terrain: Terrain): Grid {
  const grid = grids.get(terrain) ?? Grid.fromCosts(terrain.width, terrain.height, terrain.kinds);
  grids.set(terrain, grid);
  return grid;
}
