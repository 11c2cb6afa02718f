import { availableParallelism } from "node:os";
import type { ThreadOptions } from "../measure/jobs.js";
import { drawProgress, measureProgress } from "./progress.js";

/** The cores allowed for long work, which reports its progress. */
export function threadOptions(jobs: number | undefined): ThreadOptions {
  let fraction = 0;
  measureProgress(() => fraction);
  const onProgress = (done: number, total: number): void => {
    fraction = done / total;
    drawProgress();
  };
  return { threads: jobs ?? availableParallelism(), onProgress };
}
