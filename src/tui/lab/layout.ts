import type { Point } from "../../game/compass.js";
import type { Canvas, Span } from "../drawing/canvas.js";
import { drawKeyHints, drawTopBar, type KeyHint } from "../drawing/chrome.js";
import { clipped } from "../drawing/text.js";
import { scrolled, type Viewport } from "../drawing/viewport.js";
import { drawOpenList, drawPane, type LabState, layOutPanes } from "./panes.js";
import { drawTradeCharts, drawTradeStrip } from "./trade-off.js";

/** Under the panes: the trade, or the open list. */
const STRIP_ROWS = 3;

/** What the lab shows besides its searches. */
export interface LabChrome {
  title: string;
  unsaved: boolean;
  /** Whether the full charts take the place of the panes. */
  charts: boolean;
  message: Span;
  hints: readonly KeyHint[];
  /** The tile to keep in view, and where the panes were scrolled to before. */
  held: Point;
  corner: Point | undefined;
}

export interface PaneView {
  index: number;
  view: Viewport;
}

export function drawLab(canvas: Canvas, lab: LabState, chrome: LabChrome): PaneView[] {
  const { from, to } = lab.ends;
  drawTopBar(canvas, `Lab: ${chrome.title}`, [
    `A ${from.x},${from.y}`,
    `B ${to.x},${to.y}`,
    ...(chrome.unsaved ? ["unsaved"] : []),
  ]);
  const body = canvas.part(0, 1, canvas.width, canvas.height - 3);
  const { views, rows } = chrome.charts ? { views: [], rows: body.height } : drawPanes(body, lab, chrome);
  if (chrome.charts) drawTradeCharts(body, lab);
  canvas.write(1, 1 + rows, clipped(chrome.message[0], canvas.width - 1), chrome.message[1]);
  drawKeyHints(canvas, chrome.hints, 2 + rows);
  return views;
}

/** The panes share one corner, and so scroll together. While a search is stepped, they follow its next tile. */
function drawPanes(
  canvas: Canvas,
  lab: LabState,
  { held, corner: before }: LabChrome,
): { views: PaneView[]; rows: number } {
  const { draft, comparison, ends, minds, active, steps, cursor } = lab;
  const panes = layOutPanes(canvas.part(0, 0, canvas.width, canvas.height - STRIP_ROWS), lab);
  const { window } = panes[0];
  const [next] = steps < Infinity && !cursor ? comparison.trace(active, ends, minds[active], steps).open(1) : [];
  const middle = { x: (ends.from.x + ends.to.x) >> 1, y: (ends.from.y + ends.to.y) >> 1 };
  const corner = scrolled(draft.terrain, window, next ?? held, before ?? scrolled(draft.terrain, window, middle), 1);
  const views = panes.map(({ index, pane, window }) => ({ index, view: drawPane(pane, window, corner, lab, index) }));
  const bottom = Math.max(...panes.map(({ pane }) => pane.rect.y + pane.height - canvas.rect.y));
  (steps === Infinity ? drawTradeStrip : drawOpenList)(canvas.part(0, bottom), lab);
  return { views, rows: bottom + STRIP_ROWS };
}
