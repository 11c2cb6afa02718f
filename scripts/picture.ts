// Draws the README's picture from the example run: npm run picture

import { writeFileSync } from "node:fs";
import { xmlText } from "../src/cli/sweep-svg.js";
import { findRun } from "../src/runs/listing.js";
import { readRun } from "../src/runs/reading.js";
import { App } from "../src/tui/app.js";
import type { Frame } from "../src/tui/drawing/canvas.js";
import { BACKGROUND, BOLD, INVERSE, partsOf } from "../src/tui/drawing/style.js";
import { applyKeys } from "../src/tui/headless.js";
import { ReplayScreen } from "../src/tui/replay/replay-screen.js";

/** A moment with the whole pack out, and the keys that show a shepherd's search. */
const TURN = 829;
const KEYS = "\t\t\to-";

const CELL = { width: 10, height: 20, baseline: 15 };

/** One of the 240 colours above the sixteen that terminals let their users choose. */
function colour(index: number): string {
  const cube = [36, 6, 1].map((place) => Math.floor((index - 16) / place) % 6).map((level) => level && 55 + 40 * level);
  const channels = index >= 232 ? Array(3).fill(8 + 10 * (index - 232)) : cube;
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** Each glyph is placed by itself, so that the grid holds in whatever font the reader has. */
function svgOf({ width, height, glyphs, styles }: Frame): string {
  const backs: string[] = [];
  const fronts: string[] = [];
  for (let start = 0, end = 1; start < glyphs.length; start = end++) {
    while (end % width !== 0 && styles[end] === styles[start]) end++;
    const { foreground, background, flags } = partsOf(styles[start]);
    const [front, back] = flags & INVERSE ? [background, foreground] : [foreground, background];
    const [x, y] = [(start % width) * CELL.width, Math.floor(start / width) * CELL.height];
    const drawn = glyphs
      .slice(start, end)
      .flatMap((glyph, i) => (glyph === " " ? [] : { glyph, x: x + i * CELL.width }));
    if (back !== BACKGROUND)
      backs.push(`<path d="M${x} ${y}h${(end - start) * CELL.width}v${CELL.height}H${x}z" fill="${colour(back)}"/>`);
    if (drawn.length === 0) continue;
    const texts = drawn.map(({ glyph, x }) => `<tspan x="${x}">${xmlText(glyph)}</tspan>`).join("");
    fronts.push(
      `<text y="${y + CELL.baseline}" fill="${colour(front)}"${flags & BOLD ? ' font-weight="bold"' : ""}>${texts}</text>`,
    );
  }
  const [across, down] = [width * CELL.width + 20, height * CELL.height + 20];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -10 ${across} ${down}" width="${across}" height="${down}">`,
    `<rect x="-10" y="-10" width="${across}" height="${down}" rx="8" fill="${colour(BACKGROUND)}"/>`,
    `<g shape-rendering="crispEdges">${backs.join("")}</g>`,
    `<g font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.6">${fronts.join("")}</g>`,
    "</svg>\n",
  ].join("\n");
}

const app = new App({ saves: "saves", live: false }, { colour: true, ascii: false });
app.open(new ReplayScreen(app, readRun(findRun("win", "saves/examples")), { at: TURN }));
writeFileSync(new URL("../docs/chase.svg", import.meta.url), svgOf(await applyKeys(app, KEYS)));
