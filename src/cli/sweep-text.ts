import type { UncheckedRow } from "../measure/scenarios.js";
import type { SweepRow } from "../measure/sweep.js";
import type { Mismatch } from "../measure/sweep-job.js";
import type { Diagonals } from "../search/index.js";
import { tradeCharts } from "../tui/drawing/chart.js";
import { brief, percent } from "../tui/drawing/words.js";
import { advice } from "./sweep-advice.js";
import { type Column, tableRows } from "./table.js";

/** What counts as a small loss, where the user has not said. */
const USUAL_MAX_ERROR = 0.05;
const MISMATCHES_SHOWN = 5;
const NOT_CHECKED = "The published lengths were not checked: they are for other costs or diagonals.";

const BELIEF: Column<SweepRow> = ["mountain cost", (row) => row.mountainCost];
const COLUMNS: Column<SweepRow>[] = [
  ["weight", (row) => row.weight],
  BELIEF,
  ["tiles", (row) => row.meanExpanded.toFixed(0)],
  ["time, us", (row) => row.microsPerQuery.toFixed(1)],
  ["mean extra", (row) => percent(row.meanExtraCost, 1)],
  ["worst extra", (row) => percent(row.maxExtraCost, 1)],
  ["best routes", (row) => percent(row.bestShare)],
];

interface Findings {
  title: string;
  rows: readonly SweepRow[];
  exact: SweepRow;
  maxError: number | undefined;
  diagonals: Diagonals;
  hasOwnCosts: boolean;
  /** Only where there are published lengths. */
  published:
    | { mismatches: readonly Mismatch[]; unchecked: readonly UncheckedRow[]; checksLengths: boolean }
    | undefined;
}

/** The charts come first, so that on a short terminal it is the table and the advice that stay in view. */
export function sweepText(findings: Findings): string {
  const { title, rows, exact, maxError = USUAL_MAX_ERROR, diagonals, hasOwnCosts, published } = findings;
  const { mountainCost } = rows[0];
  const points = rows
    .filter((row) => row.mountainCost === mountainCost)
    .map((row) => ({
      label: brief(row.weight),
      weight: row.weight,
      believedCost: hasOwnCosts ? undefined : mountainCost,
      expanded: row.meanExpanded,
      extra: row.meanExtraCost,
    }));
  const charts = points.some(({ weight }) => weight !== points[0].weight) ? tradeCharts(points, 78, 7) : [];
  const notes = `Tiles and time are means.${hasOwnCosts ? "" : " The mountain cost is the believed one."}`;
  const columns = COLUMNS.filter((column) => !hasOwnCosts || column !== BELIEF);
  const parts = [...charts, [`${title}.`, notes, ...tableRows(rows, columns)]];
  if (published) {
    const verdict = published.checksLengths ? check(published.mismatches) : [NOT_CHECKED];
    parts.push([...uncheckedRows(published.unchecked), ...verdict]);
  }
  parts.push(advice(rows, exact, maxError, diagonals));
  return parts.map((lines) => lines.join("\n")).join("\n\n");
}

function uncheckedRows(rows: readonly UncheckedRow[]): string[] {
  const shown = rows.slice(0, MISMATCHES_SHOWN).map(({ line, reason }) => `  line ${line}: ${reason}`);
  return rows.length === 0 ? [] : [`Rows that cannot be checked: ${rows.length}.`, ...shown];
}

function check(mismatches: readonly Mismatch[]): string[] {
  if (mismatches.length === 0) return ["Every row that was checked matches its published length: 0 mismatches."];
  const shown = mismatches.slice(0, MISMATCHES_SHOWN);
  return [
    `Mismatches with the published lengths: ${mismatches.length}.`,
    ...shown.map(
      ({ line, published, found }) =>
        `  line ${line}: the file says ${published}, but ${found === null ? "there is no path" : `the best is ${brief(found)}`}`,
    ),
  ];
}
