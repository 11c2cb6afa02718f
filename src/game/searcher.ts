import { type Diagonals, type FindOptions, Pathfinder, type Search, type Trace } from "../search/index.js";
import type { Point } from "./compass.js";
import { TERRAIN } from "./content/terrain.js";
import { TRICKS } from "./content/tricks.js";
import { type Ground, isUnder, obstaclesOn, tilesUnder } from "./ground.js";
import { believedCost, type Mind } from "./mind.js";
import type { Terrain } from "./terrain.js";
import { PEPPERED, TerrainGrid } from "./terrain-grid.js";

/** Everything that decides how a search goes. */
export interface SearchRequest {
  from: Point;
  goal: Point;
  mind: Mind;
  ground: Ground;
}

/** Finders are kept until their maps have this many tiles between them, but the last two always. */
const MOST_FINDER_TILES = 2 ** 24;

/** Runs searches on one terrain, with a finder for each belief about costs. */
export class Searcher {
  private readonly finders = new Map<string, Pathfinder>();

  private readonly map: TerrainGrid;

  /** Searchers that are given one `TerrainGrid` share it. */
  constructor(
    terrain: Terrain | TerrainGrid,
    private readonly diagonals: Diagonals = "never",
  ) {
    this.map = terrain instanceof TerrainGrid ? terrain : new TerrainGrid(terrain);
  }

  /**
   * A search in exact order, whatever was asked before, since a dog's expansions are its thinking time. With no way to
   * the goal, it leads as near as it can. The trace lasts until this searcher is next used.
   */
  trace(request: SearchRequest, mostExpanded = Infinity): Trace {
    const { finder, options } = this.setUp(request, mostExpanded);
    return finder.trace(request.from, request.goal, options);
  }

  /** The same, a slice at a time. */
  begin(request: SearchRequest, mostExpanded = Infinity): Search {
    const { finder, options } = this.setUp(request, mostExpanded);
    return finder.begin(request.from, request.goal, options);
  }

  finderFor(mind: Mind, heedsPepper = false): Pathfinder {
    const { finders, diagonals } = this;
    const { terrain, grid } = this.map;
    const belief = terrain.costs ? "" : `${mind.mountainCost} ${mind.walker ?? "dog"} ${heedsPepper}`;
    const costOf = (code: number): number =>
      Math.max(believedCost(mind, TERRAIN[code % PEPPERED]), heedsPepper && code > PEPPERED ? TRICKS.pepper.cost : 0);
    const finder = finders.get(belief) ?? new Pathfinder(grid, terrain.costs ? { diagonals } : { diagonals, costOf });
    // The first key is the one that was used longest ago.
    finders.delete(belief);
    if (finders.size >= Math.max(2, MOST_FINDER_TILES / terrain.kinds.length)) finders.delete([...finders.keys()][0]);
    finders.set(belief, finder);
    return finder;
  }

  private setUp(
    { goal, mind, ground }: SearchRequest,
    mostExpanded: number,
  ): { finder: Pathfinder; options: FindOptions } {
    const maxExpanded = Math.min(mostExpanded, mind.limit ?? Infinity);
    const { terrain } = this.map;
    const peppered = tilesUnder(ground, "pepper");
    if (peppered.length > 0) this.map.markPepper(peppered);
    // A dog cannot stand on a railing or a crate, but can reach what is there from beside it.
    const adjacent =
      terrain.isOpen(goal) &&
      (believedCost(mind, terrain.kindAt(goal)) === Infinity || isUnder(ground, "crates", goal));
    const options = { weight: mind.weight, closest: true, adjacent, avoid: obstaclesOn(ground), maxExpanded };
    return { finder: this.finderFor(mind, peppered.length > 0), options };
  }
}
