import { Option } from "commander";
import type { Mind } from "../../game/breeds.js";
import type { Point } from "../../game/compass.js";
import type { Plan } from "../../game/level.js";
import { EXACT } from "../../game/planner.js";
import { Problem } from "../../input/problem.js";
import { Comparison, type Ends, type Figures } from "../../measure/comparison.js";
import type { Trace } from "../../search/index.js";
import { Canvas } from "../../tui/canvas.js";
import { applyLook, toAscii } from "../../tui/look.js";
import { colouredRows, textRows } from "../../tui/printing.js";
import { MARKS, ROUTE_GLYPHS } from "../../tui/views/marks.js";
import { drawSearch } from "../../tui/views/search.js";
import { scrolled, Viewport } from "../../tui/views/viewport.js";
import { counted, mindInWords, percent } from "../../tui/words.js";
import { checkOnMap, choose, type FloorOptions } from "../choosing.js";
import * as option from "../options.js";
import { ANSWER_IS_NO, print, printJson, printsInColour } from "../output.js";

interface Options extends FloorOptions, Mind, Partial<Ends> {
  trace?: boolean;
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
    new Option("--trace", "print g, h and f for each tile of the path"),
    option.ascii(),
    option.json(),
  ])
  .action((level: string | undefined, options: Options) => {
    const chosen = choose(level, options);
    const plan = level !== undefined || (options.from && options.to) ? chosen.plan() : chosen.level();
    const ends = endsOn(plan, options);
    const comparison = new Comparison(plan.terrain);
    const figures = comparison.figures(ends, options, 0);
    const trace = comparison.trace(0, ends, options);
    const { found, expanded, cost, bestCost } = figures;
    const { path } = trace.result;
    const seed = level === undefined ? chosen.seed : undefined;
    const steps = options.trace ? path.flatMap((tile) => trace.at(tile) ?? []) : undefined;

    if (!found) process.exitCode = ANSWER_IS_NO;
    if (options.json) {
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
      print([...(steps ? [] : drawing(plan, trace, ends, options)), ...source, summary(figures, ends, options)]);
    }
  });

function endsOn(plan: Plan, options: Options): Ends {
  checkOnMap(plan, options);
  const [from, to] = [options.from ?? plan.cat, options.to ?? plan.stairs];
  if (!from) throw new Problem("this map has no cat (@) to start from: give --from X,Y");
  if (!to) throw new Problem("this map has no stairs (>) to head for: give --to X,Y");
  return { from, to };
}

function drawing(plan: Plan, trace: Trace, ends: Ends, { ascii = false }: Options): string[] {
  const { terrain } = plan;
  const { columns = LARGEST_DRAWING.width } = process.stdout;
  const canvas = Canvas.blank({
    width: Math.min(terrain.width, columns || Infinity),
    height: Math.min(terrain.height, LARGEST_DRAWING.height),
  });
  const middle: Point = trace.result.path[trace.result.path.length >> 1] ?? ends.from;
  const corner = scrolled(terrain, canvas, middle);
  drawSearch(new Viewport(canvas, terrain, corner), { ...plan, dogs: [] }, trace, ends);
  const colour = printsInColour();
  const rows = (colour ? colouredRows : textRows)(applyLook(canvas.frame, { colour, ascii }));
  const cropped =
    canvas.frame.glyphs.length < terrain.ground.length ? `   (cropped: the top left is ${corner.x},${corner.y})` : "";
  const legend = `A start   B goal   ${ROUTE_GLYPHS} route   ${MARKS.closed.glyphs} closed   ${MARKS.open.glyphs} open${cropped}`;
  return [...rows, ascii ? toAscii(legend) : legend];
}

function summary({ found, cost, bestCost, extra, expanded }: Figures, { from, to }: Ends, mind: Mind): string {
  const search = `from ${from.x},${from.y} to ${to.x},${to.y} at ${mindInWords(mind)}`;
  const quality = extra > 0 ? `${percent(extra, 1)} over the best, ${bestCost}` : "the best";
  const work = `${counted(expanded, "tile")} expanded`;
  return found ? `Path ${search}:\ncost ${cost} (${quality}), ${work}.` : `No path ${search}: ${work}.`;
}

/** Without the noise in the last digits of a product. */
function tidy(value: number): number {
  return Number(value.toPrecision(12));
}
