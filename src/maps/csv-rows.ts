import Papa from "papaparse";
import { linesOf, type TextLine } from "../input/files.js";
import { Problem } from "../input/problem.js";
import { numberIn } from "./cost-table.js";
import { MAX_SIDE, TOO_BIG } from "./limits.js";

/** Room for titles and labels around the largest map. */
const MARGIN = 100;
const MAX_LINE_LENGTH = 100 * MAX_SIDE;
/** A "#" with a separator after it is a cell. */
const COMMENT = /^\s*#(?![,;|\t])/;
const EMPTY_ROW = /^[\s,;|"]*$/;

/** A row that is not empty, without the empty cells at its end. */
export interface CsvRow {
  line: number;
  /** NaN where a cell is not a number. */
  values: Float64Array;
  /** The first cell that is not empty, and how many come before it. */
  first: string;
  indent: number;
  /** Splits the line again, since the text of every cell would take too much memory to keep. */
  cells(): string[];
}

export function csvRows(text: string, file: string): CsvRow[] {
  const lines: TextLine[] = [];
  let declared: string | undefined;
  for (const line of linesOf(text)) {
    if (line.text.length > MAX_LINE_LENGTH) throw Problem.at(file, line.number, MAX_SIDE + 1, TOO_BIG);
    const separator = lines.length === 0 ? /^"?sep=(.)[\s",;]*$/i.exec(line.text)?.[1] : undefined;
    if (separator) declared = separator;
    else if (!COMMENT.test(line.text) && !EMPTY_ROW.test(line.text)) lines.push(line);
    if (lines.length > MAX_SIDE + MARGIN) throw Problem.at(file, lines[MAX_SIDE].number, 1, TOO_BIG);
  }
  const delimiter = declared ?? separatorOf(lines);
  return lines.flatMap((line) => {
    const cells = cellsOf(line, delimiter, file);
    if (cells.length > MAX_SIDE + MARGIN) throw Problem.at(file, line.number, MAX_SIDE + 1, TOO_BIG);
    const values = new Float64Array(cells.length);
    for (let i = 0; i < cells.length; i++) values[i] = cellValue(cells[i], delimiter);
    const indent = cells.findIndex(Boolean);
    if (indent < 0) return [];
    return { line: line.number, values, first: cells[indent], indent, cells: () => cellsOf(line, delimiter, file) };
  });
}

/** The library's own guess takes the commas in "1,5;2,5" for separators, and does not know runs of spaces. */
function separatorOf(lines: readonly TextLine[]): string {
  // The last rows, because titles and labels are at the top.
  const sample = lines.slice(-Math.min(10, Math.ceil(lines.length / 2)));
  const text = sample.map((line) => line.text.replace(/"[^"]*"/g, "0").trim()).join("\n");
  const mark = [";", "|"].find((each) => text.includes(each));
  if (mark) return mark;
  if (/[^,]\t/.test(text)) return "\t";
  return /(^|\s)[-+\d.,e]*\d +[-+.\d]/im.test(text) || !text.includes(",") ? " " : ",";
}

function cellsOf({ number, text }: TextLine, delimiter: string, file: string): string[] {
  const row = delimiter === " " ? text.trim().replace(/\s{2,}|\t/g, " ") : text;
  const { data, errors } = Papa.parse<string[]>(row, { delimiter, newline: "\n" });
  const cells = data[0] ?? [];
  if (errors.length > 0) throw Problem.at(file, number, cells.length, "the quotes in this cell do not match");
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i].trim();
    // The library leaves the quotes on a cell that has spaces before them.
    cells[i] = cell[0] === '"' ? cell.replace(/^"(.*)"$/, "$1") : cell;
  }
  while (cells.at(-1) === "") cells.pop();
  return cells;
}

function cellValue(cell: string, delimiter: string): number {
  const value = numberIn(cell);
  if (!Number.isNaN(value)) return value;
  // Between commas, "1,000" could be one or a thousand.
  return delimiter === "," && /^[1-9]\d{0,2},\d{3}$/.test(cell) ? NaN : numberIn(cell.replace(",", "."));
}
