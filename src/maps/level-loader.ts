import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { bareDraft, type LevelDraft } from "../game/level.js";
import { readText } from "../input/files.js";
import { plainText } from "../input/plain-text.js";
import { attempt, Problem } from "../input/problem.js";
import { suggestion } from "../input/values.js";
import { parseLevel } from "./level-file.js";
import { MAX_LEVEL_MEGABYTES } from "./limits.js";
import { isMovingAiMap, parseMovingAiMap } from "./moving-ai.js";

export const CSV_FILE = /\.[ct]sv$/i;
export const TILED_FILE = /\.(tmx|tmj|json)$/i;

const SHIPPED = fileURLToPath(new URL("../../levels", import.meta.url));

/** The names of the levels that come with the game: the lessons in order, then the rest. */
export function shippedLevels(): string[] {
  const names = readdirSync(SHIPPED)
    .filter((file) => file.endsWith(".txt"))
    .map((file) => basename(file, ".txt"))
    .sort();
  return names.sort((a, b) => lessonNumber(a) - lessonNumber(b));
}

/** A level that is not a lesson comes after them all. */
function lessonNumber(name: string): number {
  return Number(/^lesson-(\d+)/.exec(name)?.[1] ?? Number.MAX_SAFE_INTEGER);
}

export function loadShipped(name: string): LevelDraft {
  return loadLevel(join(SHIPPED, `${name}.txt`));
}

/** Loads a level file or a Moving AI map by its path, or a shipped level by its name. */
export function findLevel(level: string): LevelDraft {
  return loadLevel(findLevelFile(level));
}

/** The file that a path or the name of a shipped level stands for. */
export function findLevelFile(level: string): string {
  const found = attempt(`read ${level}`, () => statSync(level, { throwIfNoEntry: false }));
  if (found && !found.isDirectory()) return level;
  const name = shippedName(level);
  if (name) return join(SHIPPED, `${name}.txt`);
  if (found) throw new Problem(`${level} is a folder, not a level`);
  throw new Problem(`${level}: no such file or level. ${suggestion(basename(level, ".txt"), shippedLevels())}`);
}

export function loadLevel(file: string): LevelDraft {
  return parseLevelOrMap(readLevelText(file), file);
}

export function readLevelText(file: string): string {
  if (CSV_FILE.test(file) || TILED_FILE.test(file)) {
    const kind = CSV_FILE.test(file) ? "a grid of numbers" : "a Tiled map";
    throw new Problem(`${file} is ${kind}, not a level: it is for dogstar path, sweep or lab`);
  }
  if (/\.ts[xj]$/i.test(file)) throw new Problem(`${file} is a Tiled tileset: give the map that uses it`);
  if (/\.scen$/i.test(file)) throw new Problem(`${file} is a scenario file, not a level: it is for dogstar sweep`);
  if (/\.jsonl$/i.test(file)) throw new Problem(`${file} is a run, not a level: it is for dogstar replay or resume`);
  return readText(file, "a level file", MAX_LEVEL_MEGABYTES);
}

export function parseLevelOrMap(text: string, file: string): LevelDraft {
  return isMovingAiMap(text) ? bareDraft(parseMovingAiMap(text, file)) : parseLevel(text, file);
}

/** What to call a level: a shipped one by its name, and any other by its file's. */
export function nameOf(level: string): string {
  return (!existsSync(level) && shippedName(level)) || plainText(basename(level));
}

function shippedName(typed: string): string | undefined {
  const name = typed
    .trim()
    .toLowerCase()
    .replace(/\.txt$/, "");
  return shippedLevels().find((each) => each === name);
}
