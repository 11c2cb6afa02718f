import type { Point } from "../../game/compass.js";
import type { Terrain } from "../../game/terrain.js";
import { type Style, style } from "./style.js";

/** One cost, or a band of them, as it is drawn. */
export interface CostClass {
  /** The highest cost in it. */
  most: number;
  label: string;
  glyph: string;
  /** From 0 for the cheapest class to 1 for the costliest. */
  rank: number;
  style: Style;
}

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
/** A map with more costs than there are letters is drawn in this many bands, each of about as many tiles. */
const BANDS = 12;
const SAMPLES = 10_000;

/** From cool to warm, on a ground that grows lighter. */
const FOREGROUNDS = [245, 109, 115, 150, 186, 222, 216, 210, 212, 183];

const scales = new WeakMap<Float64Array, CostClass[]>();

/** The classes of a map's own costs, cheapest first. A whole cost below 10 is drawn as its digit. */
export function costScale(costs: Float64Array): CostClass[] {
  const scale = scales.get(costs) ?? classesOf(costs);
  scales.set(costs, scale);
  return scale;
}

/** The class of an open tile, on a map with costs of its own. */
export function costClassAt(terrain: Terrain, tile: Point): CostClass | undefined {
  const cost = terrain.costAt(tile, "dog");
  return terrain.costs && costScale(terrain.costs).find(({ most }) => cost <= most);
}

function classesOf(costs: Float64Array): CostClass[] {
  const distinct = new Set<number>();
  let [least, most] = [Infinity, 0];
  for (let i = 0, last = 0; i < costs.length; i++) {
    const cost = costs[i];
    if (cost === last || cost === 0) continue;
    last = cost;
    if (distinct.size <= LETTERS.length) distinct.add(cost);
    if (cost < least) least = cost;
    if (cost > most) most = cost;
  }
  const isBanded = distinct.size > LETTERS.length;
  const tops = isBanded ? bandTops(costs, most) : [...distinct].sort((a, b) => a - b);
  let letters = 0;
  return tops.map((top, i) => {
    const rank = i / Math.max(1, tops.length - 1);
    const isDigit = !isBanded && /^\d$/.test(`${top}`);
    return {
      most: top,
      label: isBanded ? `${short(tops[i - 1] ?? least)}–${short(top)}` : `${top}`,
      glyph: i === 0 ? "·" : isDigit ? `${top}` : LETTERS[letters++],
      rank,
      style: style(FOREGROUNDS[Math.round(rank * (FOREGROUNDS.length - 1))], 234 + Math.round(rank * 4)),
    };
  });
}

function bandTops(costs: Float64Array, most: number): number[] {
  const stride = Math.ceil(costs.length / SAMPLES) | 1;
  const sample = Float64Array.from({ length: costs.length / stride }, (_, i) => costs[i * stride])
    .filter((cost) => cost > 0)
    .sort();
  const tops = Array.from(
    { length: BANDS - 1 },
    (_, band) => sample[Math.floor(((band + 1) * sample.length) / BANDS)] ?? most,
  );
  return [...new Set([...tops, most])];
}

function short(cost: number): number {
  return Number(cost.toPrecision(3));
}
