import type { Plan } from "../../game/level.js";
import type { Ends } from "../../measure/comparison.js";
import type { Trace } from "../../search/index.js";
import { INK } from "../palette.js";
import { drawGround } from "./ground.js";
import { drawRoute, drawTrace } from "./marks.js";
import { drawPieces } from "./plan.js";
import type { Viewport } from "./viewport.js";

/** One search on its map, from A to B. If it is unfinished, the route is the one to the tile that comes next. */
export function drawSearch(view: Viewport, plan: Plan, trace: Trace, { from, to }: Ends): void {
  drawGround(view, plan.heading.kind, () => true);
  drawTrace(view, trace);
  const [next] = trace.open(1);
  if (next) drawRoute(view, trace.pathTo(next), INK.searchRoute);
  drawPieces(view, plan);
  view.put(from, "A", INK.marker);
  view.put(to, "B", INK.marker);
}
