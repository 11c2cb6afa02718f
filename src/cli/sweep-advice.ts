import { EXACT, type Mind, sameMind } from "../game/mind.js";
import { recommend, type SweepRow } from "../measure/sweep.js";
import type { Diagonals } from "../search/index.js";
import { brief, percent } from "../tui/drawing/words.js";

/** A smaller difference in time than this fraction may be noise. */
const TIME_NOISE = 0.1;

/** The recommended setting, what it saves against the `exact` one, and the code that uses it. */
export function advice(rows: readonly SweepRow[], exact: SweepRow, maxError: number, diagonals: Diagonals): string[] {
  const within = `within ${brief(100 * maxError)}% of the best`;
  const best = recommend(rows, maxError);
  if (!best) return [`None of these settings stays ${within} on average.`];
  const belief = best.mountainCost === EXACT.mountainCost ? "" : `, believed mountain cost ${best.mountainCost}`;
  const figures = `${best.meanExpanded.toFixed(0)} tiles and ${best.microsPerQuery.toFixed(1)} us a search`;
  const baseline = belief ? "weight 1 with the true costs" : "weight 1";
  return [
    `Recommended, to stay ${within}: weight ${best.weight}${belief}.`,
    `That is ${figures}, for ${percent(best.meanExtraCost, 1)} extra cost.`,
    sameMind(best, EXACT)
      ? "It saves nothing: no other setting tried expands fewer tiles within that limit."
      : `Against ${baseline}: ${tilesSaved(best, exact)}, ${timeSaved(best, exact)}.`,
    ...libraryCall(best, diagonals),
  ];
}

function tilesSaved(row: SweepRow, exact: SweepRow): string {
  const saved = 1 - row.meanExpanded / exact.meanExpanded;
  if (!(Math.abs(saved) >= 0.005)) return "as many tiles";
  return `${percent(Math.abs(saved))} ${saved > 0 ? "fewer" : "more"} tiles`;
}

function timeSaved(row: SweepRow, exact: SweepRow): string {
  const saved = 1 - row.microsPerQuery / exact.microsPerQuery;
  if (saved >= TIME_NOISE) return `${percent(saved)} less time`;
  return saved <= -TIME_NOISE ? `${percent(-saved)} more time` : "no clear saving in time";
}

function libraryCall({ weight, mountainCost }: Mind, diagonals: Diagonals): string[] {
  const options = [
    diagonals !== "never" && `diagonals: "${diagonals}"`,
    mountainCost !== EXACT.mountainCost &&
      `costOf: (cost) => (cost === ${EXACT.mountainCost} ? ${mountainCost} : cost)`,
  ].filter(Boolean);
  return [
    `  const finder = new Pathfinder(grid${options.length > 0 ? `, { ${options.join(", ")} }` : ""});`,
    `  finder.find(from, to, { weight: ${weight} });`,
  ];
}
