import { padded, widthOf } from "../tui/drawing/text.js";

/** A column's heading, and its text for a row. Figures line up on the right, and words on the left. */
export type Column<Row> = readonly [heading: string, cell: (row: Row) => string | number, align?: "left"];

export function tableRows<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): string[] {
  const cells = [
    columns.map(([heading]) => heading),
    ...rows.map((row) => columns.map(([, cell]) => String(cell(row)))),
  ];
  const widths = columns.map((_, i) => cells.reduce((widest, line) => Math.max(widest, widthOf(line[i])), 0));
  const aligned = (text: string, i: number): string =>
    columns[i][2] ? padded(text, widths[i]) : text.padStart(widths[i]);
  return cells.map((line) => line.map(aligned).join("  ").trimEnd());
}
