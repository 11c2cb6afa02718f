import { directionTo, distance, type Point } from "../../game/compass.js";
import { MOUNTAIN, PLAIN } from "../../game/content/terrain.js";
import type { Trace, TracedTile } from "../../search/index.js";
import { costClassAt } from "./cost-scale.js";
import type { LegendEntry } from "./pages.js";
import { STYLE } from "./palette.js";
import { BACKGROUND, BRIGHT, flagged, LOUD, on, partsOf, type Style } from "./style.js";
import type { Viewport } from "./viewport.js";
import { brief } from "./words.js";

/** What can be laid over the ground. Each has a glyph for plains and one for mountains, so it hides neither. */
export const MARKS = {
  watched: { glyphs: ":Λ", style: STYLE.watched },
  pepper: { glyphs: '"∆', style: STYLE.pepper },
  marbles: { glyphs: "°∆", style: STYLE.marbles },
  closed: { glyphs: "∙∆", style: STYLE.closed },
  open: { glyphs: "○△", style: STYLE.open },
} as const;

/** By the two sides of a tile that a route joins: on a plain, then on a mountain. */
const BENDS: Record<string, string> = {
  ew: "━═",
  ns: "┃║",
  es: "┏╔",
  sw: "┓╗",
  en: "┗╚",
  nw: "┛╝",
  falling: "╲╲",
  rising: "╱╱",
};

/** The background of a route where it crosses a mountain. */
const CLIMB = 58;

export const ROUTE_GLYPHS = BENDS.ew;

export const SEARCH_LEGEND: LegendEntry[] = [
  [ROUTE_GLYPHS, STYLE.route, "route, on plain and mountain"],
  [MARKS.closed.glyphs, MARKS.closed.style, "closed: already expanded"],
  [MARKS.open.glyphs, MARKS.open.style, "open: waiting its turn"],
];

export function drawMark(view: Viewport, tile: Point, mark: keyof typeof MARKS, look: Style = MARKS[mark].style): void {
  const kind = view.terrain.at(tile);
  const { background } = partsOf(look);
  const own = costClassAt(view.terrain, tile);
  // A costly tile keeps its glyph. With no colour, it is bold if closed and inverse if open.
  if (own?.rank)
    view.label(
      tile,
      (view.tileWidth > 1 ? MARKS[mark].glyphs[0] : "") + own.glyph,
      flagged(on(own.style, background), mark === "open" ? LOUD : BRIGHT),
    );
  else if (kind === PLAIN) view.put(tile, MARKS[mark].glyphs[0], look);
  // Any other terrain keeps a colour of its own, so that no overlay hides it.
  else if (kind === MOUNTAIN) view.put(tile, MARKS[mark].glyphs[1], on(STYLE.markedMountain, background));
  else if (background !== BACKGROUND) view.restyle(tile, (own) => on(own, background));
}

/** Draws the closed and open tiles of a search. It costs what is on show, not what was expanded. */
export function drawTrace(view: Viewport, trace: Trace): void {
  view.forEachTile((tile) => {
    const traced = trace.at(tile);
    if (traced) drawMark(view, tile, traced.closed ? "closed" : "open");
  });
}

/** Draws a path as a line, leaving out its first tile. */
export function drawRoute(view: Viewport, path: readonly Point[], look: Style): void {
  for (let i = 1; i < path.length; i++) {
    if (!view.shows(path[i])) continue;
    const [before, tile, after = before] = [path[i - 1], path[i], path[i + 1]];
    const [onPlain, onMountain] = BENDS[sidesOf(tile, before, after)];
    const goesEast = [before, after].some(({ x, y }) => x > tile.x && y === tile.y);
    const kind = view.terrain.at(tile);
    const own = costClassAt(view.terrain, tile);
    if (own?.rank) view.put(tile, onMountain, on(look, CLIMB), own.glyph);
    else if (kind === MOUNTAIN) view.put(tile, onMountain, on(look, CLIMB), goesEast ? "═" : "^");
    else view.put(tile, kind === PLAIN ? onPlain : view.terrain.kindAt(tile).look.glyph, look, goesEast ? "━" : " ");
  }
}

/** A key of BENDS. A tile that is entered on a diagonal is drawn as that diagonal. */
function sidesOf(tile: Point, before: Point, after: Point): string {
  const slope = (tile.x - before.x) * (tile.y - before.y);
  if (slope !== 0) return slope > 0 ? "falling" : "rising";
  const back = directionTo(tile, before);
  const onward = distance(tile, after) === 1 ? directionTo(tile, after) : back;
  return back === onward ? ("ns".includes(back) ? "ns" : "ew") : [back, onward].sort().join("");
}

/** "g=5 h=20 f=35, closed". */
export function tracedInWords(traced: TracedTile | undefined): string {
  if (!traced) return "not reached";
  return `g=${brief(traced.g)} h=${brief(traced.h)} f=${brief(traced.f)}, ${traced.closed ? "closed" : "open"}`;
}
