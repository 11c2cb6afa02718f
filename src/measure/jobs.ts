import { setImmediate as breathe } from "node:timers/promises";

export interface ThreadOptions {
  /** The most threads to use, this one included. */
  threads: number;
  onProgress?: (done: number, total: number) => void;
}

/** Work in independent parts. `module` must export `run` under its own name, so that other threads can load it. */
export interface Work<Job, Result> {
  module: string;
  run: (job: Job) => Result;
  count: number;
  job: (index: number) => Job;
  /** The tiles of the map that each thread must hold. */
  tiles?: number | undefined;
  /** Whether the results collected so far are enough, so that the other jobs are not needed. */
  isEnough?: () => boolean;
}

/** Other threads take a while to start and warm up, so they are called in only for more work than this. */
const WORTH_HELP_MS = 500;
/** The first jobs run cold, and say little about the rest. */
const WARM_UP_MS = 150;

/** Threads are limited so that their maps have no more than this many tiles between them: about a gigabyte. */
const MOST_TILES = 2 ** 23;

/** Does all the jobs, and hands their results to `collect` in order, so that no sum depends on who did what. */
export async function runJobs<Job, Result>(
  work: Work<Job, Result>,
  threading: ThreadOptions,
  collect: (result: Result) => void,
): Promise<void> {
  const threads = Math.min(threading.threads, Math.max(1, Math.floor(MOST_TILES / (work.tiles ?? 1))));
  const isOver = (): boolean => taken === work.count || work.isEnough?.() === true;
  const waiting = new Map<number, Result>();
  let taken = 0;
  let collected = 0;
  async function lane(run: (job: Job) => Result | Promise<Result>, stop = (): boolean => false): Promise<void> {
    while (!isOver() && !stop()) {
      const index = taken++;
      waiting.set(index, await run(work.job(index)));
      for (; waiting.has(collected) && !work.isEnough?.(); waiting.delete(collected++)) {
        collect(waiting.get(collected) as Result);
      }
      threading.onProgress?.(collected + waiting.size, work.count);
      await breathe();
    }
  }

  const began = performance.now();
  await lane(work.run, () => {
    const spent = performance.now() - began;
    return threads > 1 && spent > WARM_UP_MS && (spent / taken) * (work.count - taken) > WORTH_HELP_MS;
  });
  if (isOver()) return;

  const helpers = Math.min(threads - 1, work.count - taken);
  const { Tinypool } = await import("tinypool");
  // Each helper holds a second job, so that it is not left idle while this thread is deep in one of its own.
  const pool = new Tinypool({
    filename: work.module,
    name: work.run.name,
    minThreads: helpers,
    maxThreads: helpers,
    concurrentTasksPerWorker: 2,
  });
  try {
    // An error loses its class between threads, so a job that fails there is done again here to fail properly.
    const help = (job: Job): Promise<Result> => pool.run(job).catch(() => work.run(job));
    await Promise.all([...Array.from({ length: 2 * helpers }, () => lane(help)), lane(work.run)]);
  } finally {
    taken = work.count;
    await pool.destroy();
  }
}
