import { type AStar, floodedCost, ROUNDING_ERROR } from "./a-star.js";
import { withRoom } from "./arrays.js";
import { type Moves, opposite } from "./moves.js";
import type { Point } from "./point.js";

/** The cheapest paths between some tiles and all others. It is a snapshot: later searches and edits leave it as it is. */
export interface Field {
  /** How many tiles it covers. */
  readonly size: number;
  /** Every point that it covers, with its own starts or goals first. */
  tiles(): Point[];
  /** Visits the same tiles, without making a point for each. */
  forEach(visit: (x: number, y: number, cost: number) => void): void;
  /** `Infinity` where it does not reach. */
  costAt(point: Point): number;
  /** The neighbour that leads to the nearest goal, or back to a start; `undefined` on one, and where it does not reach. */
  next(point: Point): Point | undefined;
  /** In walking order: from `point` to a goal, or from a start to `point`. Empty where it does not reach. */
  path(point: Point): Point[];
}

/** A field that covers at least this share of the map copies whole arrays. A smaller one keeps a table of its tiles. */
const DENSE_SHARE = 1 / 48;
/** Stands for the way into a tile where the flood began. */
const NO_WAY = 8;

/** Space for the steps of the path that is being read. */
let walked = new Uint8Array(256);

/** @internal Expands every tile within `maxCost`, so that `astar` has its exact cost. */
export function flood(astar: AStar, starts: readonly number[], backward = false, maxCost = Infinity): Int32Array {
  astar.heuristic.aim([], false, undefined);
  astar.begin({ starts, ends: [], weight: 0, exact: false, backward });
  astar.bound = maxCost * (1 + ROUNDING_ERROR);
  astar.run(Infinity);
  return astar.closedTiles();
}

/** @internal */
export class FloodedField implements Field {
  readonly size: number;
  private readonly moves: Moves;
  private readonly covered: Int32Array;
  /** Where a tile's figures are in `marks` and `ways`. With no table, that is the tile itself. */
  private readonly table: Map<number, number> | undefined;
  /** The costs, as the flood left them. */
  private readonly marks: Float64Array;
  /** The way in which the flood entered each tile. */
  private readonly ways: Uint8Array;

  constructor(
    astar: AStar,
    starts: readonly number[],
    private readonly backward: boolean,
    maxCost: number,
  ) {
    const covered = flood(astar, starts, backward, maxCost).slice();
    const isDense = covered.length >= DENSE_SHARE * astar.moves.costs.length;
    const table = isDense ? undefined : new Map<number, number>();
    for (let i = 0; table && i < covered.length; i++) table.set(covered[i], i);
    const { marks, ways } = astar.snapshot(isDense ? undefined : covered);
    for (const start of starts) ways[table?.get(start) ?? start] = NO_WAY;
    this.size = covered.length;
    this.moves = astar.moves;
    this.covered = covered;
    this.table = table;
    this.marks = marks;
    this.ways = ways;
  }

  tiles(): Point[] {
    return Array.from(this.covered, (tile) => this.moves.map.pointAt(tile));
  }

  forEach(visit: (x: number, y: number, cost: number) => void): void {
    const { map } = this.moves;
    for (const tile of this.covered) visit(map.xOf(tile), map.yOf(tile), this.costOf(tile));
  }

  costAt(point: Point): number {
    return this.costOf(this.moves.map.tileAt(point));
  }

  next(point: Point): Point | undefined {
    const { map } = this.moves;
    const tile = map.tileAt(point);
    if (this.costOf(tile) === Infinity) return undefined;
    const way = this.wayInto(tile);
    return way === NO_WAY ? undefined : map.pointAt(tile - this.moves.offsets[way]);
  }

  path(point: Point): Point[] {
    const { map, offsets } = this.moves;
    const first = map.tileAt(point);
    if (this.costOf(first) === Infinity) return [];
    // Listing the steps first is quicker than letting an array of points grow.
    let count = 0;
    for (let tile = first, way = this.wayInto(tile); way !== NO_WAY; way = this.wayInto(tile), count++) {
      if (count === walked.length) walked = withRoom(walked, count + 1);
      walked[count] = opposite(way);
      tile -= offsets[way];
    }
    const path = this.moves.pointsAlong(first, walked.subarray(0, count));
    return this.backward ? path : path.reverse();
  }

  private costOf(tile: number): number {
    const index = this.table ? this.table.get(tile) : tile;
    return index === undefined ? Infinity : floodedCost(this.marks[index]);
  }

  private wayInto(tile: number): number {
    return this.ways[this.table?.get(tile) ?? tile];
  }
}
