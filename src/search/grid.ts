import { check, checkCount, checkTileCost, isTileCost } from "./checks.js";
import { CostMap } from "./cost-map.js";

/** A search keeps a tile and four more bits in one 32-bit number. */
const MOST_TILES = 2 ** 27;

/** A map of what each tile costs to enter: from 1e-100 to 1e100, or 0 or `Infinity` for a wall. */
export class Grid {
  readonly width: number;
  readonly height: number;
  /** @internal */
  readonly map: CostMap;

  private constructor(width: number, height: number) {
    checkCount("width", width);
    checkCount("height", height);
    check((width + 2) * (height + 2) <= MOST_TILES, "a grid's area", "under 134 million tiles", width * height);
    this.width = width;
    this.height = height;
    this.map = new CostMap(width, height);
  }

  /** Asks `costAt` once for each tile. */
  static from(width: number, height: number, costAt: (x: number, y: number) => number): Grid {
    const grid = new Grid(width, height);
    check(typeof costAt === "function", "costAt", "a function", costAt);
    const { costs, stride } = grid.map;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) costs[(y + 1) * stride + x + 1] = checked(costAt(x, y), x, y);
    }
    return grid;
  }

  /** Copies `costs`, which holds the rows one after another. */
  static fromCosts(width: number, height: number, costs: ArrayLike<number>): Grid {
    const grid = new Grid(width, height);
    check(typeof costs === "object" && costs !== null, "costs", "an array", costs);
    check(
      costs.length === width * height,
      "the length of costs",
      `${width}×${height} = ${width * height}`,
      costs.length,
    );
    for (let y = 0; y < height; y++) copyRow(grid.map, y, costs, y * width);
    return grid;
  }

  /** Copies `rows`, so that `rows[y][x]` is the cost at x,y. */
  static fromRows(rows: readonly ArrayLike<number>[]): Grid {
    check(Array.isArray(rows) && rows.length > 0, "rows", "an array of one row or more", rows);
    for (const [y, row] of rows.entries()) {
      check(typeof row === "object" && row?.length > 0, `row ${y}`, "an array of one cost or more", row);
      check(
        row.length === rows[0].length,
        `the length of row ${y}`,
        `${rows[0].length}, like that of row 0`,
        row.length,
      );
    }
    const grid = new Grid(rows[0].length, rows.length);
    for (const [y, row] of rows.entries()) copyRow(grid.map, y, row, 0);
    return grid;
  }

  /** The cost of entering a tile: `Infinity` for a wall. */
  getCost(x: number, y: number): number {
    return this.map.costs[this.map.tileAt({ x, y })];
  }

  /** Changes one tile, for every later search on this grid. It takes the same time on a map of any size. */
  setCost(x: number, y: number, cost: number): void {
    this.map.set(this.map.tileAt({ x, y }), checked(cost, x, y));
  }
}

function copyRow({ costs, width, stride }: CostMap, y: number, from: ArrayLike<number>, first: number): void {
  for (let x = 0; x < width; x++) costs[(y + 1) * stride + x + 1] = checked(from[first + x], x, y);
}

function checked(cost: number, x: number, y: number): number {
  if (!isTileCost(cost)) checkTileCost(`the cost at ${x},${y}`, cost);
  return cost || Infinity;
}
