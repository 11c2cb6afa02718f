import { keyOf } from "../../game/compass.js";
import type { LevelDraft } from "../../game/level.js";
import type { Ends } from "../../measure/comparison.js";
import type { Trace } from "../../search/index.js";
import { drawGround } from "./ground.js";
import { drawRoute, drawTrace } from "./marks.js";
import { STYLE } from "./palette.js";
import { drawPieces } from "./pieces.js";
import { BRIGHT, flagged, LOUD } from "./style.js";
import type { Viewport } from "./viewport.js";

/** What each tile of a search can show in place of its mark. */
export const VALUES = ["g", "h", "f"] as const;
export type Value = (typeof VALUES)[number];

/** The columns of a tile that shows an arrow and a value. */
export const VALUE_WIDTH = 4;

const ARROWS = ["↖↑↗", "← →", "↙↓↘"];

/**
 * One search on its map, from A to B. If it is unfinished, the route is the one to the tile that comes next. With no
 * trace, there is only the map.
 */
export function drawSearch(
  view: Viewport,
  draft: LevelDraft,
  trace: Trace | undefined,
  { from, to }: Ends,
  value?: Value,
): void {
  drawGround(view, draft.header.kind, () => true);
  if (trace) drawTrace(view, trace);
  const [next] = trace?.open(1) ?? [];
  if (trace && next) drawRoute(view, trace.pathTo(next), STYLE.searchRoute);
  if (trace && value) drawValues(view, trace, value);
  else drawPieces(view, draft);
  for (const [tile, letter] of [
    [from, "A"],
    [to, "B"],
  ] as const) {
    const traced = value && trace?.at(tile);
    view.label(tile, letter + (traced ? inThreeColumns(traced[value]) : ""), STYLE.marker);
  }
}

/** Each tile keeps the colours that its mark or the route gave it. */
function drawValues(view: Viewport, trace: Trace, value: Value): void {
  const route = new Set(trace.open(1).flatMap((next) => trace.pathTo(next).map(keyOf)));
  view.forEachTile((tile) => {
    const [traced, parent = tile] = [trace.at(tile), trace.parentOf(tile)];
    if (!traced) return;
    const look = route.has(keyOf(tile))
      ? flagged(STYLE.searchRoute, LOUD)
      : traced.closed
        ? STYLE.closedValue
        : flagged(STYLE.open, BRIGHT);
    view.label(tile, ARROWS[parent.y - tile.y + 1][parent.x - tile.x + 1] + inThreeColumns(traced[value]), look);
  });
}

function inThreeColumns(value: number): string {
  if (value < 9.95) return `${Number(value.toFixed(1))}`;
  return value < 999.5 ? `${Math.round(value)}` : value < 99_500 ? `${Math.round(value / 1000)}k` : "big";
}
