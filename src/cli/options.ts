import { Command, Option } from "commander";
import { HUNTERS } from "../game/content/breeds.js";
import { DIFFICULTY_NAMES, FLOORS } from "../game/content/rules.js";
import { DIALS, type Dial, mergedTuning, RANGES, setting, type Tuning, UNTUNED } from "../game/tuning.js";
import { quoted } from "../input/plain-text.js";
import { Problem } from "../input/problem.js";
import { readCharms, readChoice, readNumber, readPoint, readSeed, readTricks, readWhole } from "../input/values.js";
import { type MapOptions, readCostTable } from "../maps/map-loader.js";
import { MAX_SEEDS, oneSeed, type Seeds, seedRange } from "../measure/seeds.js";
import type { RunRequest } from "../runs/requests.js";
import { DIAL_OPTIONS } from "../runs/sharing.js";
import type { Diagonals } from "../search/index.js";

// The options that more than one command takes.

const MOST_IN_A_LIST = 50;
const DIAGONALS: readonly Diagonals[] = ["never", "no-corners", "one-corner", "always"];

const ABOUT: Record<Dial, string> = {
  weight: "heuristic weight",
  mountainCost: "what the planner believes a mountain costs",
};

export function defineCommand(
  usage: string,
  description: string,
  examples: readonly string[],
  options: readonly Option[],
): Command {
  const [name, argument] = usage.split(" ");
  const command = new Command(name).description(description);
  if (argument) command.argument(argument);
  for (const option of options) command.addOption(option);
  return command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  dogstar ${example}`).join("\n")}`);
}

/** An option with a value, read by `read`, which is told the option's name. */
export function valued<Value>(
  flags: string,
  description: string,
  read: (name: string, text: string, before?: Value) => Value,
): Option {
  return new Option(flags, description).argParser((text: string, before?: Value) =>
    read(flags.split(" ")[0], text, before),
  );
}

export const seed = (): Option =>
  valued("--seed <text>", "any text; the same seed gives the same floors", (_, text) => readSeed(text));

export const depth = (about = `which floor, 1 to ${FLOORS}`): Option =>
  valued("--depth <n>", about, (name, text) => readWhole(name, text, 1, FLOORS)).default(1);

export const difficulty = (): Option =>
  valued("--difficulty <level>", `how hard the dogs are: ${DIFFICULTY_NAMES.join(", ")}`, (_, text) =>
    readChoice("difficulty", text, DIFFICULTY_NAMES),
  ).default("normal");

/** `--tricks` and `--charms`. */
export const kit = (): Option[] => [
  valued(
    "--tricks <list>",
    "start with these, or none, in place of the whistle; a repeat is another charge",
    (_, text) => readTricks(text),
  ),
  valued("--charms <list>", "start with these", (_, text) => readCharms(text)),
];

export type KitOptions = Pick<RunRequest, "tricks" | "charms">;

/** How `path`, `sweep` and `lab` read and search a map. */
export const map = (): Option[] => [
  valued("--costs <list>", "the cost of each value in the map, such as 30=1,10=3,7=wall,other=1", (_, text) =>
    readCostTable(text),
  ),
  valued("--diagonals <rule>", `diagonal steps: ${DIAGONALS.join(", ")}`, (_, text) =>
    readChoice("rule for diagonals", text, DIAGONALS),
  ),
  new Option("--layer <name>", "one Tiled layer (default: the topmost visible tile of each cell)"),
];

export type MapChoice = MapOptions & { diagonals?: Diagonals };

export const json = (): Option => new Option("--json", "print one JSON value, and nothing else");

export const csv = (): Option => new Option("--csv", "print CSV").conflicts("json");

export const ascii = (): Option => new Option("--ascii", "draw with ASCII alone");

export const saves = (): Option =>
  new Option("--saves <dir>", "where runs are kept (default: your data folder)").env("DOGSTAR_SAVES");

export const keys = (): Option =>
  new Option("--keys <text>", "apply these keys with no terminal, and print the last frame");

export const jobs = (): Option =>
  valued("--jobs <n>", "the most threads to use (default: all cores)", (name, text) => readWhole(name, text, 1, 256));

