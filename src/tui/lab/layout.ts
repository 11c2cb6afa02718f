import type { Point } from "../../game/compass.js";
import type { Canvas, Span } from "../drawing/canvas.js";
import { drawKeyHints, drawTopBar, type KeyHint } from "../drawing/chrome.js";
import { type CostClass, costScale } from "../drawing/cost-scale.js";
import { STYLE } from "../drawing/palette.js";
import { clipped } from "../drawing/text.js";
import { scrolled, tilesIn, type Viewport } from "../drawing/viewport.js";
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
    ...(lab.comparison.diagonals === "never" ? [] : [`diagonals ${lab.comparison.diagonals}`]),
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
  const legendRows = draft.terrain.costs ? 1 : 0;
  const panes = layOutPanes(canvas.part(0, 0, canvas.width, canvas.height - STRIP_ROWS - legendRows), lab);
  const size = tilesIn(panes[0].window, lab.look.tileWidth);
  const isFollowing = steps < Infinity && !cursor && comparison.figures(ends, minds[active], active);
  const [next] = (isFollowing && comparison.trace(active, ends, minds[active], steps)?.open(1)) || [];
  const middle = { x: (ends.from.x + ends.to.x) >> 1, y: (ends.from.y + ends.to.y) >> 1 };
  const corner = scrolled(draft.terrain, size, next ?? held, before ?? scrolled(draft.terrain, size, middle), 1);
  const views = panes.map(({ index, pane, window }) => ({ index, view: drawPane(pane, window, corner, lab, index) }));
  const bottom = Math.max(...panes.map(({ pane }) => pane.rect.y + pane.height - canvas.rect.y));
  (steps === Infinity ? drawTradeStrip : drawOpenList)(canvas.part(0, bottom + legendRows), lab);
  if (draft.terrain.costs) drawCostLegend(canvas.part(1, bottom), costScale(draft.terrain.costs));
  return { views, rows: bottom + legendRows + STRIP_ROWS };
}

/** As many of the costs as fit on one row. The help has them all. */
function drawCostLegend(canvas: Canvas, scale: readonly CostClass[]): void {
  const more = "? for the rest";
  let x = canvas.write(0, 0, "costs  ", STYLE.faint);
  for (const { glyph, style, label } of scale) {
    if (x + label.length + 4 > canvas.width - more.length) {
      canvas.write(x, 0, more, STYLE.faint);
      return;
    }
    x = canvas.spans(x, 0, [
      [glyph, style],
      [`=${label}  `, STYLE.text],
    ]);
  }
}
