import { Option } from "commander";
import type { Point } from "../../game/compass.js";
import type { LevelDraft } from "../../game/level.js";
import { EXACT, type Mind } from "../../game/mind.js";
import { counted } from "../../game/words.js";
import { Problem } from "../../input/problem.js";
import type { LoadedMap } from "../../maps/map-loader.js";
import { Comparison, type Ends, type SearchStats } from "../../measure/comparison.js";
import type { Trace } from "../../search/index.js";
import { Canvas } from "../../tui/drawing/canvas.js";
import { costScale } from "../../tui/drawing/cost-scale.js";
import { applyDisplay, toAscii } from "../../tui/drawing/display.js";
import { MARKS, ROUTE_GLYPHS } from "../../tui/drawing/marks.js";
import { colouredRows, textRows } from "../../tui/drawing/printing.js";
import { drawSearch } from "../../tui/drawing/search.js";
import { wrapped } from "../../tui/drawing/text.js";
import { scrolled, tilesIn, Viewport } from "../../tui/drawing/viewport.js";
import { brief, mindInWords, percent } from "../../tui/drawing/words.js";
import { exportTo } from "../export.js";
import { checkBeliefs, chooseMap, endsOn, type FloorOptions } from "../level-choice.js";
import * as option from "../options.js";
import { ANSWER_IS_NO, print, printJson, printsInColour } from "../output.js";
import { pathSvg } from "../path-svg.js";

interface Options extends FloorOptions, Mind, option.MapChoice, Partial<Ends> {
  trace?: boolean;
  svg?: string;
  csv?: boolean;
  ascii?: boolean;
  json?: boolean;
}

/** A larger map is cropped around the middle of the route. */
const LARGEST_DRAWING = { width: 200, height: 100 };

const EXAMPLES = ["path --seed 7 --weight 5", "path cat-maze --trace", "path --seed 7 --from 20,13 --to 27,4 --json"];

export const command = option
  .defineCommand("path [level]", "Run one search and draw it", EXAMPLES, [
    option.point("--from", "the start (default: the cat)"),
    option.point("--to", "the goal (default: the stairs)"),
    option.dial("weight", EXACT.weight),
    option.dial("mountainCost", EXACT.mountainCost),
    option.seed(),
    option.depth(),
    ...option.map(),
    new Option("--trace", "print g, h and f for each tile of the path"),
    new Option("--svg <file>", "also write the search as a picture"),
    option.ascii(),
    option.json(),
    new Option("--csv", "print x, y, g, h and f for every expansion, in order").conflicts(["json", "trace"]),
  ])
  .action(async (level: string | undefined, options: Options) => {
    const chosen = await chooseMap(level, options, !(options.from && options.to));
    const { draft } = chosen;
    checkBeliefs(draft, [options.mountainCost]);
    const ends = bothEnds(draft, options);
    const comparison = new Comparison(draft.terrain, options.diagonals);
    // With no limit on its work, a comparison always answers.
    const figures = comparison.figures(ends, options, 0) as SearchStats;
    const trace = comparison.trace(0, ends, options) as Trace;
    const words = summary(draft, figures, ends, options);
    const { found, expanded, cost, bestCost } = figures;
    const path = found ? trace.result.path : [];
    const seed = level === undefined ? chosen.seed : undefined;
    const steps = options.trace ? path.flatMap((tile) => trace.at(tile) ?? []) : undefined;

    if (!found) process.exitCode = ANSWER_IS_NO;
    if (options.csv) {
      printExpansions(trace);
    } else if (options.json) {
      printJson({
        found,
        cost: found ? cost : null,
        optimalCost: found ? bestCost : null,
        expanded,
        path,
        seed,
        trace: steps,
      });
    } else if (steps && found) {
      print(steps.map(({ x, y, g, h, f }) => `pos=[${x};${y}] g=${tidy(g)} h=${tidy(h)} f=${tidy(f)}`));
    } else {
      const source = seed === undefined ? [] : [`Seed ${seed}, floor ${options.depth}.`];
      print([...(steps ? [] : drawing(draft, trace, ends, options)), ...source, ...words]);
    }
    if (options.svg !== undefined) exportTo(options.svg, pathSvg(draft.terrain, trace, ends, words), ".svg");
  });

/** Numbers need no quoting, and there may be millions of rows. */
function printExpansions(trace: Trace): void {
  print(["x,y,g,h,f", ...trace.closed().map(({ x, y, g, h, f }) => `${x},${y},${tidy(g)},${tidy(h)},${tidy(f)}`)]);
}

function bothEnds(draft: LevelDraft, options: Options): Ends {
  const { from = draft.cat, to = draft.stairs } = endsOn(draft, options);
  if (!from) throw new Problem("this map has no cat (@) to start from: give --from X,Y");
  if (!to) throw new Problem("this map has no stairs (>) to head for: give --to X,Y");
  return { from, to };
}

function drawing(draft: LevelDraft, trace: Trace, ends: Ends, { ascii = false }: Options): string[] {
  const { terrain } = draft;
  const { columns = LARGEST_DRAWING.width } = process.stdout;
  // Where there is room, a tile shows its cost beside its mark.
  const tileWidth = terrain.costs && 2 * terrain.width <= (columns || Infinity) ? 2 : 1;
  const canvas = Canvas.blank({
    width: Math.min(tileWidth * terrain.width, columns || Infinity),
    height: Math.min(terrain.height, LARGEST_DRAWING.height),
  });
  const middle: Point = trace.result.path[trace.result.path.length >> 1] ?? ends.from;
  const corner = scrolled(terrain, tilesIn(canvas, tileWidth), middle);
  drawSearch(new Viewport(canvas, terrain, corner, tileWidth), { ...draft, dogs: [] }, trace, ends);
  const colour = printsInColour();
  const rows = (colour ? colouredRows : textRows)(applyDisplay(canvas.frame, { colour, ascii }));
  const cropped =
    canvas.frame.glyphs.length < tileWidth * terrain.kinds.length
      ? `   (cropped: the top left is ${corner.x},${corner.y})`
      : "";
  const [closed, open] = [MARKS.closed, MARKS.open].map(({ glyphs }) => (terrain.costs ? glyphs[0] : glyphs));
  const legend = `A start   B goal   ${ROUTE_GLYPHS} route   ${closed} closed   ${open} open${cropped}`;
  const costs = terrain.costs ? costScale(terrain.costs).map(({ glyph, label }) => `${glyph}=${label}`) : [];
  const legends = [
    legend,
    ...(costs.length > 0 ? wrapped(`Costs: ${costs.join("  ")}`, Math.min(80, columns || 80)) : []),
  ];
  return [...rows, ...(ascii ? legends.map(toAscii) : legends)];
}

function summary(
  { terrain, spacesAreWalls }: LoadedMap,
  { found, cost, bestCost, extra, expanded }: SearchStats,
  { from, to }: Ends,
  mind: Mind,
): string[] {
  const search = `from ${from.x},${from.y} to ${to.x},${to.y} at ${mindInWords(mind, terrain)}`;
  const quality = extra > 0 ? `${percent(extra, 1)} over the best, ${brief(bestCost)}` : "the best";
  const work = `${counted(expanded, "tile")} expanded`;
  return found
    ? [`Path ${search}:`, `cost ${brief(cost)} (${quality}), ${work}.`]
    : [
        `No path ${search}: ${work}.`,
        ...(spacesAreWalls ? ["Spaces are walls. If they are corridors, add --costs space=1."] : []),
      ];
}

/** Without the noise in the last digits of a product. */
function tidy(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(12));
}
