import { BOT_NAMES, type BotName } from "../../bots/bots.js";
import type { Difficulty } from "../../game/content/rules.js";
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

interface Options extends option.TuningOptions {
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
/** With the usual seeds, a level that is slow to play gets fewer games: about twenty seconds of work. */
const USUAL_BUDGET = 500_000_000;
const BAR_WIDTH = 16;

const COLUMNS: Column<Row>[] = [
  ["bot", (row) => row.bot, "left"],
  ["weight", (row) => row.weight ?? "own"],
  ["mountain cost", (row) => row.mountainCost ?? "own"],
  ["won", (row) => percent(row.winRate)],
  ["unfinished", (row) => row.unfinished],
  ["95% interval", (row) => `${percent(row.low)} to ${percent(row.high)}`],
  ["", (row) => "█".repeat(Math.round(row.winRate * BAR_WIDTH)).padEnd(BAR_WIDTH, "·"), "left"],
];

const EXAMPLES = ["simulate --bot naive --seeds 1..200", "simulate --bot hoarder --depth 4 --weights 0,1,10 --csv"];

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
    const { depth, difficulty } = options;
    const seeds = option.seedsFrom(options, USUAL_GAMES);
    const draft = level === undefined ? undefined : findLevel(level);
    const only = draft && { name: level ?? "", text: formatLevel(draft), tiles: draft.terrain.kinds.length };
    const budget = only && !options.seeds ? USUAL_BUDGET : Infinity;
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
    const scores = await simulate({ matches, depth, difficulty, only, budget }, seeds, threadOptions(options.jobs));
    const rows = cases.map((each, i): Row => ({ ...each, ...scores[i] }));

    if (options.json) return printJson({ rows });
    if (options.csv) return printCsv(rows);
    const terms = [
      `on ${level === undefined ? `floor ${depth}` : nameOf(level)}`,
      difficulty,
      ...tuningOptions(tuningAt({ weight: null, mountainCost: null })),
    ];
    const text = [`${counted(scores[0].games, "game")} a row, ${terms.join(", ")}.`, ...tableRows(rows, COLUMNS)].join(
      "\n",
    );
    print(options.ascii ? toAscii(text) : text);
  });
