import { Grid } from "../../src/search/index.js";

const COSTS = { ".": 1, "^": 3, "=": 0.5, "#": 0 };

/** A grid from rows that are parted by slashes. */
export function gridOf(drawing) {
  const rows = drawing.split("/");
  return Grid.fromCosts(
    rows[0].length,
    rows.length,
    [...rows.join("")].map((tile) => COSTS[tile]),
  );
}

export const at = (x, y) => ({ x, y });
