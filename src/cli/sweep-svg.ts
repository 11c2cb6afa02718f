import type { SweepRow } from "../measure/sweep.js";
import { brief } from "../tui/drawing/words.js";

const WIDTH = 760;
const HEIGHT = 340;
const PLOT = { top: 78, width: 300, height: 200 };
const GRID_LINES = 4;

/** Colours from the Okabe-Ito set, which colour-blind readers can tell apart. Each also has its own dashes. */
const STROKES = [
  { colour: "#0072b2", dashes: "none" },
  { colour: "#d55e00", dashes: "6 3" },
  { colour: "#009e73", dashes: "2 3" },
  { colour: "#cc79a7", dashes: "8 3 2 3" },
];

/** Tiles expanded and extra cost against weight, with a line for each believed mountain cost. */
export function sweepSvg(rows: readonly SweepRow[], title: string): string {
  const beliefs = [...new Set(rows.map((row) => row.mountainCost))];
  const key = beliefs.map((belief, i) => {
    const x = 60 + 170 * i;
    return `<path d="M${x} 324h24" ${strokeOf(i)}/>${label(x + 30, 328, `mountains cost ${brief(belief)}`, "start")}`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" height="${HEIGHT}" font-family="sans-serif" font-size="12" role="img">`,
    `<title>${xmlText(title)}</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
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
  const beliefs = [...new Set(rows.map((row) => row.mountainCost))];
  const gridStep = roundedUp(Math.max(...rows.map(measure)) / GRID_LINES);
  const xOf = (weight: number): number =>
    Math.round(left + (PLOT.width * (weights.indexOf(weight) + 0.5)) / weights.length);
  const yOf = (value: number): number => Math.round(PLOT.top + PLOT.height * (1 - value / (gridStep * GRID_LINES)));
  const grid = Array.from({ length: GRID_LINES + 1 }, (_, i) => {
    const y = yOf(i * gridStep);
    return `<path d="M${left} ${y}h${PLOT.width}" stroke="#ddd"/>${label(left - 6, y + 4, format(i * gridStep), "end")}`;
  });
  const lines = beliefs.map((belief, i) => {
    const series = rows.filter((row) => row.mountainCost === belief).sort((a, b) => a.weight - b.weight);
    const points = series.map((row) => [xOf(row.weight), yOf(measure(row))]);
    const dots = points.map(
      ([x, y]) => `<circle cx="${x}" cy="${y}" r="3.5" fill="${STROKES[i % STROKES.length].colour}"/>`,
    );
    return `<polyline points="${points.join(" ")}" ${strokeOf(i)}/>${dots.join("")}`;
  });
  const middle = left + PLOT.width / 2;
  const bottom = PLOT.top + PLOT.height;
  const axis = weights.map((weight) => label(xOf(weight), bottom + 16, brief(weight)));
  return [
    `<g font-weight="bold">${label(middle, PLOT.top - 16, `${title}, by weight`)}</g>`,
    ...grid,
    ...axis,
    ...lines,
  ];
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

function label(x: number, y: number, text: string, anchor = "middle"): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}" fill="#222">${xmlText(text)}</text>`;
}

export function xmlText(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
