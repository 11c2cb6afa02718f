import type { LevelDraft } from "../../game/level.js";
import type { Ends } from "../../measure/comparison.js";
import type { Trace } from "../../search/index.js";
import { drawGround } from "./ground.js";
import { drawRoute, drawTrace } from "./marks.js";
import { STYLE } from "./palette.js";
import { drawPieces } from "./pieces.js";
import type { Viewport } from "./viewport.js";

/** One search on its map, from A to B. If it is unfinished, the route is the one to the tile that comes next. */
export function drawSearch(view: Viewport, draft: LevelDraft, trace: Trace, { from, to }: Ends): void {
  drawGround(view, draft.header.kind, () => true);
  drawTrace(view, trace);
  const [next] = trace.open(1);
  if (next) drawRoute(view, trace.pathTo(next), STYLE.searchRoute);
  drawPieces(view, draft);
  view.put(from, "A", STYLE.marker);
  view.put(to, "B", STYLE.marker);
}
