import { AStar } from "./a-star.js";
import type { Grid } from "./grid.js";
import { Landmarks } from "./landmarks.js";
import { NONE } from "./open-list.js";
import { type FindOptions, type PathfinderOptions, type Terms, termsFrom } from "./options.js";
import type { Point } from "./point.js";
import { Regions } from "./regions.js";
import { noPath, type PathResult } from "./result.js";
import { Trace } from "./trace.js";

/** Finds paths on one grid, for one way of moving. Keep it: a search costs what it expands, not the size of the map. */
export class Pathfinder {
  private readonly astar: AStar;
  private readonly regions: Regions;
  private landmarks: Landmarks | undefined;

  constructor(
    readonly grid: Grid,
    options: PathfinderOptions = {},
  ) {
    this.astar = new AStar(grid, options);
    this.regions = new Regions(this.astar);
    this.landmarks = undefined;
  }

  /**
   * Spends time once to make later searches faster, keeping at most 256 MB. An edit to the grid cancels the
   * speed-up until the next call; results are right either way.
   */
  prepare(): void {
    if (this.landmarks?.edits !== this.grid.edits) this.landmarks = new Landmarks(this.astar, this.regions.learnAll());
  }

  /**
   * Finds a path. The start tile is never tested, so a unit can step off a blocked tile.
   *
   * @throws RangeError for a point that is off the grid or not whole, and for an option out of range.
   */
  find(from: Point, to: Point, options: FindOptions = {}): PathResult<Point> {
    const start = this.grid.tileAt(from);
    const goal = this.grid.tileAt(to);
    const terms = termsFrom(options);
    const sealed = this.isSealedOff(start, goal, terms.adjacent);
    if (!terms.closest) return sealed ? noPath(0) : this.search(start, goal, terms);
    const shortcut = sealed && this.approach(start, goal, terms);
    if (shortcut) return shortcut;
    const result = this.search(start, goal, terms);
    // The same question would take the shortcut next time, and must get the same answer now.
    const again = !result.found && this.approach(start, goal, terms);
    return again ? { ...again, expanded: result.expanded } : result;
  }

  /** Like `find`, but plain A* with no help from `prepare()`, and with everything that it did open for inspection. */
  trace(from: Point, to: Point, options: FindOptions = {}): Trace {
    return new Trace(this.astar, from, to, options);
  }

  private isSealedOff(start: number, goal: number, adjacent: boolean): boolean {
    if (!this.regions.separate(start, goal)) return false;
    if (!adjacent) return true;
    const { moves } = this.astar;
    const touches = moves.squaredGapTo(start, goal) <= moves.ways / 4;
    return !touches && moves.placesTouching(goal).every((place) => this.regions.separate(start, place));
  }

  private search(start: number, goal: number, terms: Terms): PathResult<Point> {
    if (this.landmarks?.edits !== this.grid.edits) this.landmarks = undefined;
    const pick = terms.adjacent ? undefined : this.landmarks?.pick(start, goal);
    // Turned round, the best path is still the best; a weighted path's bound and an unfinished path would not hold.
    if (pick?.backward && terms.weight <= 1 && terms.maxExpanded === Infinity) {
      const result = this.astar.search(goal, start, terms, pick);
      const { costs } = this.astar.moves;
      result.path.reverse();
      result.cost += costs[goal] - costs[start];
      return result;
    }
    const result = this.astar.search(start, goal, terms, pick);
    if (this.astar.stoppedAt === NONE) this.regions.learn();
    return result;
  }

  /** Heads straight for the tiles nearest to a goal that is known to be out of reach, sparing a flood. */
  private approach(start: number, goal: number, terms: Terms): PathResult<Point> | undefined {
    const ends = terms.maxExpanded === Infinity ? this.regions.nearest(start, goal) : [];
    const results = ends.map((end) => this.search(start, end, { ...terms, closest: false, adjacent: false }));
    const [cheapest] = results
      .filter(({ found }) => found)
      .sort((a, b) => a.cost - b.cost || Number(bends(a.path)) - Number(bends(b.path)));
    return cheapest && { ...cheapest, found: false, expanded: Math.max(...results.map(({ expanded }) => expanded)) };
  }
}

function bends(path: readonly Point[]): boolean {
  return new Set(path.slice(1).map(({ x, y }, i) => x - path[i].x + 3 * (y - path[i].y))).size > 1;
}
