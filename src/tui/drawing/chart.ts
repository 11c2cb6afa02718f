import { createRequire } from "node:module";
import { percent } from "./words.js";

interface Chart {
  title: string;
  /** One for each value, along the bottom. */
  labels: readonly string[];
  values: readonly number[];
  /** How a value is written on the axis. */
  format: (value: number) => string;
  width: number;
  /** Rows of plot, without the title and the labels. */
  height: number;
}

const AXIS_WIDTH = 7;

export interface TradePoint {
  /** Its weight. */
  label: string;
  expanded: number;
  extra: number;
}

/** The two sides of the trade, each a chart against weight. */
export function tradeCharts(points: readonly TradePoint[], width: number, height: number): string[][] {
  const shape = { labels: points.map(({ label }) => label), width, height };
  return [
    chartRows({
      ...shape,
      title: "Tiles expanded, by weight",
      values: points.map(({ expanded }) => expanded),
      format: (tiles) => tiles.toFixed(0),
    }),
    chartRows({
      ...shape,
      title: "Cost over the best, by weight",
      values: points.map(({ extra }) => extra),
      format: (extra) => percent(extra, 1),
    }),
  ];
}

/** A line chart as rows of text, with evenly spaced values joined by straight lines. */
function chartRows({ title, labels, values, format, width, height }: Chart): string[] {
  const { plot }: typeof import("asciichart") = createRequire(import.meta.url)("asciichart");
  const gap = Math.max(1, Math.min(12, Math.floor((width - AXIS_WIDTH - 5) / Math.max(1, values.length - 1))));
  const series = Array.from({ length: (values.length - 1) * gap + 2 }, (_, column) => {
    const i = Math.min(values.length - 1, Math.floor(column / gap));
    return values[i] + (((values[i + 1] ?? values[i]) - values[i]) * (column % gap)) / gap;
  });
  const max = Math.max(...values) || 1;
  const rows = plot(series, {
    min: 0,
    max,
    height: height - 1,
    offset: 2,
    format: (value) => `${format(value).padStart(AXIS_WIDTH - 1)} `,
  });
  let axis = "";
  labels.forEach((label, i) => {
    const column = AXIS_WIDTH + 1 + i * gap - (label.length >> 1);
    if (column > axis.length) axis = axis.padEnd(column) + label;
  });
  return [title, ...rows.split("\n").map((row) => row.trimEnd()), axis];
}
