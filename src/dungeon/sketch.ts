import type { Point } from "../game/compass.js";
import type { Plan } from "../game/level.js";
import { isOneOnly, planFrom, rowsOf } from "./map-rows.js";

/** A level being edited, with undo. Versions share the rows that they have in common. */
export class Sketch {
  private rows: readonly string[];
  private saved: readonly string[];
  private readonly earlier: (readonly string[])[] = [];

  constructor(public plan: Plan) {
    this.rows = rowsOf(plan);
    this.saved = this.rows;
  }

  get unsaved(): boolean {
    return this.rows.some((row, y) => row !== this.saved[y]);
  }

  letterAt({ x, y }: Point): string {
    return this.rows[y][x];
  }

  /** Puts a letter of the map on a tile. The cat, the loot and the stairs move from where they were. */
  paint(tile: Point, letter: string, sameStroke = false): void {
    if (this.letterAt(tile) === letter) return;
    const before = this.rows;
    const rows = before.map((row) => (isOneOnly(letter) ? row.replace(letter, ".") : row));
    rows[tile.y] = rows[tile.y].slice(0, tile.x) + letter + rows[tile.y].slice(tile.x + 1);
    this.become(rows);
    if (!sameStroke || this.earlier.length === 0) this.earlier.push(before);
  }

  /** Says whether there was anything to undo. */
  undo(): boolean {
    const rows = this.earlier.pop();
    if (rows) this.become(rows);
    return rows !== undefined;
  }

  markSaved(): void {
    this.saved = this.rows;
  }

  private become(rows: readonly string[]): void {
    this.plan = planFrom(rows, this.plan.heading);
    this.rows = rows;
  }
}
