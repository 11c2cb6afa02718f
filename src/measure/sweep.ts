import { EXACT, type Mind, sameMind } from "../game/mind.js";
import { runJobs, type ThreadOptions } from "./jobs.js";
import type { Batches } from "./queries.js";
import { type Mismatch, sweepBatch, type Totals } from "./sweep-job.js";

export interface SweepRow extends Mind {
  queries: number;
  meanExpanded: number;
  /** How much more the routes cost than the best, as a fraction. */
  meanExtraCost: number;
  maxExtraCost: number;
  /** The fraction of routes that are the best. */
  bestShare: number;
  microsPerQuery: number;
}

export interface Sweep {
  rows: SweepRow[];
  /** Weight 1 with the true costs, whether or not it was asked for. */
  exact: SweepRow;
  mismatches: Mismatch[];
}

/** Timing needs repeats, so only this many batches are timed, spread evenly and ending with the last. */
const TIMED_BATCHES = 10;

/** Runs the same searches at every setting. All but the times are the same on any number of threads. */
export async function sweep(batches: Batches, asked: readonly Mind[], threading: ThreadOptions): Promise<Sweep> {
  const minds = [EXACT, ...asked.filter((mind) => !sameMind(mind, EXACT))];
  const timedBefore = (i: number): number => Math.floor((i * TIMED_BATCHES) / batches.count);
  const totals = minds.map(
    (): Totals => ({ queries: 0, expanded: 0, extraCost: 0, maxExtraCost: 0, bestRoutes: 0, micros: 0, timedSteps: 0 }),
  );
  const mismatches: Mismatch[] = [];
  const module = new URL("./sweep-job.js", import.meta.url).href;
  await runJobs(
    {
      module,
      run: sweepBatch,
      count: batches.count,
      tiles: batches.tiles,
      job: (i) => ({
        batch: batches.at(i),
        diagonals: batches.diagonals,
        minds,
        timed: timedBefore(i + 1) > timedBefore(i),
      }),
    },
    threading,
    (result) => {
      mismatches.push(...result.mismatches);
      result.tallies.forEach((tally, i) => {
        for (const key of ["queries", "expanded", "extraCost", "bestRoutes", "micros", "timedSteps"] as const)
          totals[i][key] += tally[key];
        totals[i].maxExtraCost = Math.max(totals[i].maxExtraCost, tally.maxExtraCost);
      });
    },
  );
  const measured = totals.map(({ queries, expanded, extraCost, maxExtraCost, bestRoutes, micros, timedSteps }, i) => ({
    ...minds[i],
    queries,
    meanExpanded: expanded / queries,
    meanExtraCost: extraCost / queries,
    maxExtraCost,
    bestShare: bestRoutes / queries,
    microsPerQuery: (micros / timedSteps) * (expanded / queries + 1),
  }));
  const rows = asked.map((mind) => measured[minds.findIndex((each) => sameMind(each, mind))]);
  return { rows, exact: measured[0], mismatches: mismatches.sort((a, b) => a.line - b.line) };
}

/** The setting with the fewest expansions whose mean extra cost is within `maxError`. */
export function recommend(rows: readonly SweepRow[], maxError: number): SweepRow | undefined {
  const within = rows.filter((row) => row.meanExtraCost <= maxError);
  return within.sort((a, b) => a.meanExpanded - b.meanExpanded || a.meanExtraCost - b.meanExtraCost)[0];
}
