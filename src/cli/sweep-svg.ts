import type { SweepRow } from "../measure/sweep.js";
import { brief } from "../tui/drawing/words.js";

const WIDTH = 760;
const PLOT = { top: 78, width: 300, height: 200 };
const KEY = { top: 324, width: 220, height: 18, columns: 3 };
const GRID_LINES = 4;
/** About how wide a digit is. */
const DIGIT_WIDTH = 7;

/** Colours from the Okabe-Ito set, which colour-blind readers can tell apart. Each also has its own dashes. */
const STROKES = [
  { colour: "#0072b2", dashes: "none" },
  { colour: "#d55e00", dashes: "6 3" },
  { colour: "#009e73", dashes: "2 3" },
  { colour: "#cc79a7", dashes: "8 3 2 3" },
];

/** Tiles expanded and extra cost against weight, to scale, with a line for each believed mountain cost. */
export function sweepSvg(rows: readonly SweepRow[], title: string, hasOwnCosts = false): string {
  const lines = hasOwnCosts ? [] : seriesOf(rows);
  const key = lines.map((series, i) => {
    const x = 60 + KEY.width * (i % KEY.columns);
    const y = KEY.top + KEY.height * Math.floor(i / KEY.columns);
    const line = isLine(series) ? `<path d="M${x} ${y}h24" ${strokeOf(i)}/>` : "";
    const words = `believed mountain cost ${brief(series[0].mountainCost)}`;
    return line + dot(x + 12, y, i) + label(x + 30, y + 4, words, "start");
  });
  const height = KEY.top + KEY.height * Math.ceil(key.length / KEY.columns);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" height="${height}" font-family="sans-serif" font-size="12" role="img">`,
    `<title>${xmlText(title)}</title>`,
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    `<g font-size="15" font-weight="bold">${label(WIDTH / 2, 26, title)}</g>`,
    ...plot(60, "Tiles expanded", rows, (row) => row.meanExpanded, brief),
    ...plot(
      440,
      "Cost over the best",
      rows,
      (row) => row.meanExtraCost,
      (extra) => `${brief(100 * extra)}%`,
    ),
    ...key,
    "</svg>\n",
  ].join("\n");
}

function plot(
  left: number,
  title: string,
  rows: readonly SweepRow[],
  measure: (row: SweepRow) => number,
  format: (value: number) => string,
): string[] {
  const weights = [...new Set(rows.map((row) => row.weight))].sort((a, b) => a - b);
  const range = weights[weights.length - 1] - weights[0];
  const gridStep = roundedUp(Math.max(...rows.map(measure)) / GRID_LINES);
  const xOf = (weight: number): number =>
    Math.round(left + PLOT.width * (range === 0 ? 0.5 : 0.02 + (0.96 * (weight - weights[0])) / range));
  const yOf = (value: number): number => Math.round(PLOT.top + PLOT.height * (1 - value / (gridStep * GRID_LINES)));
  const grid = Array.from({ length: GRID_LINES + 1 }, (_, i) => {
    const y = yOf(i * gridStep);
    return `<path d="M${left} ${y}h${PLOT.width}" stroke="#ddd"/>${label(left - 6, y + 4, format(i * gridStep), "end")}`;
  });
  const lines = seriesOf(rows).map((series, i) => {
    const points = series.map((row) => [xOf(row.weight), yOf(measure(row))]);
    const line = isLine(series) ? `<polyline points="${points.join(" ")}" ${strokeOf(i)}/>` : "";
    return line + points.map(([x, y]) => dot(x, y, i)).join("");
  });
  const middle = left + PLOT.width / 2;
  const bottom = PLOT.top + PLOT.height;
  const axis = [
    ...weights.map((weight) => `<path d="M${xOf(weight)} ${bottom}v5" stroke="#222"/>`),
    ...withRoom(weights, xOf).map((weight) => label(xOf(weight), bottom + 18, brief(weight))),
  ];
  return [
    `<g font-weight="bold">${label(middle, PLOT.top - 16, `${title}, by weight`)}</g>`,
    ...grid,
    ...axis,
    ...lines,
  ];
}

/** The rows of each belief, by weight. */
function seriesOf(rows: readonly SweepRow[]): SweepRow[][] {
  const beliefs = [...new Set(rows.map((row) => row.mountainCost))];
  return beliefs.map((belief) => rows.filter((row) => row.mountainCost === belief).sort((a, b) => a.weight - b.weight));
}

function isLine(series: readonly SweepRow[]): boolean {
  return series.some(({ weight }) => weight !== series[0].weight);
}

/** The weights whose labels fit. Where two would touch, the shorter stays. */
function withRoom(weights: readonly number[], xOf: (weight: number) => number): number[] {
  const widthOf = (weight: number): number => DIGIT_WIDTH * brief(weight).length;
  const kept: number[] = [];
  for (const weight of weights.toSorted((a, b) => widthOf(a) - widthOf(b))) {
    if (kept.every((other) => Math.abs(xOf(weight) - xOf(other)) > (widthOf(weight) + widthOf(other)) / 2 + 2))
      kept.push(weight);
  }
  return kept;
}

/** The next round number that is no smaller. */
function roundedUp(value: number): number {
  if (value <= 0) return 0.01;
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 1.5, 2, 2.5, 5].find((round) => round * power >= value) ?? 10);
}

function strokeOf(series: number): string {
  const { colour, dashes } = STROKES[series % STROKES.length];
  return `fill="none" stroke="${colour}" stroke-width="2" stroke-dasharray="${dashes}"`;
}

function dot(x: number, y: number, series: number): string {
  return `<circle cx="${x}" cy="${y}" r="3.5" fill="${STROKES[series % STROKES.length].colour}"/>`;
}

function label(x: number, y: number, text: string, anchor = "middle"): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}" fill="#222">${xmlText(text)}</text>`;
}

export function xmlText(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
