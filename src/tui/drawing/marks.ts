import { directionTo, type Point } from "../../game/compass.js";
import { MOUNTAIN, PLAIN, TERRAIN } from "../../game/content/terrain.js";
import type { Trace, TracedTile } from "../../search/index.js";
import type { LegendEntry } from "./pages.js";
import { STYLE } from "./palette.js";
import type { Style } from "./style.js";
import type { Viewport } from "./viewport.js";
import { brief } from "./words.js";

/** What can be laid over the ground. Each has a glyph for plains and one for mountains, so it hides neither. */
export const MARKS = {
  watched: { glyphs: ":Λ", style: STYLE.watched },
  hunted: { glyphs: ":Λ", style: STYLE.hunted },
  pepper: { glyphs: '"∆', style: STYLE.pepper },
  marbles: { glyphs: "°∆", style: STYLE.marbles },
  closed: { glyphs: "∙∆", style: STYLE.closed },
  open: { glyphs: "○◊", style: STYLE.open },
} as const;

/** By the two sides of a tile that a route joins: on a plain, then on a mountain. */
const BENDS: Record<string, string> = { ew: "━═", ns: "┃║", es: "┏╔", sw: "┓╗", en: "┗╚", nw: "┛╝" };

export const ROUTE_GLYPHS = BENDS.ew;

export const SEARCH_LEGEND: LegendEntry[] = [
  [ROUTE_GLYPHS, STYLE.route, "route, on plain and mountain"],
  [MARKS.closed.glyphs, MARKS.closed.style, "closed: already expanded"],
  [MARKS.open.glyphs, MARKS.open.style, "open: waiting its turn"],
];

export function drawMark(view: Viewport, tile: Point, mark: keyof typeof MARKS): void {
  drawOver(view, tile, MARKS[mark].glyphs, MARKS[mark].style);
}

/** `glyphs` are for a plain and for a mountain. Any other terrain keeps its own glyph, so that no overlay hides it. */
function drawOver(view: Viewport, tile: Point, glyphs: string, style: Style): void {
  const kind = view.terrain.at(tile);
  view.put(tile, kind === PLAIN ? glyphs[0] : kind === MOUNTAIN ? glyphs[1] : TERRAIN[kind].look.glyph, style);
}

/** Draws the closed and open tiles of a search. It costs what is on show, not what was expanded. */
export function drawTrace(view: Viewport, trace: Trace): void {
  view.forEachTile((tile) => {
    const traced = trace.at(tile);
    if (traced) drawMark(view, tile, traced.closed ? "closed" : "open");
  });
}

/** Draws a path as a line, leaving out its first tile. */
export function drawRoute(view: Viewport, path: readonly Point[], style: Style): void {
  for (let i = 1; i < path.length; i++) {
    if (!view.shows(path[i])) continue;
    const back = directionTo(path[i], path[i - 1]);
    const onward = i + 1 < path.length ? directionTo(path[i], path[i + 1]) : back;
    const sides = back === onward ? ("ns".includes(back) ? "ns" : "ew") : [back, onward].sort().join("");
    drawOver(view, path[i], BENDS[sides], style);
  }
}

/** "g=5 h=20 f=35, closed". */
export function tracedInWords(traced: TracedTile | undefined): string {
  if (!traced) return "not reached";
  return `g=${brief(traced.g)} h=${brief(traced.h)} f=${brief(traced.f)}, ${traced.closed ? "closed" : "open"}`;
}
