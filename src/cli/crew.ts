import { availableParallelism } from "node:os";
import type { Crew } from "../measure/jobs.js";

/** Does long work on the cores allowed, with a progress bar where stderr is a terminal. */
export async function withCrew<Result>(
  jobs: number | undefined,
  work: (crew: Crew) => Promise<Result>,
): Promise<Result> {
  const threads = jobs ?? availableParallelism();
  if (!process.stderr.isTTY) return work({ threads });
  const { SingleBar } = (await import("cli-progress")).default;
  const bar = new SingleBar({
    format: "[{bar}] {percentage}%, {eta_formatted} left",
    clearOnComplete: true,
    linewrap: true,
    etaBuffer: 100,
  });
  bar.start(1, 0);
  try {
    return await work({ threads, onProgress: (done, total) => bar.update(done / total) });
  } finally {
    bar.stop();
  }
}
