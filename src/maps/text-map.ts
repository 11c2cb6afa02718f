import type { Point } from "../game/compass.js";
import { PLAIN, TERRAIN } from "../game/content/terrain.js";
import { bareDraft, type LevelDraft } from "../game/level.js";
import { Terrain } from "../game/terrain.js";
import { linesOf, type TextLine } from "../input/files.js";
import { orProblem, Problem } from "../input/problem.js";
import { type CostTable, costsByCharacter, keyFor, OTHER, SPACE, singleCharacters } from "./cost-table.js";
import { splitLevel } from "./level-file.js";
import { readHeaderLine } from "./level-header.js";
import { draftFrom, isPiece, LEVEL_GROUND, shownTile, TAB_IN_MAP } from "./map-rows.js";
import { isMovingAiMap, MOVING_AI_GROUND, splitMovingAiMap } from "./moving-ai.js";
import { missingCosts, tileCosts } from "./tile-costs.js";

// Level files and Moving AI maps, read with the costs that a user gives to their characters.

const [TAB, BLANK, COLON, DOT] = Buffer.from("\t :.");
/** Fills a short row of a Moving AI map, where a space has no meaning. */
const OUTSIDE = -1;

interface Characters {
  file: string;
  rows: readonly TextLine[];
  width: number;
  /** The code point of each tile, row by row. */
  codes: Int32Array;
}

export function parseTextMap(source: string, file: string, table: CostTable): LevelDraft {
  const text = singleCharacters(source);
  const named = costsByCharacter(table, file);
  return isMovingAiMap(text) ? movingAiMap(text, file, table, named) : level(text, file, table, named);
}

/** Whether a text map has spaces between or before its tiles, and they are walls because nothing names them. */
export function hasSpacesAsWalls(text: string, table?: CostTable): boolean {
  if (table?.has(SPACE) || isMovingAiMap(text)) return false;
  for (const line of linesOf(text)) if (line.text.trimEnd().includes(" ") && !startsWithKey(line)) return true;
  return false;
}

function movingAiMap(text: string, file: string, table: CostTable, named: Map<number, number>): LevelDraft {
  const { rows, width } = splitMovingAiMap(text, file, (row) => trimmed(row, named), named.has(BLANK));
  const known = new Map([...usualCosts(MOVING_AI_GROUND), [OUTSIDE, Infinity], ...named]);
  const codes = codesOf(rows, width, named.has(BLANK) ? BLANK : OUTSIDE);
  return bareDraft(terrainOf({ file, rows, width, codes }, known, table));
}

function level(text: string, file: string, table: CostTable, named: Map<number, number>): LevelDraft {
  const colonIsTile = named.has(COLON) || table.has(OTHER);
  const isHeader = (line: TextLine): boolean =>
    startsWithKey(line) &&
    (!colonIsTile || /^\s*\w{4,}: /.test(line.text) || !orProblem(() => readHeaderLine({}, line, file)));
  const { header, rows, width } = splitLevel(text, file, isHeader, (row) => trimmed(row, named), named.has(BLANK));
  const late = colonIsTile ? undefined : rows.find((row) => /^\s*[a-z]+\s*: /i.test(row.text));
  if (late) throw Problem.at(file, late.number, 1, 'a "key: value" line must come before the map');

  const known = new Map([...usualCosts(LEVEL_GROUND), ...named]);
  const letters = Buffer.alloc(128, DOT);
  for (let code = 0; code < letters.length; code++) {
    if (named.has(code) || !isPiece(String.fromCharCode(code))) continue;
    letters[code] = code;
    known.set(code, known.get(DOT) ?? TERRAIN[PLAIN].costs.dog);
  }
  const codes = codesOf(rows, width, BLANK);
  const terrain = terrainOf({ file, rows, width, codes }, known, table);

  // The game's reader finds the pieces, on a copy of the map in which all terrain is plain.
  const pieces = Buffer.alloc(codes.length, DOT);
  for (let i = 0; i < codes.length; i++) if (codes[i] < letters.length) pieces[i] = letters[codes[i]];
  const complain = ({ x, y }: Point, cause: string): Problem =>
    Problem.at(file, rows[y].number, x + 1, `${cause}. If this character is terrain, name it in --costs`);
  const onPlainGround = rows.map((_, y) => pieces.toString("latin1", y * width, (y + 1) * width));
  return { ...draftFrom(onPlainGround, header, complain), terrain };
}

function codesOf(rows: readonly TextLine[], width: number, padding: number): Int32Array {
  const codes = new Int32Array(width * rows.length).fill(padding);
  rows.forEach(({ text }, y) => {
    for (let i = 0, tile = y * width; i < text.length; tile++) {
      codes[tile] = text.codePointAt(i) ?? padding;
      i += codes[tile] > 0xffff ? 2 : 1;
    }
  });
  return codes;
}

function terrainOf({ file, rows, width, codes }: Characters, known: Map<number, number>, table: CostTable): Terrain {
  const problemAt = (code: number, cause: string): Problem => {
    const tile = codes.indexOf(code);
    return Problem.at(file, rows[Math.floor(tile / width)].number, (tile % width) + 1, cause);
  };
  if (!known.has(TAB) && codes.includes(TAB)) throw problemAt(TAB, TAB_IN_MAP);
  if (codes.includes(0)) throw problemAt(0, "this is not UTF-8 text; save the file as UTF-8");

  const other = table.get(OTHER);
  const { costs, missing } = tileCosts(codes, (code) => known.get(code) ?? other);
  const [first] = missing.keys();
  if (first === undefined) return Terrain.withCosts(width, rows.length, costs);
  throw problemAt(first, `unknown tile ${shownTile(first)}. There is ${missingCosts(missing, table, keyFor)}`);
}

function usualCosts(ground: ReadonlyMap<string, number>): [code: number, cost: number][] {
  return [...ground].map(([letter, kind]) => [letter.charCodeAt(0), TERRAIN[kind].costs.dog]);
}

function startsWithKey({ text }: TextLine): boolean {
  return /^\s*[a-z][a-z\s]*:/i.test(text);
}

/** Drops the white space at the end of a row, except what has a cost. */
function trimmed(row: string, named: Map<number, number>): string {
  const least = row.trimEnd().length;
  let end = row.length;
  while (end > least && !named.has(row.charCodeAt(end - 1))) end--;
  return row.slice(0, end);
}
