import type { AStar } from "./a-star.js";
import type { Guide } from "./heuristic.js";
import { type Advice, advise } from "./hierarchy/advice.js";
import { Hierarchy } from "./hierarchy/hierarchy.js";
import { Landmarks } from "./landmarks.js";
import { PathSearch } from "./path-search.js";
import type { Point } from "./point.js";
import type { Query } from "./query.js";
import { Regions } from "./regions.js";
import { noPath, type PathResult } from "./result.js";

/** The most that `prepare()` keeps. */
const MOST_BYTES = 252e6;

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
    const advice = this.askHierarchy(query);
    const direct = advice?.result ?? this.findReversed(query);
    if (direct) return direct;

    const search = this.search(query, advice?.guide);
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
    const nearer = { ...query, goals: ends, ends, adjacent: false, closest: false };
    const advice = this.askHierarchy(nearer);
    const result = advice?.result ?? this.search(nearer, advice?.guide).result();
    return { ...result, found: false, status: "unreachable" };
  }

  private askHierarchy(query: Query): Advice | undefined {
    const { hierarchy } = this;
    const { moves } = this.astar;
    return hierarchy && this.preparedAt === moves.map.edits ? advise(hierarchy, moves, query) : undefined;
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

  private search(query: Query, exactGuide?: Guide): PathSearch {
    // With a guide that knows the way, a weight could only make the path worse or the search slower.
    const search = exactGuide
      ? new PathSearch(this.astar, { ...query, weight: 1 }, false, exactGuide)
      : new PathSearch(this.astar, query, false, this.landmarksFor(query));
    search.advance(Infinity);
    return search;
  }

  private landmarksFor({ start, ends }: Query): Guide | undefined {
    const applies = ends.length === 1 && this.preparedAt === this.astar.moves.map.edits;
    return applies ? this.landmarks?.guideFor(start, ends[0]) : undefined;
  }
}
