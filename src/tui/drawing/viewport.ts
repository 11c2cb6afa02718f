import type { Point } from "../../game/compass.js";
import type { Terrain } from "../../game/terrain.js";
import type { Canvas, Size } from "./canvas.js";
import { flagged, type Style } from "./style.js";

/** These glyphs fill a tile of any width. */
const SOLID = "#▒╌";

/** A canvas that shows part of a map, and is drawn on by tile. */
export class Viewport {
  /** How many tiles it has room for. */
  readonly size: Size;

  /** `corner` is the tile at the canvas's top left, and `tileWidth` the columns that each tile takes. */
  constructor(
    readonly canvas: Canvas,
    readonly terrain: Terrain,
    readonly corner: Point,
    readonly tileWidth = 1,
  ) {
    this.size = tilesIn(canvas, tileWidth);
  }

  /** A wide tile's other columns are filled with `rest`. */
  put(tile: Point, glyph: string, style: Style, rest = SOLID.includes(glyph) ? glyph : " "): void {
    const [x, y] = [(tile.x - this.corner.x) * this.tileWidth, tile.y - this.corner.y];
    for (let i = 0; i < this.tileWidth; i++) this.canvas.putOver(x + i, y, i === 0 ? glyph : rest, style);
  }

  /** Writes a short text on a tile, and clears the rest of it. */
  label(tile: Point, text: string, style: Style): void {
    const [x, y] = [(tile.x - this.corner.x) * this.tileWidth, tile.y - this.corner.y];
    for (let i = 0; i < this.tileWidth; i++) this.canvas.putOver(x + i, y, text[i] ?? " ", style);
  }

  /** Changes how a tile is drawn, and keeps its glyphs. */
  restyle(tile: Point, change: (style: Style) => Style): void {
    const [x, y] = [(tile.x - this.corner.x) * this.tileWidth, tile.y - this.corner.y];
    for (let i = 0; i < this.tileWidth; i++) this.canvas.restyle(x + i, y, change);
  }

  flag(tile: Point, flags: number): void {
    this.restyle(tile, (style) => flagged(style, flags));
  }

  /** Whether a tile is on show, or within `margin` of being so. */
  shows({ x, y }: Point, margin = 0): boolean {
    const [across, down] = [x - this.corner.x, y - this.corner.y];
    return (
      across >= -margin && down >= -margin && across < this.size.width + margin && down < this.size.height + margin
    );
  }

  /** Visits each tile of the map that is on show. */
  forEachTile(visit: (tile: Point) => void): void {
    const right = Math.min(this.terrain.width, this.corner.x + this.size.width);
    const bottom = Math.min(this.terrain.height, this.corner.y + this.size.height);
    for (let y = Math.max(0, this.corner.y); y < bottom; y++) {
      for (let x = Math.max(0, this.corner.x); x < right; x++) visit({ x, y });
    }
  }

  /** The tile under a place on the screen, if that is in this viewport. It may be off the map. */
  tileUnder(onScreen: Point): Point | undefined {
    const place = this.canvas.locate(onScreen);
    return place && { x: Math.floor(place.x / this.tileWidth) + this.corner.x, y: place.y + this.corner.y };
  }
}

export function tilesIn({ width, height }: Size, tileWidth: number): Size {
  return { width: Math.floor(width / tileWidth), height };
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
