import { counted } from "../game/words.js";
import { portableWord, shellPath } from "../input/shell.js";
import { type CostTable, OTHER } from "./cost-table.js";

const MOST_LISTED = 64;
/** A grid of measurements can have millions of different values, and no message needs them all. */
const MOST_COUNTED = 100_000;

export interface TileCosts {
  /** 0 is a wall. */
  costs: Float64Array;
  /** How many tiles have each value that has no cost, in reading order. */
  missing: Map<number, number>;
}

/** Turns each tile's value into its cost. `costOf` gives `Infinity` for a wall. */
export function tileCosts(values: ArrayLike<number>, costOf: (value: number) => number | undefined): TileCosts {
  const costs = new Float64Array(values.length);
  const missing = new Map<number, number>();
  for (let i = 0; i < values.length; i++) {
    const cost = costOf(values[i]);
    if (cost !== undefined) costs[i] = cost === Infinity ? 0 : cost;
    else if (missing.size < MOST_COUNTED || missing.has(values[i])) {
      missing.set(values[i], (missing.get(values[i]) ?? 0) + 1);
    }
  }
  return { costs, missing };
}

/** Lists the values that have no cost, and a `--costs` that adds them to `given`. */
export function missingCosts(
  missing: ReadonlyMap<number, number>,
  given: CostTable | undefined,
  keyOf: (value: number) => string = String,
  startOf: (value: number) => number = () => 1,
): string {
  const listed = [...missing].sort((a, b) => b[1] - a[1]).slice(0, MOST_LISTED);
  const counts = listed.map(([value, count]) => `${keyOf(value)} (${counted(count, "tile")})`);
  const table = new Map(given);
  for (const [value] of listed) table.set(keyOf(value), startOf(value));
  if (missing.size > listed.length) {
    counts.push("and more");
    table.set(OTHER, 1);
  }
  return `no cost for ${counts.join(", ")}\nGive each a cost or "wall". Start from: ${costsOption(table)}`;
}

function costsOption(table: CostTable): string {
  const entries = [...table].map(([key, cost]) => `${key}=${cost === Infinity ? "wall" : cost}`);
  // Keys with a dash go last, because shellPath takes a leading dash for the name of a file.
  const text = entries.sort((a, b) => Number(a[0] === "-") - Number(b[0] === "-")).join(",");
  return `--costs ${portableWord(text) ?? shellPath(text)}`;
}
