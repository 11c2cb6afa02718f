import type { Point } from "../../game/compass.js";
import type { Canvas, Span } from "../canvas.js";
import { clipped } from "../text.js";
import { type Bench, drawOpenList, drawPane, layOutPanes } from "./bench.js";
import { drawOffers, drawTopBar, type Offer } from "./chrome.js";
import { drawTradeCharts, drawTradeStrip } from "./trade.js";
import { scrolled, type Viewport } from "./viewport.js";

/** Under the panes: the trade, or the open list. */
const STRIP_ROWS = 3;

// biome-ignore format: a row of keys
const OFFERS: Offer[] = [["[ ]", "weight"], ["{ }", "^cost"], ["Tab", "pane"], ["a b", "ends"], ["Space", "run"], ["n", "step"], ["c", "chart"], ["?", "more"]];

/** What the lab shows besides its searches. */
export interface LabTrim {
  title: string;
  unsaved: boolean;
  /** Whether the full charts take the place of the panes. */
  charts: boolean;
  message: Span;
  /** The tile to keep in view, and where the panes were scrolled to before. */
  held: Point;
  corner: Point | undefined;
}

export interface PaneView {
  index: number;
  view: Viewport;
}

export function drawLab(canvas: Canvas, bench: Bench, trim: LabTrim): PaneView[] {
  const { from, to } = bench.ends;
  drawTopBar(canvas, `Lab: ${trim.title}`, [
    `A ${from.x},${from.y}`,
    `B ${to.x},${to.y}`,
    ...(trim.unsaved ? ["unsaved"] : []),
  ]);
  const body = canvas.part(0, 1, canvas.width, canvas.height - 3);
  const { views, rows } = trim.charts ? { views: [], rows: body.height } : drawPanes(body, bench, trim);
  if (trim.charts) drawTradeCharts(body, bench);
  canvas.write(1, 1 + rows, clipped(trim.message[0], canvas.width - 1), trim.message[1]);
  drawOffers(canvas, OFFERS, 2 + rows);
  return views;
}

/** The panes share one corner, and so scroll together. While a search is stepped, they follow its next tile. */
function drawPanes(
  canvas: Canvas,
  bench: Bench,
  { held, corner: before }: LabTrim,
): { views: PaneView[]; rows: number } {
  const { plan, comparison, ends, minds, active, steps, cursor } = bench;
  const panes = layOutPanes(canvas.part(0, 0, canvas.width, canvas.height - STRIP_ROWS), bench);
  const { window } = panes[0];
  const [next] = steps < Infinity && !cursor ? comparison.trace(active, ends, minds[active], steps).open(1) : [];
  const middle = { x: (ends.from.x + ends.to.x) >> 1, y: (ends.from.y + ends.to.y) >> 1 };
  const corner = scrolled(plan.terrain, window, next ?? held, before ?? scrolled(plan.terrain, window, middle), 1);
  const views = panes.map(({ index, pane, window }) => ({ index, view: drawPane(pane, window, corner, bench, index) }));
  const bottom = Math.max(...panes.map(({ pane }) => pane.rect.y + pane.height - canvas.rect.y));
  (steps === Infinity ? drawTradeStrip : drawOpenList)(canvas.part(0, bottom), bench);
  return { views, rows: bottom + STRIP_ROWS };
}
