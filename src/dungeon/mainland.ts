import type { Point } from "../game/compass.js";
import type { Terrain } from "../game/terrain.js";
import { AStar } from "../search/a-star.js";
import { Regions } from "../search/regions.js";

/** A connected stretch of open ground. It makes its points on demand, since it may have millions. */
export interface Region {
  size: number;
  at(index: number): Point;
}

/** The largest region, in reading order. */
export function mainland(terrain: Terrain): Region {
  const grid = terrain.toGrid();
  const tiles = new Regions(new AStar(grid)).learnAll().sort();
  return { size: tiles.length, at: (index) => grid.pointAt(tiles[index]) };
}
