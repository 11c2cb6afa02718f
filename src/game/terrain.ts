import { distance, type Point } from "./compass.js";
import { PLAIN, TERRAIN, type TerrainKind, WALL, type Walker } from "./content/terrain.js";

/** What kind of terrain each tile of one floor is. It never changes, and everything outside it is wall. */
export class Terrain {
  readonly openTiles: number;

  /**
   * `kinds` goes row by row, and holds indexes into TERRAIN. A map from another game has `costs` too, one for each tile
   * and 0 for a wall. It can be searched but not played, and its kinds are only wall and plain.
   */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly kinds: Uint8Array,
    readonly costs?: Float64Array,
  ) {
    let open = 0;
    for (let i = 0; i < kinds.length; i++) if (kinds[i] !== WALL) open++;
    this.openTiles = open;
  }

  static drawn(width: number, height: number, kindAt: (x: number, y: number) => number): Terrain {
    const kinds = new Uint8Array(width * height);
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) kinds[y * width + x] = kindAt(x, y);
    return new Terrain(width, height, kinds);
  }

  static withCosts(width: number, height: number, costs: Float64Array): Terrain {
    const kinds = new Uint8Array(costs.length);
    for (let i = 0; i < costs.length; i++) kinds[i] = costs[i] > 0 ? PLAIN : WALL;
    return new Terrain(width, height, kinds, costs);
  }

  contains({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** An index into TERRAIN. */
  at(point: Point): number {
    return this.contains(point) ? this.kinds[point.y * this.width + point.x] : WALL;
  }

  kindAt(point: Point): TerrainKind {
    return TERRAIN[this.at(point)];
  }

  /** Whether a tile is anything but wall. */
  isOpen(point: Point): boolean {
    return this.at(point) !== WALL;
  }

  costAt(point: Point, walker: Walker): number {
    return this.costs && this.isOpen(point)
      ? this.costs[point.y * this.width + point.x]
      : this.kindAt(point).costs[walker];
  }

  /** The true cost of walking a path that starts with the tile one is on. A diagonal step is √2 long. */
  costOf(path: readonly Point[], walker: Walker = "dog"): number {
    let cost = 0;
    for (let i = 1; i < path.length; i++)
      cost += this.costAt(path[i], walker) * (distance(path[i - 1], path[i]) > 1 ? Math.SQRT2 : 1);
    return cost;
  }
}

/** How much more a cost is than the best, as a fraction. Sums of √2 in another order differ very slightly, which does not count. */
export function extraCost(cost: number, best: number): number {
  // As a ratio, so that what counts as a rounding error does not depend on the unit of a map's costs.
  const ratio = cost / best;
  return ratio > 1 + 1e-9 ? ratio - 1 : 0;
}
