import { withRoom } from "./arrays.js";
import type { CostMap } from "./cost-map.js";
import type { Point } from "./point.js";

/** For each rule, how many of the two tiles beside a diagonal step must be open. */
export const OPEN_SIDES = { never: 2, "no-corners": 2, "one-corner": 1, always: 0 } as const;

// The ways to step are numbered: up, down, left, right, and then the diagonals in reading order. That order settles
// ties, so the game's rules version depends on it.
export const STRAIGHT_WAYS = 4;
const ALL_WAYS = 8;

// Two bits for each way, last first, hold its step plus one. In a tight loop a shift is quicker than a table.
const ACROSS = 0b10_00_10_00_10_00_01_01;
const DOWN = 0b10_10_00_00_01_01_10_00;

export function acrossOf(way: number): number {
  return ((ACROSS >> (2 * way)) & 3) - 1;
}

export function downOf(way: number): number {
  return ((DOWN >> (2 * way)) & 3) - 1;
}

export function opposite(way: number): number {
  return way ^ (1 + 2 * (way >> 2));
}

/** The ways of a path's steps, in order. */
export type Steps = Uint8Array;

/** How a unit steps about one map. */
export class Moves {
  /** By tile, for this unit: Infinity where it does not fit. */
  readonly costs: Float64Array;
  /** By way, what a step adds to a tile's index, and what it multiplies the tile's cost by. */
  readonly offsets: Int32Array;
  readonly lengths: Float64Array;
  readonly stride: number;
  readonly ways: number;
  readonly openSides: number;
  /** In four directions a diagonal is two steps, so this is 2. */
  readonly diagonalCost: number;
  private steps = new Uint8Array(256);
  private byTile: Int32Array | undefined = undefined;

  constructor(
    readonly map: CostMap,
    diagonals: keyof typeof OPEN_SIDES,
    diagonalCost: number,
    readonly size: number,
  ) {
    this.costs = map.costs;
    this.stride = map.stride;
    this.ways = diagonals === "never" ? STRAIGHT_WAYS : ALL_WAYS;
    this.diagonalCost = diagonals === "never" ? 2 : diagonalCost;
    this.offsets = Int32Array.from({ length: this.ways }, (_, way) => acrossOf(way) + downOf(way) * map.stride);
    this.lengths = Float64Array.from(this.offsets, (_, way) => (way < STRAIGHT_WAYS ? 1 : diagonalCost));
    this.openSides = OPEN_SIDES[diagonals];
  }

  fits(tile: number): boolean {
    return this.costs[tile] < Infinity;
  }

  /** What a step costs: Infinity if it cannot be taken. */
  stepCost(tile: number, way: number): number {
    const next = tile + this.offsets[way];
    if (way < STRAIGHT_WAYS) return this.costs[next];
    const across = acrossOf(way);
    const clearsCorners = +this.fits(tile + across) + +this.fits(next - across) >= this.openSides;
    return clearsCorners ? this.costs[next] * this.lengths[way] : Infinity;
  }

  /** Space for the steps of a path, which lasts until this is called again. */
  scratchSteps(count: number): Steps {
    this.steps = withRoom(this.steps, count);
    return this.steps.subarray(0, count);
  }

  /** Space for a number for each tile. It holds whatever its last user left there. */
  scratchByTile(): Int32Array {
    this.byTile ??= new Int32Array(this.costs.length);
    return this.byTile;
  }

  costAlong(start: number, steps: Steps): number {
    const { costs, offsets } = this;
    let cost = 0;
    for (let i = 0, tile = start; i < steps.length; i++) {
      const way = steps[i];
      const next = (tile + offsets[way]) | 0;
      cost += way < 4 ? costs[next] : this.stepCost(tile, way);
      tile = next;
    }
    return cost;
  }

  pointsAlong(start: number, steps: Steps): Point[] {
    const points = new Array<Point>(steps.length + 1);
    let x = this.map.xOf(start);
    let y = this.map.yOf(start);
    points[0] = { x, y };
    for (let i = 0; i < steps.length; i++) {
      const way = steps[i];
      x += acrossOf(way);
      y += downOf(way);
      points[i + 1] = { x, y };
    }
    return points;
  }

  /** The length of the shortest path between two tiles, if the map had no walls. */
  leastSteps(from: number, to: number): number {
    const { map } = this;
    const across = Math.abs(map.xOf(to) - map.xOf(from));
    const down = Math.abs(map.yOf(to) - map.yOf(from));
    return across + down - (2 - this.diagonalCost) * Math.min(across, down);
  }

  /** The squared distance to a tile from the nearest tile of a unit at `place`. */
  squaredGap(place: number, tile: number): number {
    const { map, size } = this;
    const dx = map.xOf(tile) - map.xOf(place);
    const dy = map.yOf(tile) - map.yOf(place);
    const across = Math.max(0, -dx, dx - size + 1);
    const down = Math.max(0, -dy, dy - size + 1);
    return across * across + down * down;
  }

  /** Does some work while these places are walls. Nothing else runs meanwhile, so no other finder can see them. */
  avoiding<Result>(places: readonly number[], work: () => Result): Result {
    if (places.length === 0) return work();
    const { costs } = this;
    const before = places.map((place) => costs[place]);
    for (const place of places) costs[place] = Infinity;
    try {
      return work();
    } finally {
      for (let i = 0; i < places.length; i++) costs[places[i]] = before[i];
    }
  }
}
