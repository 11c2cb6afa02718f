import { AStar } from "./a-star.js";
import { checkLimit } from "./checks.js";
import type { Moves } from "./moves.js";
import { PathSearch } from "./path-search.js";
import type { Point } from "./point.js";
import type { Query } from "./query.js";
import type { PathResult } from "./result.js";

import { type Trace, TracedSearch } from "./trace.js";

/** A search that is made a slice at a time. An edit to the grid starts it again. */
export interface Search {
  /** Expands up to `count` more tiles. Gives `undefined` until the search is over, and from then on its result. */
  step(count: number): PathResult<Point> | undefined;
  /** Once it is over, everything that it did. This lasts until another of the finder's searches takes its first step. */
  trace(): Trace | undefined;
  /** Drops the work of an unfinished search, so that the finder can use its memory for the next. */
  cancel(): void;
}

/** The search that last used each set of arrays. */
const users = new WeakMap<AStar, Search>();

/** Each set of arrays is as large as the map, so only a few are kept for later searches. */
const MOST_SPARES = 8;

/** @internal */
export class SlicedSearch implements Search {
  private search: PathSearch | undefined;
  private edits = -1;
  private result: PathResult<Point> | undefined;
  private traced: Trace | undefined;

  /** `spares` are the finder's arrays that no open search is using. */
  constructor(
    private readonly moves: Moves,
    private readonly query: Query,
    private readonly spares: AStar[],
    private readonly catchUp: () => void,
  ) {}

  step(count: number): PathResult<Point> | undefined {
    checkLimit("the count of tiles to expand", count);
    if (this.result) return this.result;
    this.catchUp();
    this.moves.avoiding(this.query.avoided, () => this.advance(count));
    return this.result;
  }

  trace(): Trace | undefined {
    const { search, query } = this;
    if (!search || !this.result) return undefined;
    const isCurrent = (): boolean => users.get(search.astar) === this;
    if (!isCurrent()) throw new Error("this search can no longer be traced: its finder has begun another since");
    this.traced ??= this.moves.avoiding(query.avoided, () => new TracedSearch(search, query, isCurrent));
    return this.traced;
  }

  cancel(): void {
    if (this.result || !this.search) return;
    this.release(this.search.astar);
    this.search = undefined;
  }

  private release(astar: AStar): void {
    if (this.spares.length < MOST_SPARES) this.spares.push(astar);
  }

  private advance(count: number): void {
    const { moves, spares } = this;
    if (!this.search || this.edits !== moves.map.edits) {
      this.search = new PathSearch(this.search?.astar ?? spares.pop() ?? new AStar(moves), this.query, true);
      this.edits = moves.map.edits;
      users.set(this.search.astar, this);
    }
    if (!this.search.advance(count)) return;
    this.result = this.search.result();
    this.release(this.search.astar);
  }
}
