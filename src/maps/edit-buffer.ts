import type { Point } from "../game/compass.js";
import type { LevelDraft } from "../game/level.js";
import { draftFrom, isOneOnly, rowsOf } from "./map-rows.js";

/** A level being edited, with undo. Versions share the rows that they have in common. */
export class EditBuffer {
  private rows: readonly string[];
  private saved: readonly string[];
  private readonly earlier: (readonly string[])[] = [];
  /** Whether the present stroke has changed anything yet. One undo takes back a whole stroke. */
  private strokeBegun = false;

  constructor(public draft: LevelDraft) {
    this.rows = rowsOf(draft);
    this.saved = this.rows;
  }

  get unsaved(): boolean {
    return this.rows.some((row, y) => row !== this.saved[y]);
  }

  /** Puts a letter of the map on a tile. The cat, the loot and the stairs move from where they were. */
  paint(tile: Point, letter: string, sameStroke = false): void {
    if (!sameStroke) this.strokeBegun = false;
    if (this.rows[tile.y][tile.x] === letter) return;
    const before = this.rows;
    const rows = before.map((row) => (isOneOnly(letter) ? row.replace(letter, ".") : row));
    rows[tile.y] = rows[tile.y].slice(0, tile.x) + letter + rows[tile.y].slice(tile.x + 1);
    this.become(rows);
    if (!this.strokeBegun) this.earlier.push(before);
    this.strokeBegun = true;
  }

  undo(): void {
    const rows = this.earlier.pop();
    this.strokeBegun = false;
    if (rows) this.become(rows);
  }

  markSaved(): void {
    this.saved = this.rows;
  }

  private become(rows: readonly string[]): void {
    this.draft = draftFrom(rows, this.draft.header);
    this.rows = rows;
  }
}
