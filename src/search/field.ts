import { type AStar, ROUNDING_ERROR } from "./a-star.js";
import type { Moves } from "./moves.js";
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
  /** Where a tile's figures are in `costs` and `ways`. With no table, that is the tile itself. */
  private readonly table: Map<number, number> | undefined;
  private readonly costs: Float64Array;
  /** The way in which the flood entered each tile. */
  private readonly ways: Uint8Array;

  constructor(
    astar: AStar,
    starts: readonly number[],
    private readonly backward: boolean,
    maxCost: number,
  ) {
    const covered = flood(astar, starts, backward, maxCost).slice();
    const mapTiles = astar.moves.costs.length;
    const table = covered.length < DENSE_SHARE * mapTiles ? new Map<number, number>() : undefined;
    const costs = new Float64Array(table ? covered.length : mapTiles).fill(Infinity);
    const ways = new Uint8Array(costs.length);
    for (let i = 0; i < covered.length; i++) {
      const tile = covered[i];
      table?.set(tile, i);
      costs[table ? i : tile] = astar.costTo(tile);
      ways[table ? i : tile] = astar.wayInto(tile);
    }
    this.size = covered.length;
    this.moves = astar.moves;
    this.covered = covered;
    this.table = table;
    this.costs = costs;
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
    const cost = this.costOf(tile);
    return cost > 0 && cost < Infinity ? map.pointAt(this.tileBefore(tile)) : undefined;
  }

  path(point: Point): Point[] {
    const { map } = this.moves;
    let tile = map.tileAt(point);
    if (this.costOf(tile) === Infinity) return [];
    const path = [map.pointAt(tile)];
    while (this.costOf(tile) > 0) {
      tile = this.tileBefore(tile);
      path.push(map.pointAt(tile));
    }
    return this.backward ? path : path.reverse();
  }

  private costOf(tile: number): number {
    const index = this.table ? this.table.get(tile) : tile;
    return index === undefined ? Infinity : this.costs[index];
  }

  private tileBefore(tile: number): number {
    return tile - this.moves.offsets[this.ways[this.table?.get(tile) ?? tile]];
  }
}
