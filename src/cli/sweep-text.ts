import { EXACT, sameMind } from "../game/mind.js";
import type { UncheckedRow } from "../measure/scenarios.js";
import { recommend, type SweepRow } from "../measure/sweep.js";
import type { Mismatch } from "../measure/sweep-job.js";
import { tradeCharts } from "../tui/drawing/chart.js";
import { brief, mindInWords, percent } from "../tui/drawing/words.js";
import { type Column, tableRows } from "./table.js";

/** What counts as a small loss, where the user has not said. */
const USUAL_MAX_ERROR = 0.05;
const MISMATCHES_SHOWN = 5;

const COLUMNS: Column<SweepRow>[] = [
  ["weight", (row) => row.weight],
  ["mountain cost", (row) => row.mountainCost],
  ["tiles", (row) => row.meanExpanded.toFixed(0)],
  ["time, us", (row) => row.microsPerQuery.toFixed(1)],
  ["mean extra", (row) => percent(row.meanExtraCost, 1)],
  ["worst extra", (row) => percent(row.maxExtraCost, 1)],
  ["best routes", (row) => percent(row.bestShare)],
];

interface Findings {
  title: string;
  rows: readonly SweepRow[];
  maxError: number | undefined;
  /** Only where there were published lengths to check. */
  published: { mismatches: readonly Mismatch[]; unchecked: readonly UncheckedRow[] } | undefined;
}

/** The charts come first, so that on a short terminal it is the table and the advice that stay in view. */
export function sweepText({ title, rows, maxError = USUAL_MAX_ERROR, published }: Findings): string {
  const series = rows.filter((row) => row.mountainCost === rows[0].mountainCost).sort((a, b) => a.weight - b.weight);
  const points = series.map((row) => ({
    label: brief(row.weight),
    expanded: row.meanExpanded,
    extra: row.meanExtraCost,
  }));
  const charts = points.length > 1 ? tradeCharts(points, 78, 7) : [];
  const parts = [
    ...charts,
    [`${title}; tiles and time are means.`, ...tableRows(rows, COLUMNS)],
    [advice(rows, maxError)],
  ];
  if (published) parts.push([...uncheckedRows(published.unchecked), ...check(published.mismatches)]);
  return parts.map((lines) => lines.join("\n")).join("\n\n");
}

function advice(rows: readonly SweepRow[], maxError: number): string {
  const within = `within ${brief(100 * maxError)}% of the best`;
  const best = recommend(rows, maxError);
  if (!best) return `None of these settings stays ${within} on average.`;
  const exact = rows.find((row) => sameMind(row, EXACT));
  const saving =
    exact && exact.meanExpanded > best.meanExpanded
      ? `, ${percent(1 - best.meanExpanded / exact.meanExpanded)} fewer than weight 1`
      : "";
  const gives = `${best.meanExpanded.toFixed(0)} tiles a search${saving}, for ${percent(best.meanExtraCost, 1)} extra cost`;
  return `Recommended, to stay ${within}: ${mindInWords(best)}.\nThat is ${gives}.`;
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
