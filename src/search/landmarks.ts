import type { AStar } from "./a-star.js";
import { type Bearings, MAX_BEARINGS } from "./heuristic.js";
import { STRAIGHT_WAYS } from "./moves.js";

const MOST_LANDMARKS = 24;
const MOST_BYTES = 256 * 2 ** 20;

/** Exact distances from a few far-flung tiles to all the others of one region, which make h much sharper. */
export class Landmarks {
  /** The grid's count of edits when these were measured. They hold for no other. */
  readonly edits: number;
  private readonly distances: Float64Array;
  private readonly tables: number[] = [];
  private readonly reversible: boolean;

  constructor(astar: AStar, region: Int32Array) {
    const { grid, moves, g } = astar;
    const tiles = g.length;
    const count = Math.min(MOST_LANDMARKS, region.length, Math.floor(MOST_BYTES / g.byteLength));
    this.edits = grid.edits;
    this.distances = new Float64Array(count * tiles);
    this.reversible = moves.ways === STRAIGHT_WAYS || grid.cheapest === grid.dearest;

    // Each landmark is the tile farthest from all the earlier ones. A flood ends on a far tile, so that is the first.
    let landmark = region[region.length - 1];
    const toNearest = new Float64Array(region.sort().length).fill(Infinity);
    for (let table = 0; table < this.distances.length; table += tiles) {
      astar.flood(landmark);
      this.tables.push(table);
      let farthest = 0;
      for (let i = 0; i < region.length; i++) {
        const tile = region[i];
        // Only differences matter, so adding a little to all of them leaves 0 to mean "outside the region".
        this.distances[table + tile] = g[tile] + grid.cheapest;
        if (g[tile] < toNearest[i]) toNearest[i] = g[tile];
        if (toNearest[i] > farthest) {
          farthest = toNearest[i];
          landmark = tile;
        }
      }
    }
  }

  /**
   * The landmarks that say most about this pair, if it lies in their region. A landmark prunes best when the search
   * heads toward it, so `backward` tells whether it would be quicker to search from the goal.
   */
  pick(start: number, goal: number): { bearings: Bearings; backward: boolean } | undefined {
    const { distances, reversible } = this;
    if (!(distances[start] > 0 && distances[goal] > 0)) return undefined;
    const behind = (table: number): number => distances[table + goal] - distances[table + start];
    const worth = (table: number): number => (reversible ? Math.abs(behind(table)) : behind(table));
    const tables = Int32Array.from(this.tables.toSorted((a, b) => worth(b) - worth(a)).slice(0, MAX_BEARINGS));
    return { bearings: { distances, tables, reversible }, backward: reversible && behind(tables[0]) > 0 };
  }
}
