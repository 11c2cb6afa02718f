import { isUtf8 } from "node:buffer";
import { apply, flawIn } from "../game/events/events.js";
import { stillWorking } from "../game/work.js";
import { readBytes } from "../input/files.js";
import { orProblem, Problem } from "../input/problem.js";
import { parseLevel, playable } from "../maps/level-file.js";
import { type FloorEntry, FORMAT_VERSION, MAX_RUN_MEGABYTES, type TurnEntry, turnLine } from "./entries.js";
import { checkEntry, checkHeader, isFiller, jsonOn, versionOn } from "./format.js";
import { impliedInFormat1, reshapeFormat1 } from "./format-1.js";
import { afterTurn, isOnStairs, type RunOptions, type Standing, standingOf } from "./run.js";
import { Timeline } from "./timeline.js";

const NEWLINE = 10;

export interface OpenedRun {
  /** Everything before any damage. */
  timeline: Timeline;
  /** What is wrong with the file, if anything. A torn last line is no damage: that turn was never shown. */
  damage?: Problem;
  /** The file without its torn line, if it has one. */
  whole: Buffer;
  /** The format of its last line. */
  version: number;
}

/** Reads and checks a run file, and never changes it. Throws if not even its start can be shown. */
export function readRun(file: string): OpenedRun {
  const bytes = readBytes(file, "a run file", MAX_RUN_MEGABYTES);
  const reader = new Reader();
  let damage: Problem | undefined;
  let start = 0;
  for (let number = 1; start < bytes.length && !damage; number++) {
    const newline = bytes.indexOf(NEWLINE, start);
    const end = newline < 0 ? bytes.length : newline + 1;
    // `trim` takes a byte-order mark too.
    const line = bytes[start] === NEWLINE ? "" : bytes.toString("utf8", start, end).trim();
    if (newline < 0 ? line !== "" : !isFiller(line)) {
      const json = jsonOn(line);
      if (json === undefined && newline < 0 && reader.timeline) break;
      const garbled = line.includes("\ufffd") && !isUtf8(bytes.subarray(start, end));
      const fault = garbled ? new Problem("this is not UTF-8 text") : orProblem(() => reader.take(json, line));
      if (fault) damage = new Problem(`${file}: line ${number} cannot be read: ${fault.message}`);
    }
    stillWorking(end - start);
    start = end;
  }
  const timeline = reader.timeline;
  if (!timeline) throw damage ?? new Problem(`${file}: this is not a dogstar run file: it holds no floor`);
  // A damaged turn may have been half applied.
  timeline.last = timeline.at(timeline.turns);
  return { timeline, damage, whole: bytes.subarray(0, start), version: reader.version };
}

/** Like `readRun`, but damage anywhere is an error. */
export function readWholeRun(file: string): OpenedRun {
  const opened = readRun(file);
  if (opened.damage) throw opened.damage;
  return opened;
}

/** Builds a timeline from lines that may be damaged. */
class Reader {
  timeline?: Timeline;
  version = FORMAT_VERSION;
  private options?: RunOptions;

  take(json: unknown, line: string): undefined {
    const version = versionOn(json);
    this.version = version ?? this.version;
    if (!this.options || version !== undefined) {
      this.options ??= checkHeader(json);
      return;
    }
    if (this.version === 1) reshapeFormat1(json);
    const entry = checkEntry(json);
    if ("floor" in entry) this.takeFloor(this.options, entry);
    else this.takeTurn(entry, line);
  }

  private takeFloor(options: RunOptions, { floor: depth, level, ...held }: FloorEntry): void {
    const run = this.timeline?.last;
    const due = run ? isOnStairs(run) && depth === run.depth + 1 : depth === options.firstFloor;
    if (!due) throw new Problem(`floor ${depth} is out of place`);
    const floor = { depth, ...held, level: playable(parseLevel(level, "its level"), "its level") };
    if (this.timeline) this.timeline.addFloor(floor);
    else this.timeline = new Timeline(options, floor);
  }

  private takeTurn({ turn, command, events, after }: TurnEntry, line: string): void {
    const { timeline } = this;
    const isPick = command[0] === "pick";
    if (!timeline || (isPick ? !timeline.last.game.offers : timeline.last.game.outcome !== "playing"))
      throw new Problem(`turn ${turn} comes when ${isPick ? "nothing is on offer" : "no floor is in play"}`);
    if (turn !== timeline.turns + 1) throw new Problem(`expected turn ${timeline.turns + 1}, but found turn ${turn}`);
    const { game } = timeline.last;
    const applied = events.flatMap((event) => {
      const flaw = flawIn(game, event);
      if (flaw) throw new Problem(`a "${event[0]}" event ${flaw}`);
      apply(game, event);
      const implied = this.version === 1 && impliedInFormat1(game, event);
      if (implied) apply(game, implied);
      return implied ? [event, implied] : [event];
    });
    const run = afterTurn(timeline.last, game, after);
    const standing = standingOf(run);
    const wrong = (Object.keys(standing) as (keyof Standing)[]).find((key) => standing[key] !== after[key]);
    if (wrong) throw new Problem(`its events give ${wrong} ${standing[wrong]}, but it says ${after[wrong]}`);
    timeline.addTurn(this.version === FORMAT_VERSION ? line : turnLine(run, command, applied), applied, run);
  }
}
