import type { Guide } from "../heuristic.js";
import type { Moves } from "../moves.js";
import type { Point } from "../point.js";
import type { Query } from "../query.js";
import { noPath, type PathResult } from "../result.js";
import { straightLine } from "../straight-line.js";
import type { Hierarchy } from "./hierarchy.js";
import { MOST_ENDS } from "./sweep.js";

/** With more ends than this, the hierarchy is asked only about those that could be the cheapest. */
const FEW_ENDS = 9;
/** Where one of many goals is within this many steps, plain A* is quicker than the hierarchy. */
const NEAR_GOAL = 10;
/**
 * A guide costs time for each step of the path. Plain A* does too, times the detour: how much more the path costs than
 * an empty map's would, in cheapest tiles. They are level at about this detour.
 */
const GUIDED_DETOUR = 128;
/** Nearer than this many steps, a detour is seldom so long, and not worth a sweep to find out. */
const NEAR_FOR_GUIDE = 200;
/** With a lower `maxExpanded` than this, a sweep could well go over it. */
const LEAST_LIMIT = 800;

/** The answer to a query, or else a guide with which A* will find it sooner. */
export interface Advice {
  result?: PathResult<Point>;
  guide?: Guide;
}

/** What the hierarchy can do for a query whose avoided places are blocked. It gives nothing where plain A* is quicker. */
export function advise(hierarchy: Hierarchy, moves: Moves, query: Query): Advice | undefined {
  const { start, avoided, straight, closest, maxExpanded } = query;
  if (maxExpanded < LEAST_LIMIT || !hierarchy.has(start) || query.ends.includes(start)) return undefined;
  if (isBetterUnaided(moves, query)) return undefined;
  const ends = endsWorthSweeping(hierarchy, moves, query);
  if (!ends) return undefined;
  const { steps, weight, expanded } = hierarchy.meet(start, ends);
  if (expanded > maxExpanded) return undefined;
  if (!steps) return closest || !moves.fits(start) ? undefined : { result: noPath("unreachable", expanded) };

  // The hierarchy knows nothing of avoided places, or of turns.
  const { weights } = hierarchy;
  const unhindered = weights.costOf(weight, start);
  const isKnown = weights.isExact && avoided.length === 0;
  const cost = isKnown ? unhindered : moves.costAlong(start, steps);
  if (cost < Infinity) {
    const line = straightLine(moves, start, ends, cost);
    if (line || !straight) {
      const path = moves.pointsAlong(start, line ?? steps);
      return { result: { found: true, status: "found", cost, path, expanded } };
    }
  }
  // A start that is avoided has no cost to work out the detour from.
  const detour = moves.fits(start) ? unhindered / moves.map.cheapest() - leastSteps(moves, start, ends) : Infinity;
  // Once places are avoided, any end may turn out to be the cheapest.
  if (detour < GUIDED_DETOUR || query.ends.length > FEW_ENDS) return undefined;
  return { guide: hierarchy.guideFor(ends) };
}

/** Whether A* will most likely be needed whatever a sweep finds, and the search is too short for a guide to pay. */
function isBetterUnaided(moves: Moves, { start, ends, avoided, straight }: Query): boolean {
  if (!straight && avoided.length === 0) return false;
  const steps = leastSteps(moves, start, ends);
  const isLikelyBlocked = 2 * avoided.length * steps > moves.costs.length;
  return (straight || isLikelyBlocked) && steps < NEAR_FOR_GUIDE;
}

/** The open ends, without any that are too far off to be the cheapest. It gives nothing where plain A* is quicker. */
function endsWorthSweeping(hierarchy: Hierarchy, moves: Moves, { start, ends }: Query): readonly number[] | undefined {
  if (ends.length === 1 && moves.fits(ends[0])) return ends;
  if (ends.length <= FEW_ENDS) return ends.filter((end) => moves.fits(end));
  const nearest: number[] = [];
  let least = Infinity;
  for (const end of ends) {
    const steps = moves.leastSteps(start, end);
    if (steps < NEAR_GOAL) return undefined;
    if (steps >= least || !moves.fits(end)) continue;
    least = steps;
    nearest[0] = end;
  }
  const { weight } = hierarchy.meet(start, nearest);
  // The extra step is for rounding.
  const most = hierarchy.weights.costOf(weight, start) / moves.map.cheapest() + 1;
  const rivals = ends.filter((end) => moves.leastSteps(start, end) <= most && moves.fits(end));
  return rivals.length <= MOST_ENDS ? rivals : undefined;
}

function leastSteps(moves: Moves, start: number, ends: readonly number[]): number {
  return ends.reduce((least, end) => Math.min(least, moves.leastSteps(start, end)), Infinity);
}
