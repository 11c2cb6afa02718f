import { type Point, same } from "../../game/compass.js";
import type { LevelDraft } from "../../game/level.js";
import type { Mind } from "../../game/mind.js";
import { counted } from "../../game/words.js";
import { type Comparison, type Ends, guarantee } from "../../measure/comparison.js";
import type { Trace } from "../../search/index.js";
import type { Canvas, Size } from "../drawing/canvas.js";
import { tracedInWords } from "../drawing/marks.js";
import { STYLE } from "../drawing/palette.js";
import { drawSearch } from "../drawing/search.js";
import { INVERSE } from "../drawing/style.js";
import { Viewport } from "../drawing/viewport.js";
import { brief, mindInWords, percent } from "../drawing/words.js";
import type { Look } from "./look.js";

/** The searches that the lab has side by side. */
export interface LabState {
  draft: LevelDraft;
  comparison: Comparison;
  ends: Ends;
  /** One for each pane. */
  minds: readonly Mind[];
  active: number;
  /** How many expansions are on show: `Infinity` for whole searches. */
  steps: number;
  cursor: Point | undefined;
  look: Look;
}

const SMALLEST_PANE: Size = { width: 39, height: 16 };
const CAPTION_ROWS = 3;

/** Places as many panes as there is room for, always with the active one among them. */
export function layOutPanes(
  canvas: Canvas,
  { minds, active, draft }: LabState,
): { index: number; pane: Canvas; window: Canvas }[] {
  let across = Math.min(minds.length, Math.floor((canvas.width + 1) / (SMALLEST_PANE.width + 1)));
  const down = across < minds.length && canvas.height >= 2 * SMALLEST_PANE.height ? 2 : 1;
  if (down === 2) across = 2;
  const count = Math.min(minds.length, across * down);
  const first = Math.max(0, active - count + 1);
  const width = Math.floor((canvas.width + 1) / across) - 1;
  const height = Math.min(Math.floor(canvas.height / down), draft.terrain.height + CAPTION_ROWS);
  return Array.from({ length: count }, (_, i) => {
    const pane = canvas.part((i % across) * (width + 1), Math.floor(i / across) * height, width, height);
    return { index: first + i, pane, window: pane.part(0, 1, width, height - CAPTION_ROWS) };
  });
}

export function drawPane(pane: Canvas, window: Canvas, corner: Point, lab: LabState, index: number): Viewport {
  const { draft, comparison, ends, steps, cursor } = lab;
  const mind = lab.minds[index];
  const figures = comparison.figures(ends, mind, index);
  const trace = figures && comparison.trace(index, ends, mind, steps);
  const active = index === lab.active;
  const view = new Viewport(window, draft.terrain, corner, lab.look.tileWidth);
  drawSearch(view, draft, trace, ends, lab.look.value);
  if (cursor) view.flag(cursor, INVERSE);
  const heading = `${active ? "▸" : " "}${index + 1}: ${mindInWords(mind, draft.terrain)}`;
  pane.write(0, 0, heading.padEnd(pane.width), active ? STYLE.chosen : STYLE.bar);
  if (!figures || !trace) {
    pane.write(1, pane.height - 2, "searching…", STYLE.faint);
    return view;
  }
  if (steps < figures.expanded) for (const next of trace.open(1)) view.flag(next, INVERSE);
  const tiles = steps < figures.expanded ? `${steps} of ${figures.expanded} tiles` : counted(figures.expanded, "tile");
  const route = figures.found
    ? `, cost ${brief(figures.cost)}, ${figures.extra > 0 ? `${percent(figures.extra, 1)} over` : "the best"}`
    : ", no path";
  pane.spans(1, pane.height - 2, [
    [tiles, STYLE.key],
    [route, figures.extra > 0 ? STYLE.danger : STYLE.text],
  ]);
  const bound = `bound: at most ${brief(guarantee(mind))}× the best`;
  pane.write(
    1,
    pane.height - 1,
    cursor ? `${cursor.x},${cursor.y}: ${tracedInWords(trace.at(cursor))}` : bound,
    cursor ? STYLE.text : STYLE.faint,
  );
  return view;
}

/** The head of the active search's open list, and why its first tile comes next. */
export function drawOpenList(canvas: Canvas, { comparison, active, ends, minds, steps }: LabState): void {
  const trace = comparison.figures(ends, minds[active], active) && comparison.trace(active, ends, minds[active], steps);
  if (!trace) return;
  const head = trace.open(5);
  canvas.write(1, 0, "open list", STYLE.faint);
  head.forEach(({ x, y, g, h, f }, i) => {
    canvas.write(11 + 14 * i, 0, `${x},${y} f=${brief(f)}`.slice(0, 13), i === 0 ? STYLE.key : STYLE.text);
    canvas.write(11 + 14 * i, 1, `g=${brief(g)} h=${brief(h)}`.slice(0, 13), STYLE.faint);
  });
  canvas.write(1, 2, whyNext(trace, ends), STYLE.prize);
}

function whyNext(trace: Trace, ends: Ends): string {
  const [next, runnerUp] = trace.open(2);
  if (!next) return "The open list is empty: there is no path.";
  const sum = `f = ${brief(next.g)} + ${brief(trace.weight)}×${brief(next.h)} = ${brief(next.f)}`;
  if (same(next, ends.to)) return `The goal has the lowest ${sum}, so the search is over.`;
  const why = !runnerUp
    ? "is the only open tile"
    : runnerUp.f > next.f
      ? "is the lowest"
      : "ties for lowest; ties go to newer tiles";
  return `${next.x},${next.y} is next: its ${sum}${runnerUp ? "" : ", and it"} ${why}.`;
}
