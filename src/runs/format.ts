import * as v from "valibot";
import type { Command } from "../game/commands.js";
import { DIRECTIONS } from "../game/compass.js";
import { BREED_NAMES } from "../game/content/breeds.js";
import { CHARM_NAMES } from "../game/content/charms.js";
import { DIFFICULTY_NAMES } from "../game/content/rules.js";
import { WALKERS } from "../game/content/terrain.js";
import { PATCH_KINDS, TRICK_NAMES } from "../game/content/tricks.js";
import type { FieldName, FieldTypes } from "../game/events/definition.js";
import { EVENTS, type GameEvent } from "../game/events/events.js";
import { PICK_NAMES } from "../game/kit.js";
import { OUTCOMES } from "../game/state.js";
import { plainText, quoted } from "../input/plain-text.js";
import { Problem } from "../input/problem.js";
import { type FloorEntry, FORMAT, FORMAT_VERSION, type TurnEntry } from "./entries.js";
import type { RunOptions } from "./run.js";

// The checks on the lines of a run file. They know the format, and nothing of today's rules, so that a change to a
// number in the rules can never make a stored run unreadable.

const atLeast = (low: number, test = Number.isFinite): v.GenericSchema<number> =>
  v.custom<number>(
    (value) => test(value) && (value as number) >= low && (value as number) <= 1e15,
    ({ received }) =>
      `expected a ${test === Number.isFinite ? "" : "whole "}number from ${low} to 1e15, not ${received}`,
  );

const count = atLeast(0, Number.isInteger);
const ordinal = atLeast(1, Number.isInteger);
const bones = v.pipe(count, v.maxValue(1000));
const weight = atLeast(0);
const mountainCost = atLeast(1e-6);
const direction = v.picklist(DIRECTIONS);
const text = v.pipe(v.string(), v.maxLength(1000), v.transform(plainText));
const breed = v.picklist(BREED_NAMES);
const trick = v.picklist(TRICK_NAMES);
const pick = v.picklist(PICK_NAMES);
const kit = v.object({
  tricks: v.array(v.object({ name: trick, charges: bones })),
  charms: v.array(v.picklist(CHARM_NAMES)),
});
// Format 1 had no fish, tricks, charms or offers.
const fish = v.optional(count, 0);
const tuning = v.object({ weight: v.record(breed, weight), mountainCost: v.record(breed, mountainCost) });

const FIELDS: { [Name in FieldName]: v.GenericSchema<FieldTypes[Name]> } = {
  count,
  amount: atLeast(0),
  coordinate: count,
  tiles: v.array(v.strictTuple([count, count])),
  trick,
  patch: v.picklist(PATCH_KINDS),
  pick,
  picks: v.array(pick),
  dog: count,
  direction,
  route: v.pipe(v.string(), v.regex(/^[nesw]*$/, "expected a route of n, e, s and w")),
  tuning,
  mind: v.object({ weight, mountainCost, walker: v.optional(v.picklist(WALKERS)), limit: v.optional(count) }),
};

/** Checks a tuple by the name in its first place. A union would try each in turn, and runs have a million events. */
function tagged<Tuple>(what: string, fields: Record<string, readonly v.GenericSchema[]>): v.GenericSchema<Tuple> {
  const tuples = new Map(Object.entries(fields).map(([tag, rest]) => [tag, v.strictTuple([v.string(), ...rest])]));
  const unknown = v.never(`unknown ${what}`);
  const schema: v.GenericSchema = v.lazy((input) => (Array.isArray(input) && tuples.get(input[0])) || unknown);
  return schema as v.GenericSchema<Tuple>;
}

const COMMAND_FIELDS: Record<Command[0], v.GenericSchema[]> = {
  step: [direction],
  wait: [],
  throw: [direction],
  trick: [trick, v.nullable(direction)],
  pick: [count],
  tune: [tuning],
};
const command = tagged<Command>("command", COMMAND_FIELDS);
const event = tagged<GameEvent>(
  "event",
  Object.fromEntries(Object.entries(EVENTS).map(([name, { fields }]) => [name, fields.map((field) => FIELDS[field])])),
);

const stamp = v.object({ format: v.literal(FORMAT), version: ordinal });

const options = v.object({
  rules: ordinal,
  started: v.pipe(v.string(), v.isoTimestamp()),
  seed: text,
  level: v.nullable(text),
  firstFloor: ordinal,
  lastFloor: ordinal,
  difficulty: v.picklist(DIFFICULTY_NAMES),
  tuning,
  tuned: v.boolean(),
  practice: v.boolean(),
  tricks: v.optional(v.array(trick)),
  charms: v.optional(v.array(v.picklist(CHARM_NAMES))),
});

const floor = v.object({
  floor: ordinal,
  bones,
  fish,
  kit: v.optional(kit, { tricks: [], charms: [] }),
  level: v.string(),
});

const ending = v.object({
  turn: ordinal,
  after: v.object({
    depth: ordinal,
    tick: count,
    bones,
    fish,
    outcome: v.picklist(OUTCOMES),
    choosing: v.optional(v.boolean(), false),
    retuned: v.boolean(),
    // Format 1 had only rules 1.
    rules: v.optional(ordinal, 1),
  }),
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

/** The format that the lines after this one are in, if this one says. The first line does, and a later one may. */
export function versionOn(json: unknown): number | undefined {
  if (!v.is(stamp, json)) return undefined;
  if (json.version <= FORMAT_VERSION) return json.version;
  throw new Problem(`this run is from a newer release (format version ${json.version}); upgrade dogstar to open it`);
}

export function checkHeader(json: unknown): RunOptions {
  if (versionOn(json) === undefined) throw new Problem("this is not a dogstar run file");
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
