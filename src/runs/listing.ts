import { existsSync, fstatSync, readdirSync, readSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { MEGABYTE, withFile } from "../input/files.js";
import { attempt, orProblem, Problem } from "../input/problem.js";
import { MAX_RUN_MEGABYTES } from "./entries.js";
import { checkEnding, checkHeader, isFiller, jsonOn, versionOn } from "./format.js";
import type { RunOptions, Standing } from "./run.js";
import { hasSaveName, RUN_EXTENSION, shortName } from "./saves.js";

const EXAMPLES = fileURLToPath(new URL("../../saves/examples", import.meta.url));

/** Enough for the first line and the last of an ordinary run. */
const FIRST_READ = 2048;

/** What even a badly damaged run is likely to show at one end or the other. */
const SIGNS_OF_A_RUN = /"dogstar-run"|"turn":\d+,"command"|"floor":\d+,"bones"/;

const UNPLAYED = { turn: 0, tick: 0, outcome: "playing", choosing: false, retuned: false } as const;

export interface Summary extends Standing {
  options: RunOptions;
  turn: number;
}

/** A file in the saves folder. */
export interface Saved {
  file: string;
  changed: number;
  summary: Summary | Problem;
}

/** The runs in a folder, latest first. It reads only the two ends of each, so their length costs nothing. */
export function listRuns(folder: string): Saved[] {
  return readFolder(folder).runs;
}

/** The runs, and the other files that are named like one. Hidden files, folders and pipes are neither. */
export function readFolder(folder: string): { runs: Saved[]; others: Saved[] } {
  const names = existsSync(folder) ? attempt(`read ${folder}`, () => readdirSync(folder)) : [];
  const files = names
    .filter((name) => name.toLowerCase().endsWith(RUN_EXTENSION) && !name.startsWith("."))
    .map((name) => join(folder, name))
    .filter((file) => existsSync(file) && statSync(file, { throwIfNoEntry: false })?.isFile())
    .map(summariseFile)
    .sort((a, b) => b.changed - a.changed || (a.file < b.file ? 1 : -1));
  return { runs: files.filter(({ isRun }) => isRun), others: files.filter(({ isRun }) => !isRun) };
}

export function exampleRuns(): Saved[] {
  return listRuns(EXAMPLES);
}

/** The latest run that is not known to be over. One that cannot be read counts, so that it is reported, not passed over. */
export function latestUnfinished(runs: readonly Saved[]): Saved | undefined {
  return runs.find(({ summary }) => summary instanceof Problem || summary.outcome === "playing");
}

/** Finds a run by its path, or by its name in the saves folder or among the examples. */
export function findRun(run: string, saves: string): string {
  const called = ({ file }: Saved): boolean =>
    [shortName(file), basename(file), basename(file, RUN_EXTENSION)].includes(run);
  const file = existsSync(run) ? run : (listRuns(saves).find(called) ?? exampleRuns().find(called))?.file;
  if (!file) throw new Problem(`no such run: ${run}. "dogstar runs" lists them; "win" and "loss" come with the game`);
  return file;
}

function summariseFile(file: string): Saved & { isRun: boolean } {
  let changed = 0;
  let isRun = true;
  const glance = (descriptor: number): Summary => {
    const { size, mtimeMs } = fstatSync(descriptor);
    changed = mtimeMs;
    for (let reach = FIRST_READ; reach < MAX_RUN_MEGABYTES * MEGABYTE; reach *= 16) {
      const head = textAt(descriptor, 0, Math.min(reach, size));
      const tail = size <= reach ? head : textAt(descriptor, size - reach, reach).replace(/^.*/, "");
      if (reach === FIRST_READ) isRun = hasSaveName(file) || SIGNS_OF_A_RUN.test(head + tail);
      if (!isRun) throw new Problem("this is not a dogstar run file");
      const summary = summarise(head, tail, size <= reach);
      if (summary) return summary;
    }
    throw new Problem("its lines are too long");
  };
  const summary = orProblem(() => withFile(file, glance));
  return { file, changed, summary, isRun };
}

/** Gives nothing if it needs to see more. Where `tail` is not the whole file, it starts at the start of a line. */
function summarise(head: string, tail: string, whole: boolean): Summary | undefined {
  const first = head.trimStart().split("\n", 2);
  if (first.length < 2 && !whole) return undefined;
  const options = checkHeader(jsonOn(first[0]));
  const lines = tail.split("\n");
  let arrival: { depth: number; bones: number; fish: number } | undefined;
  for (let i = lines.length - 1; i >= 0; i--) {
    const line = lines[i].trim();
    const json = line === "" ? undefined : jsonOn(line);
    const torn = json === undefined && i === lines.length - 1;
    if (isFiller(line) || torn) continue;
    if (arrival && line === first[0].trim()) return { options, ...UNPLAYED, rules: options.rules, ...arrival };
    if (versionOn(json) !== undefined) continue;
    const entry = checkEnding(json);
    if ("turn" in entry) return { options, turn: entry.turn, ...entry.after, ...arrival };
    arrival = { depth: entry.floor, bones: entry.bones, fish: entry.fish };
  }
  if (whole) throw new Problem("it holds no floor");
  return undefined;
}

function textAt(descriptor: number, position: number, length: number): string {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.toString("utf8", 0, readSync(descriptor, bytes, 0, length, position));
}
