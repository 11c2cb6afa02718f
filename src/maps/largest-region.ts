import type { Point } from "../game/compass.js";
import { TERRAIN } from "../game/content/terrain.js";
import { EXACT } from "../game/mind.js";
import { Searcher } from "../game/searcher.js";
import type { Terrain } from "../game/terrain.js";
import { stillWorking } from "../game/work.js";
import type { Diagonals } from "../search/index.js";

/** A connected stretch of open ground. It makes its points on demand, since it may have millions. */
export interface Region {
  size: number;
  at(index: number): Point;
}

/** The largest region that a dog can walk, in reading order. */
export function largestRegion(terrain: Terrain, diagonals: Diagonals = "never"): Region {
  const finder = new Searcher(terrain, diagonals).finderFor(EXACT);
  const { width, kinds } = terrain;
  const pointAt = (index: number): Point => ({ x: index % width, y: Math.floor(index / width) });
  /** By tile, the first tile of its region, plus 1. */
  const regions = new Int32Array(kinds.length);
  let largest = { label: -1, size: 0 };
  for (let first = 0; first < kinds.length; first++) {
    if (TERRAIN[kinds[first]].costs.dog === Infinity || regions[first] > 0) continue;
    const field = finder.fieldFrom(pointAt(first));
    field.forEach((x, y) => {
      regions[y * width + x] = first + 1;
    });
    if (field.size > largest.size) largest = { label: first + 1, size: field.size };
    stillWorking(field.size + 100);
  }
  const tiles = new Int32Array(largest.size);
  for (let tile = 0, count = 0; count < tiles.length; tile++)
    if (regions[tile] === largest.label) tiles[count++] = tile;
  return { size: tiles.length, at: (index) => pointAt(tiles[index]) };
}
