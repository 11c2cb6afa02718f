import type { Direction } from "../../game/compass.js";
import type { Mind } from "../../game/mind.js";
import type { Terrain } from "../../game/terrain.js";

export const DIRECTION_NAMES: Record<Direction, string> = { n: "up", e: "right", s: "down", w: "left" };

/** A number with no more than two decimals, and none that are zeros. */
export function brief(value: number): string {
  return String(Math.round(value * 100) / 100);
}

/** A fraction as "12%". */
export function percent(fraction: number, decimals = 0): string {
  return `${(100 * fraction).toFixed(decimals)}%`;
}

/** An extra cost as "+12%", or "best" where there is none. */
export function overBest(extra: number): string {
  return extra > 0 ? `+${Math.max(1, Math.round(100 * extra))}%` : "best";
}

/** A map with costs of its own has no mountains to have a belief about. */
export function mindInWords({ weight, mountainCost }: Mind, terrain?: Terrain): string {
  if (terrain?.costs) return `weight ${brief(weight)}`;
  return `weight ${brief(weight)}, mountain cost ${brief(mountainCost)}`;
}
