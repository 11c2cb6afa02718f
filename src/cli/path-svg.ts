import type { Point } from "../game/compass.js";
import { TERRAIN } from "../game/content/terrain.js";
import type { Terrain } from "../game/terrain.js";
import type { Ends } from "../measure/comparison.js";
import type { Trace } from "../search/index.js";
import { costScale } from "../tui/drawing/cost-scale.js";
import { xmlText } from "./sweep-svg.js";

/** The picture is about this wide, whatever the map. */
const WIDTH = 1200;
const MARGIN = 24;
const CAPTION = 64;
const LEGEND = { row: 30, entry: 190 };

const COLOURS = { wall: "#2f3640", closed: "#2b6cb0", open: "#ffb000", route: "#d7263d", text: "#1c2026" };

/** A search as a picture for a slide: the ground in shades of its cost, the closed and open tiles, and the route. */
export function pathSvg(terrain: Terrain, trace: Trace, { from, to }: Ends, caption: readonly string[]): string {
  const scale = Math.min(48, WIDTH / terrain.width, WIDTH / terrain.height);
  const classes = costScale(
    terrain.costs ?? Float64Array.from(terrain.kinds, (kind) => TERRAIN[kind].costs.dog % Infinity || 0),
  );
  const shadeAt = (tile: Point): string => {
    const cost = terrain.costAt(tile, "dog");
    const own = classes.find(({ most }) => cost <= most);
    return own ? shadeOf(own.rank) : COLOURS.wall;
  };
  const markAt = (tile: Point): string | undefined => {
    const traced = trace.at(tile);
    return traced && (traced.closed ? COLOURS.closed : COLOURS.open);
  };
  const legend = [
    ...classes.map(({ rank, label }) => [shadeOf(rank), `cost ${label}`]),
    [COLOURS.wall, "wall"],
    [COLOURS.closed, "closed: expanded"],
    [COLOURS.open, "open: waiting"],
    [COLOURS.route, "route"],
  ];
  const width = Math.max(900, terrain.width * scale);
  const perRow = Math.floor(width / LEGEND.entry);
  const legendTop = CAPTION + terrain.height * scale + 16;
  const height = legendTop + Math.ceil(legend.length / perRow) * LEGEND.row;
  // Where tiles are large, each mark is a dot that leaves the ground in view.
  const marks =
    scale >= 8
      ? `stroke-width=".5" stroke-linecap="round" stroke-dasharray="0 1" transform="translate(.5 0)"`
      : 'stroke-opacity=".55"';
  const line = Math.max(0.22, 3 / scale);
  const radius = Math.max(0.55, 12 / scale);
  const route = trace.result.found ? trace.result.path.map(({ x, y }) => `${x},${y}`).join(" ") : "";
  const end = ({ x, y }: Point, letter: string): string =>
    `<circle cx="${x}" cy="${y}" r="${radius}" fill="${COLOURS.route}"/><text x="${x}" y="${y + 0.42 * radius}" font-size="${1.2 * radius}" font-weight="bold" text-anchor="middle" fill="#fff">${letter}</text>`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}" font-family="sans-serif" font-size="18" fill="${COLOURS.text}">`,
    `<rect x="${-MARGIN}" y="${-MARGIN}" width="100%" height="100%" fill="#fff"/>`,
    ...caption.map(
      (text, i) =>
        `<text y="${18 + 28 * i}"${i === 0 ? ' font-size="22" font-weight="bold"' : ""}>${xmlText(text)}</text>`,
    ),
    `<g transform="translate(0 ${CAPTION}) scale(${scale})">`,
    `<g shape-rendering="crispEdges">${runsOf(terrain, shadeAt, 0)}</g>`,
    `<g ${marks}>${runsOf(terrain, markAt, scale >= 8 ? 0.5 : 0)}</g>`,
    `<g transform="translate(.5 .5)"><polyline points="${route}" fill="none" stroke="${COLOURS.route}" stroke-width="${line}" stroke-linejoin="round"/>${end(from, "A")}${end(to, "B")}</g>`,
    "</g>",
    ...legend.map(([colour, label], i) => {
      const [x, y] = [(i % perRow) * LEGEND.entry, legendTop + Math.floor(i / perRow) * LEGEND.row];
      return `<rect x="${x}" y="${y}" width="20" height="20" fill="${colour}" stroke="#999"/><text x="${x + 28}" y="${y + 16}">${label}</text>`;
    }),
    "</svg>\n",
  ].join("\n");
}

/** From near white for the cheapest ground to brown for the costliest. */
function shadeOf(rank: number): string {
  return `rgb(${[
    [248, 166],
    [246, 124],
    [240, 66],
  ].map(([light, dark]) => Math.round(light + (dark - light) * rank))})`;
}

/** One path for each colour, with a line for each run of tiles in a row, cut short by `gap`. */
function runsOf({ width, height }: Terrain, colourAt: (tile: Point) => string | undefined, gap: number): string {
  const runs = new Map<string, string[]>();
  for (let y = 0; y < height; y++) {
    const row = Array.from({ length: width }, (_, x) => colourAt({ x, y }));
    for (let start = 0, end = 1; start < width; start = end++) {
      while (end < width && row[end] === row[start]) end++;
      const colour = row[start];
      if (!colour) continue;
      if (!runs.has(colour)) runs.set(colour, []);
      runs.get(colour)?.push(`M${start} ${y + 0.5}h${end - start - gap}`);
    }
  }
  return [...runs].map(([colour, lines]) => `<path stroke="${colour}" d="${lines.join("")}"/>`).join("");
}