export const point = (flag: string, about: string): Option => valued(`${flag} <x,y>`, about, readPoint);

export const seeds = (usual: string): Option =>
  valued("--seeds <a..b>", `the seeds A to B (default: ${usual})`, readSeeds).conflicts("seed");

/** What `--seeds` or `--seed` give, or else the seeds from 1 to `usual`. */
export function seedsFrom({ seeds, seed }: { seeds?: Seeds; seed?: string }, usual: number): Seeds {
  return seeds ?? (seed === undefined ? seedRange(1, usual) : oneSeed(seed));
}

/** What a tuning option has gathered: its value for all dogs, and those for single breeds, which win. */
interface Dialled {
  all: number | undefined;
  named?: Tuning | undefined;
}

export type TuningOptions = Partial<Record<Dial, Dialled>>;

/** `--weight W` and `--weight BREED=W`, as often as wanted, and the same for `--mountain-cost`. */
export const tuning = (): Option[] =>
  DIALS.map((dial) => {
    const about = `${ABOUT[dial]}, ${RANGES[dial].join(" to ")}, for all dogs or one breed`;
    return valued<Dialled>(`${DIAL_OPTIONS[dial]} <[breed=]n>`, about, (name, text, before) => {
      const { all, named = UNTUNED } = before ?? {};
      const equals = text.indexOf("=");
      const value = readNumber(name, text.slice(equals + 1), ...RANGES[dial]);
      if (equals < 0) return { all: value, named };
      const breed = readChoice("breed to tune", text.slice(0, equals), HUNTERS);
      return {
        all,
        named: mergedTuning(
          named,
          setting(dial, () => value, [breed]),
        ),
      };
    });
  });

export function tuningFrom(options: TuningOptions): Tuning {
  return DIALS.map((dial) => {
    const { all, named = UNTUNED } = options[dial] ?? {};
    return all === undefined
      ? named
      : mergedTuning(
          setting(dial, () => all),
          named,
        );
  }).reduce(mergedTuning);
}

/** One number for a dial, where there are no breeds. */
export const dial = (which: Dial, usual?: number): Option =>
  valued(`${DIAL_OPTIONS[which]} <n>`, `${ABOUT[which]}, ${RANGES[which].join(" to ")}`, (name, text) =>
    readNumber(name, text, ...RANGES[which]),
  ).default(usual);

export const dialList = (which: Dial, about: string): Option =>
  valued(`${DIAL_OPTIONS[which]}s <list>`, about, (name, text) => {
    const values = text.split(",").map((item) => readNumber(`each of ${name}`, item, ...RANGES[which]));
    if (values.length > MOST_IN_A_LIST) throw new Problem(`${name} can list at most ${MOST_IN_A_LIST} values`);
    return values;
  });

/** A list, where there are no breeds, so that the option for a single value can stand for a list of one. */
export const dialListOrOne = (which: Dial, about: string): Option[] => [
  dialList(which, about),
  dial(which).hideHelp().conflicts(`${which}s`),
];

export type ListOptions = Partial<Record<Dial, number> & Record<`${Dial}s`, number[]>>;

export function listFrom(options: ListOptions, which: Dial): number[] | undefined {
  const one = options[which];
  return one === undefined ? options[`${which}s`] : [one];
}

function readSeeds(name: string, text: string): Seeds {
  const match = /^\s*(\d+)\s*(?:\.\.\s*(\d+)\s*)?$/.exec(text);
  const [first, last] = match ? [Number(match[1]), Number(match[2] ?? match[1])] : [];
  if (first === undefined || last === undefined || last < first) {
    throw new Problem(`${name} must be a range of whole numbers that counts up, such as 1..100, not ${quoted(text)}`);
  }
  if (last - first >= MAX_SEEDS) throw new Problem(`${name} can cover at most a million (${MAX_SEEDS}) seeds`);
  if (!Number.isSafeInteger(last)) throw new Problem(`${name} can go no higher than ${Number.MAX_SAFE_INTEGER}`);
  return seedRange(first, last);
}
