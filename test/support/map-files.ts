import { findMap, readCostTable } from "../../src/maps/map-loader.js";
import { fileWith } from "./program.js";

export function loadMap(content, name, costs?: string, layer?: string) {
  return findMap(fileWith(content, name), { costs: costs === undefined ? undefined : readCostTable(costs), layer });
}

/** The cost of each tile, row by row. 0 is a wall. */
export function costRows({ terrain: { width, height, costs } }: Awaited<ReturnType<typeof findMap>>) {
  return Array.from({ length: height }, (_, y) => [...(costs ?? []).slice(y * width, (y + 1) * width)]);
}
