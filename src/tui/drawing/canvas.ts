import type { Point } from "../../game/compass.js";
import { STYLE } from "./palette.js";
import { BACKGROUND, on, partsOf, type Style } from "./style.js";
import { columnsOf } from "./text.js";

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Point, Size {}

/** A screenful of cells, row by row. The cell after a double-width character holds "". */
export interface Frame extends Size {
  glyphs: string[];
  styles: Int32Array;
}

export type Span = readonly [text: string, style: Style];

/** A window on a frame, which views draw through. Whatever falls outside it is dropped. */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;

  private constructor(
    readonly frame: Frame,
    readonly rect: Rect,
  ) {
    this.width = rect.width;
    this.height = rect.height;
  }

  static blank({ width, height }: Size): Canvas {
    const frame = {
      width,
      height,
      glyphs: new Array<string>(width * height).fill(" "),
      styles: new Int32Array(width * height).fill(STYLE.text),
    };
    return new Canvas(frame, { x: 0, y: 0, width, height });
  }

  /** A part of this window; by default, all that lies right of and below its corner. */
  part(x: number, y: number, width = Infinity, height = Infinity): Canvas {
    const size = {
      width: Math.max(0, Math.min(width, this.width - x)),
      height: Math.max(0, Math.min(height, this.height - y)),
    };
    return new Canvas(this.frame, { x: this.rect.x + x, y: this.rect.y + y, ...size });
  }

  centred(width: number, height: number): Canvas {
    return this.part(Math.max(0, (this.width - width) >> 1), Math.max(0, (this.height - height) >> 1), width, height);
  }

  /** Where a place on the screen lies in this window, if it does. */
  locate(onScreen: Point): Point | undefined {
    const [x, y] = [onScreen.x - this.rect.x, onScreen.y - this.rect.y];
    return this.indexOf(x, y) < 0 ? undefined : { x, y };
  }

  put(x: number, y: number, glyph: string, style: Style): void {
    const index = this.indexOf(x, y);
    if (index < 0) return;
    const { glyphs, styles } = this.frame;
    // Half of a double-width character cannot stay.
    if (glyphs[index] === "") glyphs[index - 1] = " ";
    if (glyphs[index + 1] === "") glyphs[index + 1] = " ";
    glyphs[index] = glyph;
    styles[index] = style;
  }

  /** Like `put`, but an ink with no background of its own takes the one that is there. */
  putOver(x: number, y: number, glyph: string, style: Style): void {
    const index = this.indexOf(x, y);
    if (index < 0) return;
    this.put(
      x,
      y,
      glyph,
      partsOf(style).background === BACKGROUND ? on(style, partsOf(this.frame.styles[index]).background) : style,
    );
  }

  restyle(x: number, y: number, change: (style: Style) => Style): void {
    const index = this.indexOf(x, y);
    if (index >= 0) this.frame.styles[index] = change(this.frame.styles[index]);
  }

  fill(glyph: string, style: Style): void {
    for (let y = 0; y < this.height; y++) for (let x = 0; x < this.width; x++) this.put(x, y, glyph, style);
  }

  /** Gives the column after the text. */
  write(x: number, y: number, text: string, style: Style = STYLE.text): number {
    let column = x;
    let last = -1;
    for (const character of text) {
      const columns = columnsOf(character);
      // Joiners and emoji selectors are left out, since terminals disagree on what they do to width.
      if (columns === 0 && last >= 0 && !/[\p{Cf}\p{VS}]/u.test(character)) this.frame.glyphs[last] += character;
      if (columns === 0) continue;
      if (column + columns > this.width) break;
      last = this.indexOf(column, y);
      this.put(column, y, character, style);
      if (columns === 2 && last >= 0) this.put(column + 1, y, "", style);
      column += columns;
    }
    return column;
  }

  spans(x: number, y: number, spans: readonly Span[]): number {
    return spans.reduce((column, [text, style]) => this.write(column, y, text, style), x);
  }

  private indexOf(x: number, y: number): number {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return -1;
    return (this.rect.y + y) * this.frame.width + this.rect.x + x;
  }
}
