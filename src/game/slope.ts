import type { AStar } from "../search/a-star.js";
import { DIRECTIONS, type Point, step } from "./compass.js";
import type { Terrain } from "./terrain.js";
import { stillWorking } from "./work.js";

const FIRST_FLOOD = 4000;

/** The true cost of the cheapest walk to one goal, from every tile. It floods only as far as it is asked about. */
export class Slope {
  /** The cost of the walk from the goal, for each tile of `window`, row by row. */
  private outward = new Float32Array(0);
  private window = { x: 0, y: 0, width: 0, height: 0 };
  private flooded = 0;
  private complete = false;

  constructor(
    private readonly terrain: Terrain,
    private readonly searcher: () => AStar,
    readonly goal: Point,
  ) {}

  get area(): number {
    return this.outward.length;
  }

  /** `Infinity` where there is no way. */
  from(tile: Point): number {
    const { terrain } = this;
    if (!terrain.isOpen(tile)) return Infinity;
    while (this.known(tile) === Infinity && !this.complete) this.floodFarther();
    // A walk pays for the tile it ends on, and not for the one it starts on.
    return this.known(tile) - terrain.at(tile) + terrain.at(this.goal);
  }

  private known(tile: Point): number {
    const { width, height } = this.window;
    const [x, y] = [tile.x - this.window.x, tile.y - this.window.y];
    return x >= 0 && y >= 0 && x < width && y < height ? this.outward[y * width + x] : Infinity;
  }

  private floodFarther(): void {
    const astar = this.searcher();
    const { grid } = astar;
    const limit = Math.max(FIRST_FLOOD, 8 * this.flooded);
    const tiles = astar.flood(grid.tileAt(this.goal), limit);
    const reach = astar.costTo(tiles[tiles.length - 1]);
    const [x, y] = [Math.max(0, this.goal.x - reach), Math.max(0, this.goal.y - reach)];
    const width = Math.min(grid.width, this.goal.x + reach + 1) - x;
    const height = Math.min(grid.height, this.goal.y + reach + 1) - y;
    this.window = { x, y, width, height };
    this.outward = new Float32Array(width * height).fill(Infinity);
    for (const tile of tiles) {
      const point = grid.pointAt(tile);
      this.outward[(point.y - y) * width + point.x - x] = astar.costTo(tile);
    }
    this.flooded = tiles.length;
    this.complete = tiles.length < limit;
    stillWorking(tiles.length);
  }

  /** The next tile of a cheapest walk, or `tile` itself where there is none. */
  downhill(tile: Point): Point {
    const cost = this.from(tile);
    for (const direction of cost < Infinity ? DIRECTIONS : []) {
      const next = step(tile, direction);
      if (this.terrain.at(next) + this.from(next) === cost) return next;
    }
    return tile;
  }
}
