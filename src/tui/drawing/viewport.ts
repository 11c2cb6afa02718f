import type { Point } from "../../game/compass.js";
import type { Terrain } from "../../game/terrain.js";
import type { Canvas, Size } from "./canvas.js";
import type { Style } from "./style.js";

/** A canvas that shows part of a map, and is drawn on by tile. */
export class Viewport {
  /** `corner` is the tile at the canvas's top left. */
  constructor(
    readonly canvas: Canvas,
    readonly terrain: Terrain,
    readonly corner: Point,
  ) {}

  put(tile: Point, glyph: string, style: Style): void {
    this.canvas.putOver(tile.x - this.corner.x, tile.y - this.corner.y, glyph, style);
  }

  flag(tile: Point, flags: number): void {
    this.canvas.flag(tile.x - this.corner.x, tile.y - this.corner.y, flags);
  }

  /** Whether a tile is on show, or within `margin` of being so. */
  shows({ x, y }: Point, margin = 0): boolean {
    const [across, down] = [x - this.corner.x, y - this.corner.y];
    return (
      across >= -margin && down >= -margin && across < this.canvas.width + margin && down < this.canvas.height + margin
    );
  }

  /** Visits each tile of the map that is on show. */
  forEachTile(visit: (tile: Point) => void): void {
    const right = Math.min(this.terrain.width, this.corner.x + this.canvas.width);
    const bottom = Math.min(this.terrain.height, this.corner.y + this.canvas.height);
    for (let y = Math.max(0, this.corner.y); y < bottom; y++) {
      for (let x = Math.max(0, this.corner.x); x < right; x++) visit({ x, y });
    }
  }

  /** The tile under a place on the screen, if that is in this viewport. It may be off the map. */
  tileUnder(onScreen: Point): Point | undefined {
    const place = this.canvas.locate(onScreen);
    return place && { x: place.x + this.corner.x, y: place.y + this.corner.y };
  }
}

/**
 * The corner from which a window of this size shows `focus` at least `margin` from its edges, moving as little as it
 * can from `from`. With no `from` the focus is centred, and a map that fits is always centred.
 */
export function scrolled(terrain: Terrain, size: Size, focus: Point, from?: Point, margin = 2): Point {
  const along = (mapLength: number, length: number, at: number, before = at - (length >> 1)): number => {
    if (mapLength <= length) return -((length - mapLength) >> 1);
    const keeping = Math.min(at - margin, Math.max(before, at + margin + 1 - length));
    return Math.max(0, Math.min(mapLength - length, keeping));
  };
  return {
    x: along(terrain.width, size.width, focus.x, from?.x),
    y: along(terrain.height, size.height, focus.y, from?.y),
  };
}
