import { Problem } from "../input/problem.js";
import type { CsvRow } from "./csv-rows.js";

/** The rows of tiles, and the column of the first tile in each, from 0. */
export interface CsvBody {
  rows: readonly CsvRow[];
  left: number;
}

/** Finds the tiles among titles and labels. Numbers that could be either are refused. */
export function withoutLabels(all: readonly CsvRow[], file: string): CsvBody {
  let top = 0;
  while (top < all.length - 1 && isText(all[top])) top++;
  if (top < all.length - 1 && numbersColumns(all[top], all.slice(top + 1))) top++;
  const [header, rows] = [top > 0 ? all[top - 1] : undefined, all.slice(top)];
  const indent = Math.min(...rows.map((row) => row.indent));
  const hasRowLabels = labelsRows(header, rows, indent);
  const left = indent + Number(hasRowLabels);

  const firstRow = rows[0].values.subarray(left);
  const below = rows.slice(1).map((row) => row.values.subarray(left));
  if (!header && below.length > 0 && couldBeLabels(firstRow, below)) {
    throw Problem.at(file, rows[0].line, left + 1, ambiguous("row", firstRow[0], "above"));
  }
  const firstColumn = rows.map((row) => row.values[left]);
  const beside = rows.map((row) => row.values.subarray(left + 1));
  if (!hasRowLabels && firstRow.length > 1 && couldBeLabels(firstColumn, beside)) {
    throw Problem.at(file, rows[0].line, left + 1, ambiguous("column", firstColumn[0], "before"));
  }
  return { rows, left };
}

/** A title, or a header such as V1,V2,V3. The same word again and again is more likely a row of walls. */
function isText(row: CsvRow): boolean {
  return row.values.every(Number.isNaN) && areLabels(row.cells().filter(Boolean));
}

/** Whether a row is a corner, blank or text, and then the numbers of the columns. */
function numbersColumns(row: CsvRow, below: readonly CsvRow[]): boolean {
  const { indent, values } = below[0];
  if (row.values.length === values.length - 1 && row.indent === indent) {
    return row.values.length > 1 && countsUp(row.values.subarray(indent)) && hasIndex(below, indent);
  }
  if (!Number.isNaN(row.values[indent]) || !countsUp(row.values.subarray(indent + 1))) return false;
  return row.indent > indent
    ? hasIndex(below, indent) || hasNames(below, indent)
    : hasIndex(below, indent) || (hasNames(below, indent) && row.values.length > 4);
}

function labelsRows(header: CsvRow | undefined, rows: readonly CsvRow[], indent: number): boolean {
  if (hasNames(rows, indent)) return header !== undefined || rows.length > 1;
  if (!header) return false;
  const extra = rows[0].values.length - header.values.length;
  if (extra === 0 && header.indent === indent + 1) return true;
  if (!hasIndex(rows, indent)) return false;
  // R's write.table has no corner.
  if (extra === 1) return header.values.length > 1;
  if (extra !== 0) return false;
  // The corner is not one of the labels in "id,a,b", or in "line,x0,x1".
  const [corner, ...stems] = header
    .cells()
    .slice(indent)
    .map((label) => label.replace(/\d+/g, ""));
  const isOddOne = new Set(stems).size === 1 && stems[0] !== corner && (stems.length > 1 || stems[0] === "");
  return isOddOne || /^(y|row|id|index|unnamed: )$/i.test(corner);
}

function hasNames(rows: readonly CsvRow[], column: number): boolean {
  const areText = rows.every((row) => row.indent === column && Number.isNaN(row.values[column]));
  return areText && areLabels(rows.map((row) => row.first));
}

function hasIndex(rows: readonly CsvRow[], column: number): boolean {
  return countsUp(rows.map((row) => row.values[column]));
}

function areLabels(cells: readonly string[]): boolean {
  return cells.some((cell) => /\p{L}/u.test(cell)) && (cells.length === 1 || new Set(cells).size > cells.length / 2);
}

function countsUp(values: ArrayLike<number>): boolean {
  return (values[0] === 0 || values[0] === 1) && Array.from(values).every((value, i) => value === values[0] + i);
}

/** Short runs such as 1,2,3 are usual in real maps, and so is a run whose last value other tiles have too. */
function couldBeLabels(values: ArrayLike<number>, rest: readonly Float64Array[]): boolean {
  if (!countsUp(values)) return false;
  const last = values[values.length - 1];
  const isRare = (): boolean => !rest.some((row) => row.includes(last));
  return values[0] === 0 ? last >= 5 || (last >= 3 && isRare()) : last >= 5 && isRare();
}

function ambiguous(line: "row" | "column", from: number, side: string): string {
  const what = `this ${line} counts ${from}, ${from + 1}, ${from + 2}..., so it looks like a header`;
  return `${what}. Delete it, or if it is tiles, put a ${line} of text labels ${side} it`;
}
