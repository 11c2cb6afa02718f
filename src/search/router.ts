import type { AStar } from "./a-star.js";
import type { Guide } from "./heuristic.js";
import { Hierarchy } from "./hierarchy/hierarchy.js";
import { Landmarks } from "./landmarks.js";
import { PathSearch } from "./path-search.js";
import type { Point } from "./point.js";
import type { Query } from "./query.js";
import { Regions } from "./regions.js";
import { noPath, type PathResult } from "./result.js";
import { straightLine } from "./straight-line.js";

/** The most that `prepare()` keeps. */
const MOST_BYTES = 252e6;
/** Guiding A* by the hierarchy costs about this many expansions for each end, so plain A* is first given as many. */
const GUIDE_COST = 400;

/** Answers `find` in the quickest way that what is known of the map allows. */
export class Router {
  private readonly regions: Regions;
  private hierarchy: Hierarchy | undefined = undefined;
  private landmarks: Landmarks | undefined = undefined;
  /** The map's count of edits at the last `prepare()`. What that made holds for no other. */
  private preparedAt = -1;

  constructor(private readonly astar: AStar) {
    this.regions = new Regions(astar.moves);
  }

  prepare(): void {
    const { astar, regions } = this;
    const { map } = astar.moves;
    if (this.preparedAt === map.edits) return;
    const edited = map.editedSince(this.preparedAt);
    this.preparedAt = map.edits;
    if (edited && this.hierarchy?.update(edited)) return;
    // The old ones go first, to leave room for the new.
    this.hierarchy = this.landmarks = undefined;
    astar.reserveForFloods();
    const largest = regions.learnAll(astar);
    const room = MOST_BYTES - Regions.BYTES_PER_TILE * map.costs.length;
    this.hierarchy = Hierarchy.build(astar.moves, room);
    if (!this.hierarchy && largest.size > 0) this.landmarks = new Landmarks(astar, largest, room);
    astar.release();
  }

  /** The query's avoided places must be blocked. */
  find(query: Query): PathResult<Point> {
    const { start, goals, ends, closest, maxExpanded } = query;
    const isSealedOff = ends.every((end) => this.regions.separate(start, end));
    if (isSealedOff && !closest) return noPath("unreachable", 0);
    if (isSealedOff && maxExpanded === Infinity) {
      const approach = this.approach(query, this.regions.nearest(start, goals));
      if (approach.path.length > 0) return approach;
    }
    const direct = this.findInHierarchy(query) ?? this.findReversed(query);
    if (direct) return direct;

    const search = this.search(query);
    if (search.status !== "unreachable") return search.result();
    const { expanded } = this.astar;
    if (query.avoided.length === 0 && !this.astar.heuristic.guide) this.regions.learn(this.astar.closedTiles());
    if (!closest || maxExpanded < Infinity) return search.result();
    // Next time this query will be answered by an approach, and it must get the same answer now.
    return { ...this.approach(query, search.nearestTiles()), expanded };
  }

  /** The path to the places that are nearest to a goal that is out of reach. */
  private approach(query: Query, nearest: number[]): PathResult<Point> {
    const ends = nearest.sort((a, b) => a - b);
    if (ends.length === 0) return noPath("unreachable", 0);
    const result = this.search({ ...query, goals: ends, ends, adjacent: false, closest: false }).result();
    return { ...result, found: false, status: "unreachable" };
  }

  /** The answer with no A* at all, where the query is simple enough. */
  private findInHierarchy({
    start,
    ends,
    avoided,
    straight,
    closest,
    maxExpanded,
  }: Query): PathResult<Point> | undefined {
    const { moves } = this.astar;
    const hierarchy = this.preparedAt === moves.map.edits ? this.hierarchy : undefined;
    if (!hierarchy || ends.length !== 1 || straight || maxExpanded < Infinity) return undefined;
    if (!hierarchy.has(start) || !hierarchy.has(ends[0])) return undefined;
    const { steps, weight, expanded } = hierarchy.meet(start, ends[0]);
    if (!steps) return closest || !moves.fits(start) ? undefined : noPath("unreachable", expanded);
    const { weights } = hierarchy;
    const isKnown = weights.isExact && avoided.length === 0 && steps.length > 0;
    const cost = isKnown ? weights.costOf(weight + weights.ofEnd(ends[0]), start) : moves.costAlong(start, steps);
    // The hierarchy knows nothing of avoided places.
    if (cost === Infinity) return undefined;
    const path = moves.pointsAlong(start, straightLine(moves, start, ends, cost) ?? steps);
    return { found: true, status: "found", cost, path, expanded };
  }

  /** A search from the end, where landmarks make that quicker. Only a best path is still the best when turned round. */
  private findReversed(query: Query): PathResult<Point> | undefined {
    const { landmarks } = this;
    const { moves } = this.astar;
    const { start, ends, weight, closest, adjacent, maxExpanded } = query;
    if (!landmarks || this.preparedAt !== moves.map.edits || !moves.fits(start)) return undefined;
    if (ends.length !== 1 || weight > 1 || closest || adjacent || maxExpanded < Infinity) return undefined;
    if (!landmarks.guideFor(start, ends[0]) || !landmarks.isBetterReversed(start, ends[0])) return undefined;
    const result = this.search({ ...query, start: ends[0], goals: [start], ends: [start] }).result();
    return { ...result, path: result.path.reverse(), cost: result.cost + (moves.costs[ends[0]] - moves.costs[start]) };
  }

  private search(query: Query): PathSearch {
    const { astar } = this;
    const { start, ends, maxExpanded } = query;
    const isPrepared = this.preparedAt === astar.moves.map.edits;
    const landmarks = isPrepared && ends.length === 1 ? this.landmarks?.guideFor(start, ends[0]) : undefined;
    const plain = new PathSearch(astar, query, false, landmarks);
    const hierarchy = isPrepared && maxExpanded > 2 * GUIDE_COST * ends.length ? this.hierarchy : undefined;
    if (plain.advance(hierarchy ? GUIDE_COST * ends.length : Infinity)) return plain;

    const guide: Guide | undefined = hierarchy?.guideFor(start, ends);
    // With a guide that knows the way, a weight could only make the path worse or the search slower.
    const search = guide ? new PathSearch(astar, { ...query, weight: 1 }, false, guide) : plain;
    search.advance(Infinity);
    return search;
  }
}
