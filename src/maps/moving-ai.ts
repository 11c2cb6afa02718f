import { PLAIN, WALL } from "../game/content/terrain.js";
import { Terrain } from "../game/terrain.js";
import { linesOf, type TextLine } from "../input/files.js";
import { quoted } from "../input/plain-text.js";
import { Problem } from "../input/problem.js";
import { MAX_SIDE } from "./limits.js";
import { TRY_COSTS, tileCount } from "./map-rows.js";

// The formats of Nathan Sturtevant's Moving AI benchmarks: maps, and scenarios of searches with known answers.

export const MOVING_AI_GROUND: ReadonlyMap<string, number> = new Map<string, number>([
  ...[..."GSEgse."].map((letter) => [letter, PLAIN] as const),
  ...[..."OTWotw@"].map((letter) => [letter, WALL] as const),
]);

export function isMovingAiMap(text: string): boolean {
  return /^\s*(type|height|width)[ \t]+\w/i.test(text);
}

export function parseMovingAiMap(text: string, file: string): Terrain {
  const { rows, width } = splitMovingAiMap(text, file, (row) => row.trimEnd());
  const kinds = new Uint8Array(width * rows.length);
  rows.forEach(({ number, text: row }, y) => {
    for (let x = 0; x < row.length; x++) {
      const tile = MOVING_AI_GROUND.get(row[x]);
      if (tile === undefined) {
        const shown = row[x] === "\t" ? "(a tab)" : quoted([...row][x]);
        throw Problem.at(file, number, x + 1, `unknown tile ${shown} (${TRY_COSTS})`);
      }
      kinds[y * width + x] = tile;
    }
  });
  return new Terrain(width, rows.length, kinds);
}

/** Reads a map's header and finds its rows. `trim` drops whatever is not tiles from the end of a row. */
export function splitMovingAiMap(
  text: string,
  file: string,
  trim: (row: string) => string,
  spacesAreTiles = false,
): { rows: TextLine[]; width: number } {
  const lines = linesOf(text);
  const size = { width: 0, height: 0 };
  let last = 1;
  for (let line = lines.next().value; line; line = lines.next().value) {
    last = line.number;
    const [key, value = ""] = line.text.trim().toLowerCase().split(/\s+/, 2);
    if (key === "map") break;
    if (key === "width" || key === "height") {
      size[key] = /^\d+$/.test(value) ? Number(value) : 0;
      if (size[key] < 1 || size[key] > MAX_SIDE) {
        throw Problem.at(file, last, 1, `${key} must be from 1 to ${MAX_SIDE} tiles, not ${quoted(value)}`);
      }
    } else if (key !== "type" && key !== "") {
      throw Problem.at(file, last, 1, `expected type, height, width or map, not ${quoted(key)}`);
    }
  }
  const { width, height } = size;
  if (!width || !height) throw Problem.at(file, last, 1, `the header gives no ${width ? "height" : "width"}`);

  const rows: TextLine[] = [];
  const top = last + 1;
  // An empty line is what an editor leaves of a row of spaces.
  const addEmptyRows = (count: number): void => {
    while (spacesAreTiles && rows.length < count) rows.push({ number: top + rows.length, text: "" });
  };
  for (const line of lines) {
    const row = trim(line.text);
    if (row === "") continue;
    last = line.number;
    addEmptyRows(Math.min(height, last - top));
    if (rows.length === height) throw Problem.at(file, last, 1, `the header promises only ${height} rows`);
    if (row.length > width && tileCount(row) > width) {
      throw Problem.at(file, last, width + 1, `the header promises only ${width} columns`);
    }
    rows.push({ number: last, text: row });
  }
  addEmptyRows(height);
  if (rows.length < height) throw Problem.at(file, last, 1, `the map ends after ${rows.length} of its ${height} rows`);
  return { rows, width };
}
