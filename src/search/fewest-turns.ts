import { type AStar, ROUNDING_ERROR } from "./a-star.js";
import type { Steps } from "./moves.js";
import { NONE } from "./open-list.js";

/**
 * Of the cheapest paths from `start` to any of `ends`, one with the fewest turns. The search must have expanded every
 * tile that lies on one.
 *
 * This is a breadth-first search back from the ends, in which a move is a whole straight run of cheapest steps.
 */
export function fewestTurns(astar: AStar, start: number, ends: readonly number[]): Steps {
  const { moves } = astar;
  const { offsets, ways } = moves;
  /** The tiles that runs have reached, in order. It is also the queue. */
  const tiles = [...new Set(ends)];
  /** For each of those, the ways in which a run has passed back through it, and then the first of those, from bit 8 up. */
  const passed = tiles.map(() => 0);
  /** For each, the place in `tiles` at which the first run that reached it began. */
  const cornerAfter = tiles.map(() => NONE);
  // This is never cleared, so a place counts only if the tile is really there.
  const places = moves.scratchByTile();
  for (let place = 0; place < tiles.length; place++) places[tiles[place]] = place;
  const isReached = (tile: number): boolean => places[tile] < tiles.length && tiles[places[tile]] === tile;

  for (let corner = 0; corner < tiles.length && !isReached(start); corner++) {
    for (let way = 0; way < ways; way++) {
      // The run that passed through here this way has gone as far as this one could.
      if (passed[corner] & (1 << way)) continue;
      for (let tile = tiles[corner]; ; tile -= offsets[way]) {
        const before = tile - offsets[way];
        const isOpen = before === start || moves.fits(before);
        if (!isOpen || astar.costTo(before) + moves.stepCost(before, way) > astar.costTo(tile) * (1 + ROUNDING_ERROR))
          break;
        if (!isReached(before)) {
          places[before] = tiles.length;
          tiles.push(before);
          passed.push(way << 8);
          cornerAfter.push(corner);
        }
        if (passed[places[before]] & (1 << way)) break;
        passed[places[before]] |= 1 << way;
      }
    }
  }

  const steps: number[] = [];
  for (let place = places[start]; isReached(start) && cornerAfter[place] !== NONE; place = cornerAfter[place]) {
    const way = passed[place] >> 8;
    for (let tile = tiles[place]; tile !== tiles[cornerAfter[place]]; tile += offsets[way]) steps.push(way);
  }
  return new Uint8Array(steps);
}
