import { Terrain } from "../game/terrain.js";
import { counted } from "../game/words.js";
import { quoted } from "../input/plain-text.js";
import { Problem } from "../input/problem.js";
import { type CostTable, costsByNumber, OTHER } from "./cost-table.js";
import { withoutLabels } from "./csv-labels.js";
import { type CsvRow, csvRows } from "./csv-rows.js";
import { MAX_COST, MAX_SIDE, MIN_COST, TOO_BIG } from "./limits.js";
import { missingCosts, tileCosts } from "./tile-costs.js";

/** Reads a grid of numbers. Without a table they are costs, and with one they are only names of terrain. */
export function parseCsvMap(text: string, file: string, table: CostTable | undefined): Terrain {
  const named = table && costsByNumber(table, file);
  const { width, height, values } = readGrid(text, file);
  const other = table?.get(OTHER);
  const { costs, missing } = tileCosts(values, named ? (value) => named.get(value) ?? other : ownCost);
  if (missing.size === 0) return Terrain.withCosts(width, height, costs);

  const startOf = (value: number): number => ownCost(value) ?? Infinity;
  if (table) throw new Problem(`${file}: there is ${missingCosts(missing, table, String, startOf)}`);
  const [first] = missing.keys();
  const all = tileCosts(values, () => undefined).missing;
  const rule = `${first} cannot be a cost, so the values need --costs`;
  throw new Problem(`${file}: ${rule}. There is ${missingCosts(all, table, String, startOf)}`);
}

function ownCost(value: number): number | undefined {
  if (value === 0 || value === Infinity) return Infinity;
  return value >= MIN_COST && value <= MAX_COST ? value : undefined;
}

function readGrid(text: string, file: string): { width: number; height: number; values: Float64Array } {
  const all = csvRows(text, file);
  if (all.length === 0) throw Problem.at(file, 1, 1, "there is no map in this file");
  const { rows, left } = withoutLabels(all, file);
  const width = rows[0].values.length - left;
  if (width < 1) throw Problem.at(file, rows[0].line, 1, "there are no numbers in this row");
  if (width > MAX_SIDE) throw Problem.at(file, rows[0].line, left + MAX_SIDE + 1, TOO_BIG);
  if (rows.length > MAX_SIDE) throw Problem.at(file, rows[MAX_SIDE].line, 1, TOO_BIG);

  const values = new Float64Array(width * rows.length);
  rows.forEach((row, y) => {
    const tiles = row.values.subarray(left);
    const bad = tiles.findIndex(Number.isNaN);
    if (bad >= 0) throw badCell(row, left + bad, file);
    if (tiles.length !== width) {
      const cause = `this row has ${counted(tiles.length, "value")}, but the row on line ${rows[0].line} has ${width}`;
      throw Problem.at(file, row.line, left + Math.min(tiles.length, width) + 1, cause);
    }
    values.set(tiles, y * width);
  });
  return { width, height: rows.length, values };
}

function badCell(row: CsvRow, index: number, file: string): Problem {
  const cell = row.cells()[index];
  const problem = (cause: string): Problem => Problem.at(file, row.line, index + 1, `column ${index + 1} ${cause}`);
  if (cell === "") return problem("is empty: each tile needs a number");
  if (/^\d+,\d{3}$/.test(cell)) {
    return problem(
      `has ${quoted(cell)}, which is ambiguous: write ${cell.replace(",", "")} or ${cell.replace(",", ".")}`,
    );
  }
  const isEdge = index === 0 || row.line === 1;
  return problem(
    `must be a number, not ${quoted(cell)}${isEdge ? ". If it is part of a header, delete the header" : ""}`,
  );
}
