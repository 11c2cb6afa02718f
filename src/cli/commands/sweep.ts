import { Option } from "commander";
import { KINDS, type Kind } from "../../game/content/terrain.js";
import { EXACT, type Mind } from "../../game/mind.js";
import { DIALS, NOTCHES } from "../../game/tuning.js";
import { Problem } from "../../input/problem.js";
import { readChoice, readNumber, readWhole } from "../../input/values.js";
import { nameOf } from "../../maps/level-loader.js";
import { findMap } from "../../maps/map-loader.js";
import { type Batches, onFloors, onMap, USUAL_SEEDS } from "../../measure/queries.js";
import { inScenarioFile, onScenarios, type ScenarioBatches } from "../../measure/scenarios.js";
import type { Seeds } from "../../measure/seeds.js";
import { recommend, sweep } from "../../measure/sweep.js";
import type { Diagonals } from "../../search/index.js";
import { toAscii } from "../../tui/drawing/display.js";
import { exportTo } from "../export.js";
import * as option from "../options.js";
import { ANSWER_IS_NO, print, printCsv, printJson } from "../output.js";
import { sweepSvg } from "../sweep-svg.js";
import { sweepText } from "../sweep-text.js";
import { threadOptions } from "../threads.js";

interface Options extends option.ListOptions, option.MapChoice {
  map?: string;
  seed?: string;
  seeds?: Seeds;
  depth: number;
  kind?: Kind;
  queries?: number;
  maxError?: number;
  jobs?: number;
  svg?: string;
  ascii?: boolean;
  json?: boolean;
  csv?: boolean;
}

const EXAMPLES = [
  "sweep --max-error 5%",
  "sweep cat-maze --weights 1,1.5,2 --csv",
  "sweep town.tmx --costs 30=1,10=3,7=wall --diagonals no-corners",
  "sweep --seeds 1..200 --kind valley --svg trade.svg",
];

const DIRECTIONS: Record<Diagonals, string> = {
  never: "",
  "no-corners": ", in eight directions",
  "one-corner": ", in eight directions (one-corner)",
  always: ", in eight directions (always)",
};

export const command = option
  .defineCommand("sweep [level]", "Measure speed against accuracy, on floors, a map or a .scen file", EXAMPLES, [
    ...option.dialListOrOne("weight", `the weights to try (default: ${NOTCHES.weight})`),
    ...option.dialListOrOne("mountainCost", "the believed mountain costs to try with each"),
    option.valued(
      "--max-error <percent>",
      "recommend the quickest setting with a mean extra cost within this",
      readShare,
    ),
    ...option.map(),
    new Option("--map <file>", "the map for a .scen file (default: the one that its rows name)"),
    option.seeds(`1..${USUAL_SEEDS}`),
    option.seed(),
    option.depth(),
    option.valued("--kind <kind>", `make every floor of one kind: ${KINDS.join(", ")}`, (_, text) =>
      readChoice("kind", text, KINDS),
    ),
    option.valued("--queries <n>", "searches for each seed", (name, text) => readWhole(name, text, 1, 100_000)),
    option.jobs(),
    new Option("--svg <file>", "also write the chart as a picture"),
    option.ascii(),
    option.json(),
    option.csv(),
  ])
  .action(async (level: string | undefined, options: Options) => {
    const { maxError } = options;
    const { batches, subject, scenarios } = await searchesOn(level, options);
    const { diagonals, hasOwnCosts } = batches;
    const minds = settings(options, batches);
    const { rows, exact, mismatches } = await sweep(batches, minds, threadOptions(options.jobs));
    const title = `${rows[0].queries.toLocaleString("en")} searches on ${subject}${DIRECTIONS[diagonals]}`;
    const best = maxError === undefined ? undefined : recommend(rows, maxError);

    if (mismatches.length > 0) process.exitCode = ANSWER_IS_NO;
    if (options.csv) {
      await printCsv(rows);
    } else if (options.json) {
      const recommended = best ? { weight: best.weight, mountainCost: best.mountainCost } : null;
      printJson({
        rows,
        recommended,
        mismatches: scenarios?.checksLengths ? mismatches.length : undefined,
        unchecked: scenarios?.unchecked.length,
      });
    } else {
      const published = scenarios && { ...scenarios, mismatches };
      const text = sweepText({ title, rows, exact, maxError, diagonals, hasOwnCosts, published });
      print(options.ascii ? toAscii(text) : text);
    }
    // Last, so that a file that cannot be written does not cost the results.
    if (options.svg !== undefined) exportTo(options.svg, sweepSvg(rows, title, hasOwnCosts), ".svg");
  });

async function searchesOn(
  level: string | undefined,
  options: Options,
): Promise<{ batches: Batches; subject: string; scenarios?: ScenarioBatches }> {
  const { depth, kind, queries, diagonals, costs, layer, map } = options;
  const isScenario = level !== undefined && /\.scen$/i.test(level);
  if (map !== undefined && !isScenario)
    throw new Problem("--map is for a .scen file. To measure a map, name it alone: dogstar sweep FILE");
  const seeds = option.seedsFrom(options, USUAL_SEEDS);
  if (level === undefined) {
    if ((costs ?? layer) !== undefined)
      throw new Problem(`${costs ? "--costs" : "--layer"} says how to read a map, so name one: dogstar sweep FILE`);
    const subject =
      seeds.count === 1 ? `the floor of seed ${seeds.at(0)}` : `${seeds.count.toLocaleString("en")} generated floors`;
    return {
      batches: onFloors(seeds, depth, kind, queries, diagonals),
      subject: kind ? `${subject} (${kind})` : subject,
    };
  }
  if (kind) throw new Problem("--kind is for generated floors, so it cannot go with a level");
  if (isScenario) {
    const batches = await onScenarios(inScenarioFile(level, map), { costs, layer }, diagonals);
    return { batches, subject: nameOf(level), scenarios: batches };
  }
  const given = (options.seeds ?? options.seed) === undefined ? undefined : seeds;
  const { terrain } = await findMap(level, { costs, layer });
  return { batches: onMap(terrain, level, given, queries, diagonals), subject: nameOf(level) };
}

/** Every weight with every belief. With neither given, both ways to trade accuracy for speed are tried, one at a time. */
function settings(options: Options, { hasMountains, hasOwnCosts }: Batches): Mind[] {
  const [weights, mountainCosts] = DIALS.map((dial) => option.listFrom(options, dial));
  if (mountainCosts && hasOwnCosts) {
    const name = options.mountainCosts ? "--mountain-costs" : "--mountain-cost";
    throw new Problem(`${name} cannot be used: this map has its own costs, and no mountains. Change them with --costs`);
  }
  const beliefs = mountainCosts ?? [EXACT.mountainCost];
  const minds = beliefs.flatMap((mountainCost) =>
    (weights ?? NOTCHES.weight).map((weight) => ({ weight, mountainCost })),
  );
  const optimists = weights || mountainCosts || !hasMountains ? [] : [2, 1];
  return [...minds, ...optimists.map((mountainCost) => ({ ...EXACT, mountainCost }))];
}

function readShare(name: string, text: string): number {
  const isPercent = text.trim().endsWith("%");
  const value = readNumber(name, text.replace(/%\s*$/, ""), 0, 10_000);
  if (!isPercent && value >= 1)
    throw new Problem(`${name} ${value} is ambiguous: write ${value}%, or a fraction such as 0.05`);
  return isPercent ? value / 100 : value;
}
