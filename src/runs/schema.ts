import * as v from "valibot";
import { MAX_DOGS, MAX_SIDE } from "../dungeon/limits.js";
import { HUNTERS } from "../game/breeds.js";
import type { Command } from "../game/commands.js";
import { DIRECTIONS } from "../game/compass.js";
import type { GameEvent } from "../game/events.js";
import { DIFFICULTY_NAMES, FLOORS, MAX_BONES } from "../game/rules.js";
import { OUTCOMES } from "../game/state.js";
import { RANGES } from "../game/tuning.js";
import { plainText, quoted } from "../input/plain-text.js";
import { Problem } from "../input/problem.js";
import { type FloorEntry, FORMAT, FORMAT_VERSION, type TurnEntry } from "./entries.js";
import type { RunOptions } from "./run.js";

const between = (low: number, high: number, test = Number.isFinite): v.GenericSchema<number> =>
  v.custom<number>(
    (value) => test(value) && (value as number) >= low && (value as number) <= high,
    ({ received }) =>
      `expected a ${test === Number.isFinite ? "" : "whole "}number from ${low} to ${high}, not ${received}`,
  );
const whole = (low: number, high = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  between(low, high, Number.isInteger);

const count = whole(0);
const depth = whole(1, FLOORS);
const bones = whole(0, MAX_BONES);
const dog = whole(0, MAX_DOGS - 1);
const place = whole(0, MAX_SIDE - 1);
const weight = between(...RANGES.weight);
const mountainCost = between(...RANGES.mountainCost);
const direction = v.picklist(DIRECTIONS);
const route = v.pipe(v.string(), v.regex(/^[nesw]*$/, "expected a route of n, e, s and w"));
const text = v.pipe(v.string(), v.maxLength(1000), v.transform(plainText));
const breed = v.picklist(HUNTERS);
const tuning = v.object({ weight: v.record(breed, weight), mountainCost: v.record(breed, mountainCost) });

/** Checks a tuple by the name in its first place. A union would try each in turn, and runs have a million events. */
function tagged<Tuple extends [string, ...unknown[]]>(
  what: string,
  fields: Record<Tuple[0], v.GenericSchema[]>,
): v.GenericSchema<Tuple> {
  const tuples = new Map(
    Object.entries<v.GenericSchema[]>(fields).map(([tag, rest]) => [tag, v.strictTuple([v.string(), ...rest])]),
  );
  const unknown = v.never(`unknown ${what}`);
  const schema: v.GenericSchema = v.lazy((input) => (Array.isArray(input) && tuples.get(input[0])) || unknown);
  return schema as v.GenericSchema<Tuple>;
}

const command = tagged<Command>("command", { step: [direction], wait: [], throw: [direction], tune: [tuning] });

const event = tagged<GameEvent>("event", {
  tick: [],
  walk: [direction],
  bone: [],
  loot: [],
  throw: [place, place],
  escape: [],
  alarm: [count],
  tune: [tuning],
  wake: [dog],
  spot: [dog],
  lose: [dog],
  learn: [dog],
  lure: [dog, place, place],
  search: [dog, place, place, weight, mountainCost, count, count, route],
  patrol: [dog, route],
  step: [dog],
  shove: [dog, direction],
  pay: [dog],
  sniff: [dog, count],
  eat: [dog, count],
  bite: [dog],
  leave: [dog],
  catch: [dog],
});

const stamp = v.object({ format: v.literal(FORMAT), version: whole(1) });

const options = v.object({
  rules: whole(1),
  started: v.pipe(v.string(), v.isoTimestamp()),
  seed: text,
  level: v.nullable(text),
  firstFloor: depth,
  lastFloor: depth,
  difficulty: v.picklist(DIFFICULTY_NAMES),
  tuning,
  tuned: v.boolean(),
  practice: v.boolean(),
});

const floor = v.object({ floor: depth, bones, level: v.string() });

const ending = v.object({
  turn: whole(1),
  after: v.object({ depth, tick: count, bones, outcome: v.picklist(OUTCOMES), retuned: v.boolean() }),
});

const turn = v.object({ ...ending.entries, command, events: v.array(event) });

/** Whether a trimmed line means nothing. A lone brace is a torn line that version 0.1.0 left in the file. */
export function isFiller(line: string): boolean {
  return line === "" || line === "{";
}

/** The value on a line, or `undefined` if the line is not whole JSON. */
export function jsonOn(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

export function checkHeader(json: unknown): RunOptions {
  if (!v.is(stamp, json)) throw new Problem("this is not a dogstar run file");
  if (json.version > FORMAT_VERSION) {
    throw new Problem(`this run is from a newer release (format version ${json.version}); upgrade dogstar to open it`);
  }
  return checked(options, json);
}

export function checkEntry(json: unknown): FloorEntry | TurnEntry {
  return isFloor(json) ? checked(floor, json) : checked(turn, json);
}

/** Like `checkEntry`, but of a turn it checks only how it left the run. */
export function checkEnding(json: unknown): FloorEntry | Pick<TurnEntry, "turn" | "after"> {
  return isFloor(json) ? checked(floor, json) : checked(ending, json);
}

function isFloor(json: unknown): boolean {
  if (typeof json !== "object" || json === null) throw new Problem("it is not a whole JSON object");
  return "floor" in json;
}

function checked<Value>(schema: v.GenericSchema<unknown, Value>, json: unknown): Value {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Problem(`bad ${quoted(v.getDotPath(issue) ?? "line")}: ${issue.message.slice(0, 160)}`);
}
