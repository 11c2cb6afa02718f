import { directionTo, type Point } from "../../game/compass.js";
import { MOUNTAIN } from "../../game/terrain.js";
import type { Trace, TracedTile } from "../../search/index.js";
import type { Ink } from "../ink.js";
import { INK } from "../palette.js";
import { brief } from "../words.js";
import type { Viewport } from "./viewport.js";

/** What can be laid over the ground. Each has a glyph for plains and one for mountains, so it hides neither. */
export const MARKS = {
  watched: { glyphs: ":Λ", ink: INK.watched },
  hunted: { glyphs: ":Λ", ink: INK.hunted },
  closed: { glyphs: "∙∆", ink: INK.closed },
  open: { glyphs: "○◊", ink: INK.open },
} as const;

/** By the two sides of a tile that a route joins: on a plain, then on a mountain. */
const BENDS: Record<string, string> = { ew: "━═", ns: "┃║", es: "┏╔", sw: "┓╗", en: "┗╚", nw: "┛╝" };

export const ROUTE_GLYPHS = BENDS.ew;

export function drawMark(view: Viewport, tile: Point, mark: keyof typeof MARKS): void {
  view.put(tile, MARKS[mark].glyphs[Number(view.terrain.at(tile) === MOUNTAIN)], MARKS[mark].ink);
}

/** Draws the closed and open tiles of a search. It costs what is on show, not what was expanded. */
export function drawTrace(view: Viewport, trace: Trace): void {
  view.forEachTile((tile) => {
    const traced = trace.at(tile);
    if (traced) drawMark(view, tile, traced.closed ? "closed" : "open");
  });
}

/** Draws a path as a line, leaving out its first tile. */
export function drawRoute(view: Viewport, path: readonly Point[], ink: Ink): void {
  for (let i = 1; i < path.length; i++) {
    if (!view.shows(path[i])) continue;
    const back = directionTo(path[i], path[i - 1]);
    const onward = i + 1 < path.length ? directionTo(path[i], path[i + 1]) : back;
    const sides = back === onward ? ("ns".includes(back) ? "ns" : "ew") : [back, onward].sort().join("");
    view.put(path[i], BENDS[sides][Number(view.terrain.at(path[i]) === MOUNTAIN)], ink);
  }
}

/** "g=5 h=20 f=35, closed". */
export function tracedInWords(traced: TracedTile | undefined): string {
  if (!traced) return "not reached";
  return `g=${brief(traced.g)} h=${brief(traced.h)} f=${brief(traced.f)}, ${traced.closed ? "closed" : "open"}`;
}
