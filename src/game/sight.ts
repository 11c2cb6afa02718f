import { distance, type Point } from "./compass.js";
import type { Terrain } from "./terrain.js";

/**
 * Whether two tiles see each other. Walls and mountains hide what lies behind them.
 *
 * A line of tiles can differ with the end it is drawn from. Either will do, and that makes sight mutual.
 */
export function inSight(terrain: Terrain, a: Point, b: Point, range: number): boolean {
  return distance(a, b) <= range && (isClear(terrain, a, b) || isClear(terrain, b, a));
}

function isClear(terrain: Terrain, from: Point, to: Point): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  for (let i = 1; i < steps; i++) {
    if (terrain.kindAt({ x: from.x + share(dx, i, steps), y: from.y + share(dy, i, steps) }).blocksSight) return false;
  }
  return true;
}

/** Rounds halves away from zero, so that no side of the compass is favoured. */
function share(whole: number, part: number, parts: number): number {
  return ((2 * whole * part + Math.sign(whole) * parts) / (2 * parts)) | 0;
}
