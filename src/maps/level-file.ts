import type { Level, LevelDraft, LevelHeader } from "../game/level.js";
import { linesOf, type TextLine } from "../input/files.js";
import { Problem } from "../input/problem.js";
import { headerLines, readHeaderLine } from "./level-header.js";
import { MAX_SIDE, TOO_BIG } from "./limits.js";
import { draftFrom, rowsOf, tileCount } from "./map-rows.js";

/** Reads the text of a level file. `file` names it in messages. */
export function parseLevel(text: string, file: string): LevelDraft {
  const { header, rows } = splitLevel(
    text,
    file,
    (line) => line.text.includes(":"),
    (row) => row.trimEnd(),
  );
  const map = rows.map((row) => row.text);
  return draftFrom(map, header, ({ x, y }, cause) => Problem.at(file, rows[y].number, x + 1, cause));
}

/** Reads a level's header and finds its rows. `trim` drops whatever is not tiles from the end of a row. */
export function splitLevel(
  text: string,
  file: string,
  isHeader: (line: TextLine) => boolean,
  trim: (row: string) => string,
  spacesAreTiles = false,
): { header: LevelHeader; rows: TextLine[]; width: number } {
  const header: LevelHeader = {};
  const rows: TextLine[] = [];
  // Spaces are walls, so a line of them is a row, but only between other rows.
  let [width, height] = [0, 0];
  for (const line of linesOf(text)) {
    if (rows.length === 0 && isHeader(line)) {
      readHeaderLine(header, line, file);
      continue;
    }
    // An empty line is what an editor leaves of a row of spaces.
    while (spacesAreTiles && rows.length > 0 && rows.length < Math.min(MAX_SIDE, line.number - rows[0].number)) {
      rows.push({ number: rows[0].number + rows.length, text: "" });
    }
    const row = trim(line.text);
    if (row !== "") {
      width = Math.max(width, tileCount(row));
      if (width > MAX_SIDE) throw Problem.at(file, line.number, MAX_SIDE + 1, TOO_BIG);
      if (rows.length === MAX_SIDE) throw Problem.at(file, line.number, 1, TOO_BIG);
      height = rows.push({ number: line.number, text: row });
    } else if (rows.length > 0 && rows.length < MAX_SIDE) {
      rows.push({ number: line.number, text: "" });
    }
  }
  if (height === 0) throw Problem.at(file, 1, 1, "there is no map in this file");
  return { header, rows: rows.slice(0, height), width };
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
