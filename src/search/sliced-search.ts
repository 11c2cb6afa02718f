import { AStar } from "./a-star.js";
import { checkLimit } from "./checks.js";
import type { Moves } from "./moves.js";
import { PathSearch } from "./path-search.js";
import type { Point } from "./point.js";
import type { Query } from "./query.js";
import type { PathResult } from "./result.js";

/** A search that is made a slice at a time. An edit to the grid starts it again. */
export interface Search {
  /** Expands up to `count` more tiles. Gives `undefined` until the search is over, and from then on its result. */
  step(count: number): PathResult<Point> | undefined;
}

/** Each set of arrays is as large as the map, so only a few are kept for later searches. */
const MOST_SPARES = 8;

/** @internal */
export class SlicedSearch implements Search {
  private search: PathSearch | undefined;
  private edits = -1;
  private result: PathResult<Point> | undefined;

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

  private advance(count: number): void {
    const { moves, spares } = this;
    if (!this.search || this.edits !== moves.map.edits) {
      this.search = new PathSearch(this.search?.astar ?? spares.pop() ?? new AStar(moves), this.query, true);
      this.edits = moves.map.edits;
    }
    if (!this.search.advance(count)) return;
    this.result = this.search.result();
    if (spares.length < MOST_SPARES) spares.push(this.search.astar);
    this.search = undefined;
  }
}
