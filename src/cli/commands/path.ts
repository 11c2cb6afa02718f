import { Option } from "commander";
import type { Point } from "../../game/compass.js";
import type { LevelDraft } from "../../game/level.js";
import { EXACT, type Mind } from "../../game/mind.js";
import { counted } from "../../game/words.js";
import { Problem } from "../../input/problem.js";
import { Comparison, type Ends, type SearchStats } from "../../measure/comparison.js";
import type { Trace } from "../../search/index.js";
import { Canvas } from "../../tui/drawing/canvas.js";
import { applyDisplay, toAscii } from "../../tui/drawing/display.js";
import { MARKS, ROUTE_GLYPHS } from "../../tui/drawing/marks.js";
import { colouredRows, textRows } from "../../tui/drawing/printing.js";
import { drawSearch } from "../../tui/drawing/search.js";
import { scrolled, Viewport } from "../../tui/drawing/viewport.js";
import { mindInWords, percent } from "../../tui/drawing/words.js";
import { checkOnMap, choose, type FloorOptions } from "../level-choice.js";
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
    const draft = level !== undefined || (options.from && options.to) ? chosen.draft() : chosen.level();
    const ends = endsOn(draft, options);
    const comparison = new Comparison(draft.terrain);
    const figures = comparison.figures(ends, options, 0);
    const trace = comparison.trace(0, ends, options);
    const { found, expanded, cost, bestCost } = figures;
    const path = found ? trace.result.path : [];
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
      print([...(steps ? [] : drawing(draft, trace, ends, options)), ...source, summary(figures, ends, options)]);
    }
  });

function endsOn(draft: LevelDraft, options: Options): Ends {
  checkOnMap(draft, options);
  const [from, to] = [options.from ?? draft.cat, options.to ?? draft.stairs];
  if (!from) throw new Problem("this map has no cat (@) to start from: give --from X,Y");
  if (!to) throw new Problem("this map has no stairs (>) to head for: give --to X,Y");
  return { from, to };
}

function drawing(draft: LevelDraft, trace: Trace, ends: Ends, { ascii = false }: Options): string[] {
  const { terrain } = draft;
  const { columns = LARGEST_DRAWING.width } = process.stdout;
  const canvas = Canvas.blank({
    width: Math.min(terrain.width, columns || Infinity),
    height: Math.min(terrain.height, LARGEST_DRAWING.height),
  });
  const middle: Point = trace.result.path[trace.result.path.length >> 1] ?? ends.from;
  const corner = scrolled(terrain, canvas, middle);
  drawSearch(new Viewport(canvas, terrain, corner), { ...draft, dogs: [] }, trace, ends);
  const colour = printsInColour();
  const rows = (colour ? colouredRows : textRows)(applyDisplay(canvas.frame, { colour, ascii }));
  const cropped =
    canvas.frame.glyphs.length < terrain.kinds.length ? `   (cropped: the top left is ${corner.x},${corner.y})` : "";
  const legend = `A start   B goal   ${ROUTE_GLYPHS} route   ${MARKS.closed.glyphs} closed   ${MARKS.open.glyphs} open${cropped}`;
  return [...rows, ascii ? toAscii(legend) : legend];
}

function summary({ found, cost, bestCost, extra, expanded }: SearchStats, { from, to }: Ends, mind: Mind): string {
  const search = `from ${from.x},${from.y} to ${to.x},${to.y} at ${mindInWords(mind)}`;
  const quality = extra > 0 ? `${percent(extra, 1)} over the best, ${bestCost}` : "the best";
  const work = `${counted(expanded, "tile")} expanded`;
  return found ? `Path ${search}:\ncost ${cost} (${quality}), ${work}.` : `No path ${search}: ${work}.`;
}

/** Without the noise in the last digits of a product. */
function tidy(value: number): number {
  return Number(value.toPrecision(12));
}
