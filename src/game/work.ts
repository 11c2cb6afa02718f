// A meter of work. One unit is about what it takes to expand one tile. Budgets count work and not time, so that every
// machine gives up at the same point.

/** The watcher is called after about this much work: a few milliseconds. */
const STRIDE = 200_000;

let done = 0;
let limit = Infinity;
let sinceWatched = 0;
let watcher: (() => void) | undefined;

class OverBudget extends Error {}

/** All the work so far on this thread. Only differences mean anything. */
export function workDone(): number {
  return done;
}

/** What is left of the budget, or `Infinity` where there is none. */
export function workLeft(): number {
  return limit - done;
}

/** Counts work against the budget, if there is one. Work that a cache saved counts too, or results would depend on it. */
export function spend(units: number): void {
  done += units;
  if (done > limit) throw new OverBudget();
  stillWorking(units);
}

/** Lets the watcher know of work that no budget counts. */
export function stillWorking(units: number): void {
  sinceWatched += units;
  if (sinceWatched < STRIDE) return;
  sinceWatched = 0;
  watcher?.();
}

/** Does some work, or gives `undefined` as soon as it has spent more than `units`. */
export function withinBudget<Result>(units: number, work: () => Result): Result | undefined {
  const outer = limit;
  limit = Math.min(outer, done + units);
  try {
    return work();
  } catch (error) {
    if (error instanceof OverBudget && done <= outer) return undefined;
    throw error;
  } finally {
    limit = outer;
  }
}

/** Has a function called now and then during long work, to show progress or to stop it by throwing. Gives the undo. */
export function watchWork(next: () => void): () => void {
  const before = watcher;
  watcher = next;
  return () => {
    watcher = before;
  };
}
