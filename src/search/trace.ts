import type { AStar } from "./a-star.js";
import { NONE } from "./open-list.js";
import { type PathSearch, resultAlong } from "./path-search.js";
import type { Point } from "./point.js";
import type { Query } from "./query.js";
import { noPath, type PathResult } from "./result.js";

/** What a search knew about one tile. */
export interface TracedTile extends Point {
  /** True once expanded; false while it waits in the open list. */
  closed: boolean;
  /** The cheapest known cost from the start. */
  g: number;
  /** The estimate of the cost to the goal. */
  h: number;
  /** g + weight·h. The open tile with the lowest f is expanded next. */
  f: number;
}

/** One plain search, open for inspection. It reads the finder's own arrays, so it lasts until that searches again. */
export interface Trace {
  readonly result: PathResult<Point>;
  readonly weight: number;
  /** What the search knew about a tile, or `undefined` if it never got there. */
  at(point: Point): TracedTile | undefined;
  /** The expanded tiles, in the order of their expansion. */
  closed(): TracedTile[];
  /** The head of the open list where the search stopped: up to `count` tiles, next in line first. */
  open(count: number): TracedTile[];
  /** The cheapest path that the search knew to a tile; empty if it never got there. */
  pathTo(point: Point): Point[];
  /** The tile before this one on that path; `undefined` for the start, and where it never got to. */
  parentOf(point: Point): Point | undefined;
}

/** @internal */
export class TracedSearch implements Trace {
  readonly result: PathResult<Point>;
  readonly weight: number;
  private readonly start: number;
  /** The open tiles that have been looked at, in order. */
  private readonly head: number[];

  private readonly astar: AStar;

  /** It first takes `search` to its end. */
  constructor(
    search: PathSearch,
    query: Query,
    private readonly isCurrent: () => boolean,
  ) {
    const { astar } = search;
    const { moves } = astar;
    this.astar = astar;
    if (!search.status) search.advance(Infinity);
    const steps = search.steps();
    const { status = "gave up" } = search;
    this.result = steps
      ? resultAlong(moves, query.start, steps, status, astar.expanded)
      : noPath(status, astar.expanded);
    this.weight = query.weight;
    this.start = query.start;

    // The path may have been straightened, and `at` and `pathTo` must agree with it.
    let tile = query.start;
    for (let i = 0; steps && i < steps.length; i++) {
      astar.adopt(tile, steps[i]);
      tile += moves.offsets[steps[i]];
    }
    this.head = status === "found" ? [tile] : [];
  }

  at(point: Point): TracedTile | undefined {
    const { moves } = this.current();
    const tile = moves.map.tileAt(point);
    return this.astar.costTo(tile) < Infinity ? this.describe(tile) : undefined;
  }

  closed(): TracedTile[] {
    return Array.from(this.current().closedTiles(), (tile) => this.describe(tile));
  }

  open(count: number): TracedTile[] {
    const astar = this.current();
    const seen = new Set(this.head);
    while (seen.size < count) {
      const tile = astar.takeOpen();
      if (tile === NONE) break;
      if (!seen.has(tile)) this.head.push(tile);
      seen.add(tile);
    }
    return this.head.slice(0, count).map((tile) => this.describe(tile));
  }

  pathTo(point: Point): Point[] {
    const { moves } = this.astar;
    return this.at(point) ? moves.pointsAlong(this.start, this.astar.stepsTo(moves.map.tileAt(point))) : [];
  }

  parentOf(point: Point): Point | undefined {
    const { map } = this.astar.moves;
    const parent = this.at(point) && this.astar.parentOf(map.tileAt(point));
    return parent === undefined ? undefined : map.pointAt(parent);
  }

  private describe(tile: number): TracedTile {
    const { astar } = this;
    const { x, y } = astar.moves.map.pointAt(tile);
    const g = astar.costTo(tile);
    const h = astar.heuristic.at(tile);
    return { x, y, closed: astar.isClosed(tile), g, h, f: g + this.weight * h };
  }

  private current(): AStar {
    if (!this.isCurrent()) throw new Error("this trace is out of date: its finder has searched since");
    return this.astar;
  }
}
