import { Grid } from "../search/index.js";
import type { Point } from "./compass.js";
import type { Terrain } from "./terrain.js";

/** What is added to a tile's kind, in the grid, while it is under pepper. */
export const PEPPERED = 256;

/**
 * A terrain as the library's grid. Unless the terrain has costs of its own, the "cost" of a tile here is its kind, which
 * each finder's `costOf` turns into what its mind believes.
 */
export class TerrainGrid {
  readonly grid: Grid;
  private peppered: readonly Point[] = [];

  constructor(public terrain: Terrain) {
    this.grid = Grid.fromCosts(terrain.width, terrain.height, terrain.costs ?? terrain.kinds);
  }

  markPepper(tiles: readonly Point[]): void {
    const { grid, terrain, peppered } = this;
    if (tiles.length === peppered.length && tiles.every((tile, i) => tile === peppered[i])) return;
    for (const tile of peppered) grid.setCost(tile.x, tile.y, terrain.at(tile));
    for (const tile of tiles) grid.setCost(tile.x, tile.y, terrain.at(tile) + PEPPERED);
    this.peppered = tiles;
  }

  /** Takes on an edited terrain of the same size. That costs far less than a new grid and new finders. */
  follow(edited: Terrain): void {
    this.markPepper([]);
    const [before, after] = [this.terrain, edited].map(({ costs, kinds }) => costs ?? kinds);
    for (let i = 0; i < after.length; i++) {
      if (after[i] !== before[i]) this.grid.setCost(i % edited.width, Math.floor(i / edited.width), after[i]);
    }
    this.terrain = edited;
  }
}
