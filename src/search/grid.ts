import { check, checkCount, checkTileCost, isTileCost } from "./checks.js";
import { Footprints } from "./footprints.js";
import { Minimum } from "./minimum.js";
import type { Point } from "./point.js";

/**
 * A map of what each tile costs to enter.
 *
 * Inside the library a tile is an index into rows that are ringed with wall, so no step needs a bounds check.
 */
export class Grid {
  /** @internal The distance between a tile and the one below it. */
  readonly stride: number;
  /** @internal By tile; Infinity is a wall. */
  readonly costs: Float64Array;
  /** @internal Counts the edits that changed a cost. */
  edits = 0;
  /** @internal Counts the edits that removed a wall. */
  breaches = 0;
  private minimum: Minimum | undefined;
  private readonly footprints = new Map<number, Footprints>();

  private constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.stride = width + 2;
    this.costs = new Float64Array(this.stride * (height + 2)).fill(Infinity);
  }

  /** Copies `costs`, given row by row. Each is the cost of entering that tile; 0 or `Infinity` is a wall. */
  static fromCosts(width: number, height: number, costs: ArrayLike<number>): Grid {
    checkCount("width", width);
    checkCount("height", height);
    check(typeof costs === "object" && costs !== null, "costs", "an array", costs);
    check(
      costs.length === width * height,
      "the length of costs",
      `${width}×${height} = ${width * height}`,
      costs.length,
    );
    const grid = new Grid(width, height);
    for (let y = 0; y < height; y++) {
      const row = (y + 1) * grid.stride + 1;
      for (let x = 0; x < width; x++) {
        const cost = costs[y * width + x];
        if (!isTileCost(cost)) checkTileCost(`the cost at ${x},${y}`, cost);
        grid.costs[row + x] = cost || Infinity;
      }
    }
    return grid;
  }

  /** The cost of entering a tile: `Infinity` for a wall. */
  getCost(x: number, y: number): number {
    return this.costs[this.tileAt({ x, y })];
  }

  /** Changes one tile, for every later search on this grid. It takes the same time on a map of any size. */
  setCost(x: number, y: number, cost: number): void {
    const tile = this.tileAt({ x, y });
    checkTileCost(`the cost at ${x},${y}`, cost);
    const before = this.costs[tile];
    this.costs[tile] = cost || Infinity;
    if (this.costs[tile] === before) return;
    this.edits++;
    this.minimum?.update(tile);
    if (before === Infinity) this.breaches++;
    for (const footprints of this.footprints.values()) footprints.update(tile);
  }

  /** @internal The cost of the cheapest tile. */
  get cheapest(): number {
    this.minimum ??= new Minimum(this.costs);
    return this.minimum.value;
  }

  /** @internal */
  tileAt(point: Point): number {
    check(point?.x !== undefined && point.y !== undefined, "a point", "an object { x, y }", point);
    const { x, y } = point;
    check(typeof x === "number", "x", "a number", x);
    check(typeof y === "number", "y", "a number", y);
    if (!Number.isInteger(x) || !Number.isInteger(y)) throw new RangeError(`point ${x},${y} is not in whole numbers`);
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) {
      throw new RangeError(`point ${x},${y} is off the ${this.width}×${this.height} grid`);
    }
    return (y + 1) * this.stride + x + 1;
  }

  /** @internal */
  pointAt(tile: number): Point {
    const row = (tile / this.stride) | 0;
    return { x: tile - row * this.stride - 1, y: row - 1 };
  }

  /** @internal The costs for a unit of some size. The grid keeps them up to date, and so keeps no finder alive. */
  costsFor(size: number): Float64Array {
    if (size === 1) return this.costs;
    const footprints = this.footprints.get(size) ?? new Footprints(this.costs, this.stride, size);
    this.footprints.set(size, footprints);
    return footprints.costs;
  }
}
