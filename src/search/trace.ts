import type { AStar } from "./a-star.js";
import { NONE } from "./open-list.js";
import { type FindOptions, termsFrom } from "./options.js";
import type { Point } from "./point.js";
import type { PathResult } from "./result.js";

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
export class Trace {
  readonly result: PathResult<Point>;
  readonly weight: number;
  private readonly search: number;
  /** The open tiles that have been looked at, in order. */
  private readonly queue: Set<number>;

  /** @internal */
  constructor(
    private readonly astar: AStar,
    from: Point,
    to: Point,
    options: FindOptions,
  ) {
    const terms = termsFrom(options);
    this.result = astar.search(astar.grid.tileAt(from), astar.grid.tileAt(to), terms);
    this.weight = terms.weight;
    this.search = astar.searches;
    this.queue = new Set(astar.stoppedAt === NONE ? [] : [astar.stoppedAt]);
  }

  /** What the search knew about a tile, or `undefined` if it never got there. */
  at(point: Point): TracedTile | undefined {
    const tile = this.current().grid.tileAt(point);
    return this.astar.costTo(tile) < Infinity ? this.describe(tile) : undefined;
  }

  /** The expanded tiles, in the order of their expansion. */
  closed(): TracedTile[] {
    return Array.from(this.current().closedTiles(), (tile) => this.describe(tile));
  }

  /** The head of the open list where the search stopped: up to `count` tiles, next in line first. */
  open(count: number): TracedTile[] {
    const astar = this.current();
    while (this.queue.size < count) {
      const tile = astar.open.pop();
      if (tile === NONE) break;
      if (!astar.isClosed(tile)) this.queue.add(tile);
    }
    return [...this.queue].slice(0, count).map((tile) => this.describe(tile));
  }

  /** The cheapest path that the search knew to a tile; empty if it never got there. */
  pathTo(point: Point): Point[] {
    return this.at(point) ? this.astar.pathTo(this.astar.grid.tileAt(point)) : [];
  }

  private describe(tile: number): TracedTile {
    const { x, y } = this.astar.grid.pointAt(tile);
    const g = this.astar.costTo(tile);
    const h = this.astar.h(tile);
    return { x, y, closed: this.astar.isClosed(tile), g, h, f: g + this.weight * h };
  }

  private current(): AStar {
    if (this.astar.searches !== this.search)
      throw new Error("this trace is out of date: its finder has searched since");
    return this.astar;
  }
}
