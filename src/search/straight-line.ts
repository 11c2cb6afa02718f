import { ROUNDING_ERROR } from "./a-star.js";
import { acrossOf, downOf, type Moves, STRAIGHT_WAYS, type Steps } from "./moves.js";

/**
 * The cheapest row, column or diagonal from `start` to one of `ends`, if any costs no more than `cost`.
 * A search breaks ties as they come, so without this its path could bend where a straight one is as cheap.
 */
export function straightLine(moves: Moves, start: number, ends: readonly number[], cost: number): Steps | undefined {
  const { map, offsets } = moves;
  let best: Steps | undefined;
  let most = cost;
  for (const end of ends) {
    const dx = map.xOf(end) - map.xOf(start);
    const dy = map.yOf(end) - map.yOf(start);
    if (dx !== 0 && dy !== 0 && Math.abs(dx) !== Math.abs(dy)) continue;
    const way = offsets.findIndex((_, each) => acrossOf(each) === Math.sign(dx) && downOf(each) === Math.sign(dy));
    if (way < 0) continue;
    // Of two lines that cost the same, a row or column is better than a diagonal.
    const limit = most * (best && way >= STRAIGHT_WAYS ? 1 - ROUNDING_ERROR : 1 + ROUNDING_ERROR);
    let sum = 0;
    for (let tile = start; tile !== end && sum <= limit; tile += offsets[way]) sum += moves.stepCost(tile, way);
    if (sum > limit) continue;
    best = new Uint8Array(Math.max(Math.abs(dx), Math.abs(dy))).fill(way);
    most = sum;
  }
  return best;
}
