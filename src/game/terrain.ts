import { type Diagonals, Grid, Pathfinder } from "../search/index.js";
import { distance, type Point } from "./compass.js";

// A kind of ground is known by the ticks it takes to enter.
export const WALL = 0;
export const PLAIN = 1;
export const MOUNTAIN = 3;

/** The ground of one floor. It never changes, and everything outside it is wall. */
export class Terrain {
  readonly openTiles: number;
  #grid: Grid | undefined;
  #finder: Pathfinder | undefined;

  /** `ground` goes row by row. */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly ground: Uint8Array,
  ) {
    let open = 0;
    for (let i = 0; i < ground.length; i++) if (ground[i] !== WALL) open++;
    this.openTiles = open;
  }

  static drawn(width: number, height: number, groundAt: (x: number, y: number) => number): Terrain {
    const ground = new Uint8Array(width * height);
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) ground[y * width + x] = groundAt(x, y);
    return new Terrain(width, height, ground);
  }

  contains({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** WALL, PLAIN or MOUNTAIN. */
  at(point: Point): number {
    return this.contains(point) ? this.ground[point.y * this.width + point.x] : WALL;
  }

  isOpen(point: Point): boolean {
    return this.at(point) !== WALL;
  }

  /** The true cost of walking a path that starts with the tile one is on. A diagonal step is √2 long. */
  costOf(path: readonly Point[]): number {
    let cost = 0;
    for (let i = 1; i < path.length; i++)
      cost += this.at(path[i]) * (distance(path[i - 1], path[i]) > 1 ? Math.SQRT2 : 1);
    return cost;
  }

  /** A finder at the true costs, for anyone's use. */
  get finder(): Pathfinder {
    this.#finder ??= this.newFinder();
    return this.#finder;
  }

  /** A finder for someone who believes that a mountain costs `mountainCost`. */
  newFinder(mountainCost = MOUNTAIN, diagonals: Diagonals = "never"): Pathfinder {
    this.#grid ??= Grid.fromCosts(this.width, this.height, this.ground);
    const believed = (cost: number): number => (cost === MOUNTAIN ? mountainCost : cost);
    return new Pathfinder(this.#grid, { diagonals, costOf: mountainCost === MOUNTAIN ? undefined : believed });
  }
}

/** How much dearer a cost is than the best, as a fraction. Sums of √2s in another order differ a hair, which is not extra. */
export function extraCost(cost: number, best: number): number {
  return cost > best + 1e-9 ? cost / best - 1 : 0;
}
