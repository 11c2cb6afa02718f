import type { Level, LevelDraft, LevelHeader } from "../game/level.js";
import { linesOf, type TextLine } from "../input/files.js";
import { Problem } from "../input/problem.js";
import { headerLines, readHeaderLine } from "./level-header.js";
import { MAX_SIDE } from "./limits.js";
import { draftFrom, rowsOf } from "./map-rows.js";

/** Reads the text of a level file. `file` names it in messages. */
export function parseLevel(text: string, file: string): LevelDraft {
  const header: LevelHeader = {};
  const rows: TextLine[] = [];
  // Spaces are walls, so a line of them is a row, but only between other rows.
  let height = 0;
  for (const line of linesOf(text)) {
    const row = line.text.trimEnd();
    if (rows.length === 0 && row.includes(":")) {
      readHeaderLine(header, line, file);
    } else if (row !== "") {
      const tooBig = `a map can be at most ${MAX_SIDE} tiles a side`;
      if (row.length > MAX_SIDE) throw Problem.at(file, line.number, MAX_SIDE + 1, tooBig);
      if (rows.length === MAX_SIDE) throw Problem.at(file, line.number, 1, tooBig);
      height = rows.push({ number: line.number, text: row });
    } else if (rows.length > 0 && rows.length < MAX_SIDE) {
      rows.push({ number: line.number, text: "" });
    }
  }
  if (height === 0) throw Problem.at(file, 1, 1, "there is no map in this file");
  const map = rows.slice(0, height).map((row) => row.text);
  return draftFrom(map, header, ({ x, y }, cause) => Problem.at(file, rows[y].number, x + 1, cause));
}

export function formatLevel(draft: LevelDraft): string {
  const header = headerLines(draft.header);
  return [...header, ...(header.length > 0 ? [""] : []), ...rowsOf(draft), ""].join("\n");
}

/** Checks that a plan has what play needs. */
export function playable(draft: LevelDraft, file: string): Level {
  const { cat, stairs } = draft;
  if (!cat) throw new Problem(`${file}: the map has no cat (@)`);
  if (!stairs) throw new Problem(`${file}: the map has no stairs (>), so there is no way out`);
  return { ...draft, cat, stairs };
}
