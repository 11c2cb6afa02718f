import type { Command } from "../game/commands.js";
import type { GameEvent } from "../game/events/events.js";
import type { Kit } from "../game/kit.js";
import { formatLevel } from "../maps/level-file.js";
import { type Floor, type Run, type RunOptions, type Standing, standingOf } from "./run.js";

// The lines of a run file, which docs/replays.md describes.

export const FORMAT = "dogstar-run";
export const FORMAT_VERSION = 2;
export const MAX_RUN_MEGABYTES = 256;

export interface FloorEntry {
  floor: number;
  bones: number;
  fish: number;
  kit: Kit;
  /** The text of a level file. */
  level: string;
}

export interface TurnEntry {
  turn: number;
  command: Command;
  events: GameEvent[];
  /** Lets a list of runs read only the last line of each, and shows up damage to the lines before. */
  after: Standing;
}

export function headerLine(options: RunOptions): string {
  return JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...options });
}

/** The line with which a run in an older format goes on in today's. */
export const VERSION_LINE = JSON.stringify({ format: FORMAT, version: FORMAT_VERSION });

export function floorLine({ depth, bones, fish, kit, level }: Floor): string {
  return JSON.stringify({ floor: depth, bones, fish, kit, level: formatLevel(level) } satisfies FloorEntry);
}

/** `run` is as the turn left it. */
export function turnLine(run: Run, command: Command, events: GameEvent[]): string {
  return JSON.stringify({ turn: run.turn, command, events, after: standingOf(run) } satisfies TurnEntry);
}
