import type { AStar } from "./a-star.js";
import type { Bearings } from "./heuristic.js";
import { STRAIGHT_WAYS } from "./moves.js";

const MOST_LANDMARKS = 32;
const MOST_BYTES = 256 * 2 ** 20;
/** Flooding is slower with diagonals or fractions, so those get fewer landmarks in about the same time. */
const MOST_SLOW_LANDMARKS = 12;
/** Beside costs this many times larger, the differences between distances would be lost in rounding. */
const WIDEST_RANGE = 1e6;
/** Up to here, 32 bits hold any multiple of a quarter exactly. */
const EXACT_IN_32_BITS = 2 ** 22;

/** Exact distances from a few far-flung tiles to all the others of one region, which make h much sharper. */
export class Landmarks {
  /** The grid's count of edits when these were measured. They hold for no other. */
  readonly edits: number;
  private readonly distances: Float32Array | Float64Array;
  private readonly tiles: number;
  private readonly dearest: number;
  private readonly reversible: boolean;
  /** By landmark, scratch space for `pick`. */
  private readonly worth: Float64Array;

  /** `region` is in the order of a flood. */
  constructor(astar: AStar, region: Int32Array) {
    const { grid, moves } = astar;
    const { costs } = moves;
    const straight = moves.ways === STRAIGHT_WAYS;
    this.edits = grid.edits;
    this.tiles = costs.length;
    this.dearest = region.reduce((most, tile) => Math.max(most, costs[tile]), 0);
    this.reversible = straight || grid.cheapest === this.dearest;

    // Half the bytes make searches a fifth faster, but only if nothing is rounded.
    const simple =
      straight &&
      region.length * this.dearest < EXACT_IN_32_BITS &&
      region.every((tile) => Number.isInteger(2 * costs[tile]));
    const Table = simple ? Float32Array : Float64Array;
    const precise = this.dearest <= WIDEST_RANGE * grid.cheapest;
    const room = precise ? Math.floor(MOST_BYTES / (this.tiles * Table.BYTES_PER_ELEMENT)) : 0;
    this.worth = new Float64Array(Math.min(simple ? MOST_LANDMARKS : MOST_SLOW_LANDMARKS, region.length, room));
    this.distances = new Table(this.worth.length * this.tiles);

    // Each landmark is the tile farthest from all the earlier ones. A flood ends on a far tile, so that is the first.
    let landmark = region[region.length - 1];
    const toNearest = new Float64Array(region.length).fill(Infinity);
    // In map order, each table is written straight through.
    region.sort();
    for (let table = 0; table < this.distances.length; table += this.tiles) {
      astar.flood(landmark);
      landmark = this.record(astar, table, region, toNearest);
    }
  }

  /**
   * The landmarks that say most about this pair, if it lies in their region. A landmark prunes best when the search
   * heads toward it, so `backward` tells whether it would be quicker to search from the goal.
   */
  pick(start: number, goal: number): (Bearings & { backward: boolean }) | undefined {
    const { distances, tiles, reversible, worth } = this;
    if (!(distances[start] > 0 && distances[goal] > 0)) return undefined;
    for (let i = 0; i < worth.length; i++) {
      const behind = distances[i * tiles + goal] - distances[i * tiles + start];
      worth[i] = reversible ? Math.abs(behind) : behind;
    }
    const first = this.takeWorthiest();
    const backward = reversible && distances[first + goal] > distances[first + start];
    return { distances, first, second: this.takeWorthiest(), third: this.takeWorthiest(), reversible, backward };
  }

  private takeWorthiest(): number {
    const { worth } = this;
    let best = 0;
    for (let i = 1; i < worth.length; i++) if (worth[i] > worth[best]) best = i;
    worth[best] = -Infinity;
    return best * this.tiles;
  }

  /** Fills a table from the last flood, and gives the tile that is now farthest from every landmark. */
  private record(astar: AStar, table: number, region: Int32Array, toNearest: Float64Array): number {
    const { costs } = astar.moves;
    // Only differences matter, so adding the same to all of them leaves 0 to mean "outside the region".
    const base = this.dearest;
    const half = this.reversible ? 0.5 : 0;
    let farthest = 0;
    for (let i = 0; i < region.length; i++) {
      const tile = region[i];
      const cost = astar.costTo(tile);
      this.distances[table + tile] = base + cost - half * costs[tile];
      if (cost < toNearest[i]) toNearest[i] = cost;
      if (toNearest[i] > toNearest[farthest]) farthest = i;
    }
    return region[farthest];
  }
}
