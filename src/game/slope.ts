import type { AStar } from "../search/a-star.js";
import { DIRECTIONS, type Point, step } from "./compass.js";
import type { Terrain } from "./terrain.js";

/** The true cost of the cheapest walk to one goal, from every tile. */
export class Slope {
  /** Row by row, the cost of the walk from the goal. */
  private readonly outward: Float32Array;

  constructor(
    private readonly terrain: Terrain,
    astar: AStar,
    readonly goal: Point,
  ) {
    const { grid } = astar;
    this.outward = new Float32Array(terrain.ground.length).fill(Infinity);
    for (const tile of astar.flood(grid.tileAt(goal))) {
      const { x, y } = grid.pointAt(tile);
      this.outward[y * terrain.width + x] = astar.costTo(tile);
    }
  }

  /** `Infinity` where there is no way. */
  from(tile: Point): number {
    const { terrain } = this;
    if (!terrain.isOpen(tile)) return Infinity;
    // A walk pays for the tile it ends on, and not for the one it starts on.
    return this.outward[tile.y * terrain.width + tile.x] - terrain.at(tile) + terrain.at(this.goal);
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
