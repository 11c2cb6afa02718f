import { type AStar, ROUNDING_ERROR } from "./a-star.js";
import type { Steps } from "./moves.js";

/**
 * Of the cheapest paths from `start` to any of `ends`, one with the fewest turns. The search must have expanded every
 * tile that lies on one.
 *
 * This is a breadth-first search back from the ends, in which a move is a whole straight run of cheapest steps.
 */
export function fewestTurns(astar: AStar, start: number, ends: readonly number[]): Steps {
  const { moves } = astar;
  const { offsets, ways } = moves;
  /** By tile, the ways in which a run has passed back through it, and then the first of those, from bit 8 up. */
  const passed = new Map<number, number>(ends.map((end) => [end, 0]));
  /** By tile, where the first run that reached it began. */
  const cornerAfter = new Map<number, number>();

  // A Map visits the keys that are added while it is being read, so `passed` is also the queue.
  for (const corner of passed.keys()) {
    if (passed.has(start)) break;
    for (let way = 0; way < ways; way++) {
      for (let tile = corner; ; tile -= offsets[way]) {
        const before = tile - offsets[way];
        const isOpen = before === start || moves.fits(before);
        if (!isOpen || astar.costTo(before) + moves.stepCost(before, way) > astar.costTo(tile) * (1 + ROUNDING_ERROR))
          break;
        const runs = passed.get(before);
        if (runs === undefined) cornerAfter.set(before, corner);
        else if (runs & (1 << way)) break;
        passed.set(before, (runs ?? way << 8) | (1 << way));
      }
    }
  }

  const steps: number[] = [];
  for (let tile = start, corner = cornerAfter.get(tile); corner !== undefined; corner = cornerAfter.get(tile)) {
    const way = (passed.get(tile) ?? 0) >> 8;
    for (; tile !== corner; tile += offsets[way]) steps.push(way);
  }
  return Uint8Array.from(steps);
}
