import { KINDS } from "../game/content/terrain.js";
import type { LevelHeader } from "../game/level.js";
import { RANGES } from "../game/tuning.js";
import type { TextLine } from "../input/files.js";
import { plainText } from "../input/plain-text.js";
import { orProblem, Problem } from "../input/problem.js";
import { readCharms, readChoice, readNumber, readPoint, readSeed, readTricks, readWhole } from "../input/values.js";
import { MAX_STARTING_BONES } from "./limits.js";

const MAX_TEXT = 1000;
const ON = ["on", "yes", "true", "1"];
const OFF = ["off", "no", "false", "0"];

const READERS: { [Key in keyof Required<LevelHeader>]: (text: string) => LevelHeader[Key] } = {
  title: (text) => readProse("title", text),
  hint: (text) => readProse("hint", text),
  kind: (text) => readChoice("kind", text, KINDS),
  bones: (text) => readWhole("bones", text, 0, MAX_STARTING_BONES),
  alarm: (text) => ON.includes(readChoice("alarm setting", text, [...ON, ...OFF])),
  seed: readSeed,
  think: (text) => readNumber("think", text, 0.01, 1e9),
  tricks: readTricks,
  charms: readCharms,
  from: (text) => readPoint("from", text),
  to: (text) => readPoint("to", text),
  weights: (text) => text.split(",").map((item) => readNumber("each weight", item, ...RANGES.weight)),
  beliefs: (text) => text.split(",").map((item) => readNumber("each belief", item, ...RANGES.mountainCost)),
};

const KEYS = Object.keys(READERS) as (keyof LevelHeader)[];

/** Adds a `key: value` line to a header. */
export function readHeaderLine(header: LevelHeader, { number, text }: TextLine, file: string): void {
  const colon = text.indexOf(":");
  const value = text.slice(colon + 1);
  const located = <Value>(column: number, read: () => Value): Value => {
    const result = orProblem(read);
    if (result instanceof Problem) throw Problem.at(file, number, column, result.message);
    return result;
  };
  const key = located(text.search(/\S/) + 1, () => {
    const key = readChoice("key", text.slice(0, colon).replace(/\s/g, ""), KEYS);
    if (key in header) throw new Problem(`${key} is given twice`);
    return key;
  });
  const column = colon + 2 + Math.max(0, value.search(/\S/));
  Object.assign(header, { [key]: located(column, () => READERS[key](value)) });
}

export function headerLines(header: LevelHeader): string[] {
  return KEYS.filter((key) => header[key] !== undefined).map((key) => `${key}: ${headerText(header, key)}`);
}

/** One value as it is written, or "" if the header has none. */
export function headerText(header: LevelHeader, key: keyof LevelHeader): string {
  const value = header[key] ?? "";
  if (typeof value === "object") return "x" in value ? `${value.x},${value.y}` : value.join(", ") || "none";
  return typeof value === "boolean" ? (value ? ON : OFF)[0] : `${value}`;
}

/** One value as it was typed. Nothing at all means that there is none. */
export function readHeaderValue<Key extends keyof LevelHeader>(key: Key, text: string): LevelHeader[Key] {
  return text.trim() === "" ? undefined : READERS[key](text);
}

function readProse(what: string, text: string): string | undefined {
  // Normalising can lengthen a text, and what passes here must pass again when it is read back from a run file.
  const prose = plainText(text.trim().slice(0, 4 * MAX_TEXT))
    .normalize()
    .trim();
  if (prose.length > MAX_TEXT) throw new Problem(`a ${what} can have at most ${MAX_TEXT} characters`);
  return prose || undefined;
}
