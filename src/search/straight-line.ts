import { acrossOf, downOf, type Moves } from "./moves.js";

/** Sums of the same costs in another order can differ by this fraction. */
export const ROUNDING_ERROR = 1e-12;

export interface StraightLine {
  way: number;
  steps: number;
  cost: number;
}

/**
 * The cheapest row, column or diagonal from `start` to one of `ends`, if any costs no more than `cost`.
 * A search breaks ties as they come, so without this its path could bend where a straight one is as cheap.
 */
export function straightLine(
  moves: Moves,
  start: number,
  ends: readonly number[],
  cost: number,
): StraightLine | undefined {
  const { stride, offsets } = moves;
  let best: StraightLine | undefined;
  for (const end of ends) {
    const dx = (end % stride) - (start % stride);
    const dy = (end - start - dx) / stride;
    if (dx !== 0 && dy !== 0 && Math.abs(dx) !== Math.abs(dy)) continue;
    const way = offsets.findIndex((_, each) => acrossOf(each) === Math.sign(dx) && downOf(each) === Math.sign(dy));
    if (way < 0) continue;
    // Of two lines that cost the same, a row or column is better than a diagonal.
    const most = best
      ? best.cost * (way < best.way ? 1 + ROUNDING_ERROR : 1 - ROUNDING_ERROR)
      : cost * (1 + ROUNDING_ERROR);
    let sum = 0;
    for (let tile = start; tile !== end && sum <= most; tile += offsets[way]) sum += moves.stepCost(tile, way);
    if (sum <= most) best = { way, steps: Math.max(Math.abs(dx), Math.abs(dy)), cost: sum };
  }
  return best;
}
