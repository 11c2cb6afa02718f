import { quoted } from "../input/plain-text.js";
import { Problem } from "../input/problem.js";
import { MAX_COST, MIN_COST } from "./limits.js";

/** What each value in a map costs: `Infinity` for a wall. The keys are as typed, and include `space` and `other`. */
export type CostTable = ReadonlyMap<string, number>;

export const SPACE = "space";
export const OTHER = "other";

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** A key of one character is tried first, since it can be "=" or ",". With no key, a space before "=" is the key. */
const ENTRY = /^(?:\s*(\S|[^\s=,]+)\s*| +)=\s*([^\s,;]*)\s*[,;]?/u;
const EXAMPLE = "as in 1=1,2=3.5,7=wall";

/** Reads the value of `--costs`. */
export function readCostTable(text: string): CostTable {
  const table = new Map<string, number>();
  let rest = singleCharacters(text);
  do {
    const entry = ENTRY.exec(rest);
    if (!entry) throw new Problem(`--costs needs VALUE=COST, ${EXAMPLE}, not ${quoted(rest.trim())}`);
    const key = readKey(entry[1] ?? " ");
    if (table.has(key)) throw new Problem(`--costs names ${quoted(key)} twice`);
    rest = rest.slice(entry[0].length);
    if (/\d,$/.test(entry[0]) && /^\d+\s*([,;]|$)/.test(rest)) {
      const meant = `${key}=${entry[2]}.${Number.parseInt(rest, 10)}`;
      throw new Problem(`--costs has commas between its values, so write a fraction with a point, as ${meant}`);
    }
    table.set(key, readCost(`--costs: the cost of ${quoted(key)}`, entry[2]));
  } while (rest.trim() !== "");
  return table;
}

export function readCost(what: string, text: string): number {
  const typed = text.trim();
  const cost = NUMBER.test(typed) ? Number(typed) : NaN;
  if (cost === 0 || /^(wall|inf|infinity)$/i.test(typed)) return Infinity;
  if (cost >= MIN_COST && cost <= MAX_COST) return cost;
  throw new Problem(`${what} must be "wall", 0 or a number from ${MIN_COST} to ${MAX_COST}, not ${quoted(typed)}`);
}

/** NaN if the text is not a number. Scripts write infinity as "inf". */
export function numberIn(text: string): number {
  if (NUMBER.test(text)) return Number(text);
  return /^\+?inf(inity)?$/i.test(text) ? Infinity : NaN;
}

/** Joins accents to their letters, and drops the marks that ask for the emoji form of a character. */
export function singleCharacters(text: string): string {
  return text.normalize().replace(/\ufe0e|\ufe0f/g, "");
}

/** The key for a character. One that cannot be seen is written as its code. */
export function keyFor(code: number): string {
  const character = String.fromCodePoint(code);
  if (character === " ") return SPACE;
  return /[\p{C}\p{Z}\p{M}]/u.test(character) ? `U+${code.toString(16).toUpperCase().padStart(4, "0")}` : character;
}

/** The named costs of a map of numbers. */
export function costsByNumber(table: CostTable, file: string): Map<number, number> {
  return costsBy(table, numberIn, `the values in ${file} are numbers`);
}

/** The named costs of a text map, by code point. */
export function costsByCharacter(table: CostTable, file: string): Map<number, number> {
  return costsBy(table, codeOf, `each tile in ${file} is one character`);
}

function costsBy(table: CostTable, read: (key: string) => number, rule: string): Map<number, number> {
  const costs = new Map<number, number>();
  for (const [key, cost] of table) {
    if (key === OTHER) continue;
    const value = read(key);
    if (Number.isNaN(value)) throw new Problem(`--costs names ${quoted(key)}, but ${rule}`);
    if (costs.has(value)) throw new Problem(`--costs names ${quoted(key)} twice`);
    costs.set(value, cost);
  }
  return costs;
}

function codeOf(key: string): number {
  if (/^U\+[\da-f]{4,6}$/i.test(key)) return Number.parseInt(key.slice(2), 16);
  const characters = [...(key === SPACE ? " " : key)];
  return characters.length === 1 ? (characters[0].codePointAt(0) ?? NaN) : NaN;
}

function readKey(typed: string): string {
  const word = typed === " " ? SPACE : typed.toLowerCase();
  return word === SPACE || word === OTHER ? word : typed;
}
