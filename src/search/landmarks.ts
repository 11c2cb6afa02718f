import type { AStar } from "./a-star.js";
import { flood } from "./field.js";
import type { Guide } from "./heuristic.js";
import { STRAIGHT_WAYS } from "./moves.js";
import type { Region } from "./regions.js";

const MOST_LANDMARKS = 32;

/** Flooding is slower with diagonals or fractions, so those get fewer landmarks in about the same time. */
const MOST_SLOW_LANDMARKS = 12;
/** Beside costs this many times larger, the differences between distances would be lost in rounding. */
const WIDEST_RANGE = 1e6;
/** Up to here, 32 bits hold any multiple of a quarter exactly. */
const EXACT_IN_32_BITS = 2 ** 22;

/**
 * Exact distances from a few far-apart tiles to all the others of one region, which make h much sharper. They stand
 * in for the hierarchy where that would not fit.
 */
export class Landmarks implements Guide {
  /** One table after another, each giving the distance from a landmark to every tile. */
  private readonly distances: Float32Array | Float64Array;
  private readonly tiles: number;
  private readonly costs: Float64Array;
  private readonly highestCost: number;
  /**
   * Whether a path costs the same both ways, but for its two end tiles. If so, distances are measured between the
   * middles of tiles, and are exactly the same both ways.
   */
  private readonly reversible: boolean;
  /** By landmark, scratch space for `guideFor`. */
  private readonly worth: Float64Array;
  /** Where the three tables for the present search start. More would sharpen h by less than they cost to read. */
  private readonly chosen = new Int32Array(3);
  /** The goal's distance in each of those, and then its cost. */
  private readonly ofGoal = new Float64Array(4);

  constructor(astar: AStar, region: Region, mostBytes: number) {
    const { moves } = astar;
    const { costs } = moves;
    const straight = moves.ways === STRAIGHT_WAYS;
    this.costs = costs;
    this.tiles = costs.length;
    this.highestCost = costs.reduce((most, cost) => (cost > most && cost < Infinity ? cost : most), 0);
    this.reversible = straight || moves.map.cheapest() === this.highestCost;

    // No two tiles are more than twice as far apart as the farthest is from this one.
    const farthest = astar.costTo(flood(astar, [region.farTile]).at(-1) ?? region.farTile);

    // Half the bytes make searches a fifth faster, but only if nothing is rounded.
    const simple =
      straight &&
      costs.every((cost) => cost === Infinity || Number.isInteger(2 * cost)) &&
      2 * (farthest + this.highestCost) < EXACT_IN_32_BITS;
    const Table = simple ? Float32Array : Float64Array;
    const precise = this.highestCost <= WIDEST_RANGE * moves.map.cheapest();
    const room = precise ? Math.floor(mostBytes / (this.tiles * Table.BYTES_PER_ELEMENT)) : 0;
    this.worth = new Float64Array(Math.min(simple ? MOST_LANDMARKS : MOST_SLOW_LANDMARKS, region.size, room));
    this.distances = new Table(this.worth.length * this.tiles);

    // Each landmark is the tile farthest from all the earlier ones. A flood ends on a far tile, so that is the first.
    const toNearest = new Float32Array(this.tiles).fill(Infinity);
    for (let table = 0; table < this.distances.length; table += this.tiles) {
      const next = this.record(astar, table, toNearest);
      if (table + this.tiles < this.distances.length) flood(astar, [next]);
    }
  }

  /** Picks the landmarks that say most about a search, if it lies in their region. */
  guideFor(start: number, goal: number): Guide | undefined {
    const { distances, tiles, reversible, worth, chosen, ofGoal } = this;
    if (!(distances[start] > 0 && distances[goal] > 0)) return undefined;
    for (let i = 0; i < worth.length; i++) {
      const behind = distances[i * tiles + goal] - distances[i * tiles + start];
      worth[i] = reversible ? Math.abs(behind) : behind;
    }
    for (let i = 0; i < chosen.length; i++) {
      chosen[i] = this.takeWorthiest();
      ofGoal[i] = distances[chosen[i] + goal];
    }
    ofGoal[3] = this.costs[goal];
    return this;
  }

  /** A landmark helps most when the search heads toward it. This says whether the last search picked should be turned round. */
  isBetterReversed(start: number, goal: number): boolean {
    return this.reversible && this.distances[this.chosen[0] + goal] > this.distances[this.chosen[0] + start];
  }

  /** By the triangle inequality, two tiles are at least as far apart as their distances from a landmark differ. */
  costFrom(tile: number): number {
    const { distances, chosen, ofGoal } = this;
    const a = ofGoal[0] - distances[chosen[0] + tile];
    const b = ofGoal[1] - distances[chosen[1] + tile];
    const c = ofGoal[2] - distances[chosen[2] + tile];
    if (this.reversible !== true) return Math.max(a, b, c);
    return Math.max(Math.abs(a), Math.abs(b), Math.abs(c)) + (ofGoal[3] - this.costs[tile]) * 0.5;
  }

  private takeWorthiest(): number {
    const { worth } = this;
    let best = 0;
    for (let i = 1; i < worth.length; i++) if (worth[i] > worth[best]) best = i;
    worth[best] = -Infinity;
    return best * this.tiles;
  }

  /** Fills a table from the last flood, and gives the tile that is now farthest from every landmark. */
  private record(astar: AStar, table: number, toNearest: Float32Array): number {
    const { costs } = astar.moves;
    // Only differences matter, so adding the same to all of them leaves 0 to mean "outside the region".
    const base = this.highestCost;
    const half = this.reversible ? 0.5 : 0;
    let farthest = 0;
    let most = -1;
    for (let tile = 0; tile < this.tiles; tile++) {
      const cost = astar.costTo(tile);
      if (cost === Infinity) continue;
      this.distances[table + tile] = base + cost - half * costs[tile];
      if (cost < toNearest[tile]) toNearest[tile] = cost;
      if (toNearest[tile] > most) [farthest, most] = [tile, toNearest[tile]];
    }
    return farthest;
  }
}
