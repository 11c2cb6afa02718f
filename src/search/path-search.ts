import { type AStar, ROUNDING_ERROR } from "./a-star.js";
import { fewestTurns } from "./fewest-turns.js";
import type { Guide } from "./heuristic.js";
import type { Moves, Steps } from "./moves.js";
import { NONE } from "./open-list.js";
import type { Point } from "./point.js";
import type { Query } from "./query.js";
import { noPath, type PathResult, type Status } from "./result.js";
import { straightLine } from "./straight-line.js";

/** A guide's figures are rounded, so a tile on a cheapest path can seem this fraction too costly. */
const GUIDE_ERROR = 1e-7;

/** One search for a path, from its first expansion to its result. The caller keeps the avoided places blocked. */
export class PathSearch {
  /** Undefined until the search is over. */
  status: Status | undefined = undefined;
  /** The cheapest end found so far. */
  end = NONE;

  constructor(
    readonly astar: AStar,
    readonly query: Query,
    exact: boolean,
    guide?: Guide,
  ) {
    astar.heuristic.aim(query.goals, query.adjacent, guide);
    astar.begin({ starts: [query.start], ends: query.ends, weight: query.weight, exact, backward: false });
  }

  /** Expands up to `count` more tiles, and says whether the search is over. */
  advance(count: number): boolean {
    const { astar, query } = this;
    const limit = Math.min(query.maxExpanded, astar.expanded + count);
    while (this.status === undefined) {
      const stop = astar.run(limit);
      if (stop === "at an end") {
        if (this.end === NONE || astar.costTo(astar.end) < astar.costTo(this.end)) this.end = astar.end;
        // To count turns, every tile that ties with the path is needed. Otherwise only those that could beat it are.
        astar.bound = astar.costTo(this.end) * (query.straight ? 1 + GUIDE_ERROR : 1 - ROUNDING_ERROR);
        if (astar.endIsBest && !query.straight) this.status = "found";
      } else if (stop === "finished") {
        this.status = this.end === NONE ? "unreachable" : "found";
      } else if (limit === query.maxExpanded) {
        this.status = "gave up";
      } else {
        return false;
      }
    }
    return true;
  }

  /** The result of a search that is over. */
  result(): PathResult<Point> {
    const steps = this.steps();
    const { astar, query, status = "gave up" } = this;
    return steps
      ? resultAlong(astar.moves, query.start, steps, status, astar.expanded)
      : noPath(status, astar.expanded);
  }

  /** The steps of the result, if it has a path. */
  steps(): Steps | undefined {
    const { astar, query, status } = this;
    if (status !== "found" && !query.closest) return undefined;
    const ends = status === "found" ? query.ends : this.nearestTiles();
    const end = status === "found" ? this.end : ends.reduce((a, b) => (astar.costTo(b) < astar.costTo(a) ? b : a));
    const cost = astar.costTo(end);
    const line = straightLine(astar.moves, query.start, ends, cost);
    if (line || !query.straight) return line ?? astar.stepsTo(end);
    return fewestTurns(
      astar,
      query.start,
      ends.filter((each) => astar.costTo(each) <= cost * (1 + ROUNDING_ERROR)),
    );
  }

  /** The expanded tiles from which the unit is nearest to a goal, or else the start. */
  nearestTiles(): number[] {
    const { moves, order, expanded } = this.astar;
    const { start, goals } = this.query;
    let nearest = [start];
    let least = Infinity;
    for (let i = 0; i < expanded; i++) {
      for (let goal = 0; goal < goals.length; goal++) {
        const squared = moves.squaredGap(order[i], goals[goal]);
        if (squared > least) continue;
        if (squared < least) nearest = [];
        nearest.push(order[i]);
        least = squared;
      }
    }
    return nearest;
  }
}

export function resultAlong(
  moves: Moves,
  start: number,
  steps: Steps,
  status: Status,
  expanded: number,
): PathResult<Point> {
  const cost = moves.costAlong(start, steps);
  return { found: status === "found", status, cost, path: moves.pointsAlong(start, steps), expanded };
}
