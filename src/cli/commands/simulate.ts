import { Option } from "commander";
import { BOT_NAMES, type BotName } from "../../bots/bots.js";
import { type Difficulty, FLOOR_PLANS } from "../../game/content/rules.js";
import type { Dial, Tuning } from "../../game/tuning.js";
import { counted } from "../../game/words.js";
import { Problem } from "../../input/problem.js";
import { readChoice } from "../../input/values.js";
import { formatLevel } from "../../maps/level-file.js";
import { findLevel, nameOf } from "../../maps/level-loader.js";
import type { Seeds } from "../../measure/seeds.js";
import { type Score, simulate } from "../../measure/simulate.js";
import { tuningOptions } from "../../runs/sharing.js";
import { toAscii } from "../../tui/drawing/display.js";
import { percent } from "../../tui/drawing/words.js";
import * as option from "../options.js";
import { print, printCsv, printJson } from "../output.js";
import { type Column, tableRows } from "../table.js";
import { threadOptions } from "../threads.js";

interface Options extends option.TuningOptions, option.KitOptions {
  runs?: boolean;
  bot?: BotName[];
  seed?: string;
  seeds?: Seeds;
  depth: number;
  difficulty: Difficulty;
  weights?: number[];
  mountainCosts?: number[];
  jobs?: number;
  ascii?: boolean;
  json?: boolean;
  csv?: boolean;
}

/** A `null` setting is the breeds' own, or whatever was given for single breeds. */
interface Row extends Score, Record<Dial, number | null> {
  bot: BotName;
}

const USUAL_GAMES = 100;
/** With the usual seeds, games that are slow to play are fewer: about half a minute of work in all. */
const USUAL_BUDGET = 1_000_000_000;
const BAR_WIDTH = 10;

const COLUMNS: Column<Row>[] = [
  ["bot", (row) => row.bot, "left"],
  ["weight", (row) => row.weight ?? "own"],
  ["mountain", (row) => row.mountainCost ?? "own"],
  ["won", (row) => percent(row.winRate)],
  ["unfinished", (row) => row.unfinished],
  ["95% interval", (row) => `${percent(row.low)} to ${percent(row.high)}`],
  ["thinking", (row) => percent(row.thinkingShare)],
  ["", (row) => "█".repeat(Math.round(row.winRate * BAR_WIDTH)).padEnd(BAR_WIDTH, "·"), "left"],
];

const LOSS_COLUMNS: Column<Row>[] = [
  ...COLUMNS.slice(0, 2),
  ...FLOOR_PLANS.map((_, i): Column<Row> => [`${i + 1}`.padStart(3), (row) => row.lostOn?.[i] ?? 0]),
];

const EXAMPLES = [
  "simulate --runs --bot casual",
  "simulate --bot naive --seeds 1..200",
  "simulate --bot hoarder --depth 4 --weights 0,1,10 --csv",
];

export const command = option
  .defineCommand("simulate [level]", "Have bots play many games, and give their win rates", EXAMPLES, [
    option.valued<BotName[]>(
      "--bot <name>",
      `${BOT_NAMES.join(", ")}; may be repeated (default: all)`,
      (_, text, before = []) => [...before, ...text.split(",").map((name) => readChoice("bot", name, BOT_NAMES))],
    ),
    option.seeds(`1..${USUAL_GAMES}`),
    option.seed(),
    option.depth(),
    new Option("--runs", "play whole runs, with picks made at random"),
    ...option.kit(),
    option.dialList("weight", "weights to try for the whole pack (default: the breeds' own)"),
    option.dialList("mountainCost", "believed mountain costs to try with each"),
    ...option.tuning(),
    option.difficulty(),
    option.jobs(),
    option.ascii(),
    option.json(),
    option.csv(),
  ])
  .action(async (level: string | undefined, options: Options) => {
    const { depth, difficulty, tricks, charms, runs: wholeRuns = false } = options;
    if (wholeRuns && level !== undefined)
      throw new Problem("--runs is for generated floors, so it cannot go with a level");
    const seeds = option.seedsFrom(options, USUAL_GAMES);
    const draft = level === undefined ? undefined : findLevel(level);
    const only = draft && { name: level ?? "", text: formatLevel(draft), tiles: draft.terrain.kinds.length };
    const budget = options.seeds ? Infinity : USUAL_BUDGET / (only ? 3 : 1);
    if (
      (options.weights && options.weight?.all !== undefined) ||
      (options.mountainCosts && options.mountainCost?.all !== undefined)
    ) {
      throw new Problem("give the pack a list of settings or a single one, not both");
    }
    const tuningAt = ({ weight, mountainCost }: Record<Dial, number | null>): Tuning =>
      option.tuningFrom({
        weight: { ...options.weight, all: weight ?? undefined },
        mountainCost: { ...options.mountainCost, all: mountainCost ?? undefined },
      });
    const cases = (options.bot ?? BOT_NAMES).flatMap((bot) =>
      (options.mountainCosts ?? [options.mountainCost?.all ?? null]).flatMap((mountainCost) =>
        (options.weights ?? [options.weight?.all ?? null]).map((weight) => ({ bot, weight, mountainCost })),
      ),
    );
    const matches = cases.map((each) => ({ bot: each.bot, tuning: tuningAt(each) }));
    const scores = await simulate(
      { matches, depth, difficulty, tricks, charms, wholeRuns, only, budget },
      seeds,
      threadOptions(options.jobs),
    );
    const rows = cases.map((each, i): Row => ({ ...each, ...scores[i] }));

    if (options.json) return printJson({ rows });
    if (options.csv)
      return printCsv(
        rows.map(({ lostOn = [], ...row }) => ({
          ...row,
          ...Object.fromEntries(lostOn.map((lost, i) => [`lostOn${i + 1}`, lost])),
        })),
      );
    const terms = [
      wholeRuns ? `whole runs from floor ${depth}` : `on ${level === undefined ? `floor ${depth}` : nameOf(level)}`,
      difficulty,
      ...(tricks ? [`tricks: ${tricks.join(" ") || "none"}`] : []),
      ...(charms ? [`charms: ${charms.join(" ") || "none"}`] : []),
      ...tuningOptions(tuningAt({ weight: null, mountainCost: null })),
    ];
    const text = [
      `${counted(scores[0].games, "game")} a row, ${terms.join(", ")}.`,
      ...tableRows(rows, COLUMNS),
      ...(wholeRuns ? ["", "Runs lost on each floor:", ...tableRows(rows, LOSS_COLUMNS)] : []),
    ].join("\n");
    print(options.ascii ? toAscii(text) : text);
  });
