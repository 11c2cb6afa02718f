import { createRequire } from "node:module";
import { brief, percent } from "./words.js";

export interface TradePoint {
  /** Its weight, in brackets if it must be shown even where labels are crowded. */
  label: string;
  /** By default, the number in the label. */
  weight?: number;
  /** What the search believed a mountain costs, for the titles. */
  believedCost?: number | undefined;
  expanded: number;
  extra: number;
}

interface Chart {
  title: string;
  /** From left to right. */
  points: readonly { column: number; value: number }[];
  /** How a value is written on the axis. */
  format: (value: number) => string;
  /** Rows of plot, without the title and the labels. */
  height: number;
}

const AXIS_WIDTH = 7;
const MOST_COLUMNS = 100;
const MARKER = "o";

/** The two sides of the trade, each a chart against weight. Weights are placed to scale. */
export function tradeCharts(points: readonly TradePoint[], width: number, height: number): string[][] {
  const sorted = points.toSorted((a, b) => weightOf(a) - weightOf(b));
  const [low, high] = [sorted[0], sorted[sorted.length - 1]].map(weightOf);
  const span = Math.max(1, Math.min(MOST_COLUMNS, width - AXIS_WIDTH - 6));
  const placed = sorted.map((point) => ({
    ...point,
    column: Math.round((span * (weightOf(point) - low)) / (high - low || 1)),
  }));
  const { believedCost } = sorted[0];
  const by = `by weight${believedCost === undefined ? "" : ` (believed mountain cost ${brief(believedCost)})`}`;
  return [
    chartRows({
      title: `Tiles expanded, ${by}`,
      points: placed.map(({ column, expanded }) => ({ column, value: expanded })),
      format: (tiles) => (tiles < 100_000 ? tiles.toFixed(0) : `${Math.round(tiles / 1000)}k`),
      height,
    }),
    chartRows({
      title: `Cost over the best, ${by}`,
      points: placed.map(({ column, extra }) => ({ column, value: extra })),
      format: (extra) => percent(Math.abs(extra), extra < 9.99 ? 1 : 0),
      height,
    }),
  ].map((rows) => [...rows, labelRow(placed)]);
}

function weightOf({ weight, label }: TradePoint): number {
  return weight ?? Number(label.replace(/[[\]]/g, ""));
}

/** A chart as rows of text: a marker for each point, and straight lines between them. */
function chartRows({ title, points, format, height }: Chart): string[] {
  const { plot }: typeof import("asciichart") = createRequire(import.meta.url)("asciichart");
  const series = Array.from({ length: points[points.length - 1].column + 1 }, (_, column) => {
    const next = points.findIndex((point) => point.column >= column);
    const [left, right] = [points[next - 1], points[next]];
    if (right.column === column) return right.value;
    return left.value + ((right.value - left.value) * (column - left.column)) / (right.column - left.column);
  });
  const max = Math.max(...points.map(({ value }) => value)) || 1;
  const gutter = Math.max(AXIS_WIDTH - 1, format(max).length);
  const rows = plot(series, {
    min: 0,
    max,
    height: height - 1,
    offset: 2,
    format: (value) => `${format(value).padStart(gutter)} `,
  }).split("\n");
  for (const { column, value } of points) {
    const y = height - 1 - Math.round(value * ((height - 1) / max));
    rows[y] = overwritten(rows[y], gutter + 2 + column, MARKER);
  }
  return [title, ...rows.map((row) => row.trimEnd())];
}

/** Where labels would touch, those in brackets move right, and of the others the shortest stay. */
function labelRow(points: readonly { column: number; label: string }[]): string {
  const rank = (label: string): number => (label.startsWith("[") ? 0 : label.length);
  let row = "";
  for (const { column, label } of points.toSorted((a, b) => rank(a.label) - rank(b.label))) {
    const centred = AXIS_WIDTH + 1 + column - (label.length >> 1);
    const start = rank(label) === 0 ? Math.max(centred, row.length + 1) : centred;
    if (row.slice(start - 1, start + label.length + 1).trim() === "") row = overwritten(row, start, label);
  }
  return row;
}

function overwritten(row: string, column: number, text: string): string {
  return row.padEnd(column).slice(0, column) + text + row.slice(column + text.length);
}
