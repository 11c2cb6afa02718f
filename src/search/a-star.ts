import type { Grid } from "./grid.js";
import { type Bearings, Heuristic } from "./heuristic.js";
import { type Moves, STRAIGHT_WAYS, WAY_X, WAY_Y } from "./moves.js";
import { NONE, OpenList } from "./open-list.js";
import { movementFrom, type PathfinderOptions, type Terms } from "./options.js";
import type { Point } from "./point.js";
import { noPath, type PathResult } from "./result.js";

// A tile's mark is the stamp of the last search to reach it, plus CLOSED once expanded, plus the way it was entered.
// Each search has a higher stamp than the last, so old marks read as "not reached" and nothing is ever cleared.
const WAY = 7;
const CLOSED = 8;
const STAMP = 16;
const LAST_STAMP = 2 ** 30 - 2 * STAMP;

/** Adding and then subtracting this rounds f to 32 binary places, so sums of √2 that should tie do tie. */
const ROUNDING = 2 ** 20;

/** The corner of the ring of wall: a goal that no search reaches. */
const NOWHERE = 0;

/**
 * The one search loop for grids: weighted A*, in which no tile is expanded twice.
 *
 * A result never depends on earlier searches. What the last one did can be read until the next one starts.
 */
export class AStar {
  readonly moves: Moves;
  /** By tile, the cheapest known cost from the start. */
  readonly g: Float64Array;
  /** The first `expanded` of these are the expanded tiles, in order. */
  readonly order: Int32Array;
  expanded = 0;
  /** The tile that was next in line when the search stopped, or NONE if it ran out of tiles. */
  stoppedAt = NONE;
  stamp = 0;
  readonly open = new OpenList();
  private readonly marks: Int32Array;
  private readonly lengths: Float64Array;
  private readonly heuristic: Heuristic;
  private start = NOWHERE;
  private goal = NOWHERE;

  constructor(
    readonly grid: Grid,
    options: PathfinderOptions = {},
  ) {
    const { diagonals, diagonalCost, size } = movementFrom(options);
    this.moves = grid.movesFor(diagonals, size);
    this.g = new Float64Array(grid.costs.length);
    this.marks = new Int32Array(grid.costs.length);
    this.order = new Int32Array(grid.costs.length);
    this.lengths = Float64Array.from(WAY_X, (_, way) => (way < STRAIGHT_WAYS ? 1 : diagonalCost));
    this.heuristic = new Heuristic(this.moves.costs, diagonals === "never" ? 2 : diagonalCost);
  }

  search(start: number, goal: number, terms: Terms, bearings?: Bearings): PathResult<Point> {
    const found = this.explore(start, goal, terms, bearings);
    if (!found && !terms.closest) return noPath(this.expanded);
    const end = found ? this.stoppedAt : this.closestToGoal();
    return { found, cost: this.g[end], path: this.pathTo(end), expanded: this.expanded };
  }

  /** Expands the tiles that `start` can reach, nearest first, and lists them. Their exact costs are then in `g`. */
  flood(start: number, maxExpanded = Infinity): Int32Array {
    this.explore(start, NOWHERE, { weight: 0, closest: false, adjacent: false, maxExpanded });
    return this.closedTiles();
  }

  closedTiles(): Int32Array {
    return this.order.subarray(0, this.expanded);
  }

  isReached(tile: number): boolean {
    return this.marks[tile] >= this.stamp;
  }

  isClosed(tile: number): boolean {
    return this.marks[tile] >= this.stamp + CLOSED;
  }

  h(tile: number): number {
    const [here, goal] = [this.grid.pointAt(tile), this.grid.pointAt(this.goal)];
    return this.heuristic.at(tile, here.x - goal.x, here.y - goal.y);
  }

  pathTo(end: number): Point[] {
    let { x, y } = this.grid.pointAt(end);
    const path = [{ x, y }];
    for (let tile = end; tile !== this.start; ) {
      const way = this.marks[tile] & WAY;
      tile -= this.moves.offsets[way];
      x -= WAY_X[way];
      y -= WAY_Y[way];
      path.push({ x, y });
    }
    return path.reverse();
  }

  private explore(start: number, goal: number, terms: Terms, bearings?: Bearings): boolean {
    const { grid, moves } = this;
    if (this.stamp >= LAST_STAMP) {
      this.marks.fill(0);
      this.stamp = 0;
    }
    this.stamp += STAMP;
    this.start = start;
    this.goal = goal;
    this.marks[start] = this.stamp;
    this.g[start] = 0;
    this.open.clear();
    this.open.push(start, 0);
    const cheapest = grid.dearest > 0 ? grid.cheapest : 1;
    this.heuristic.aim(goal, cheapest, terms.adjacent ? this.lengths[moves.ways - 1] : 0, bearings);
    // A squared distance: 1 takes in the goal's four neighbours, and 2 all eight.
    const nearEnough = terms.adjacent ? moves.ways / STRAIGHT_WAYS : 0;
    // In units of a power of two near the cheapest tile, f suits the rounding and the open list at any scale of costs.
    const scale = 2 ** -Math.round(Math.log2(cheapest));
    return this.expand(terms.weight, Math.min(terms.maxExpanded, this.order.length), nearEnough, scale);
  }

  private expand(weight: number, limit: number, nearEnough: number, scale: number): boolean {
    const { g, marks, order, open, moves, lengths, heuristic, stamp } = this;
    const { exits, costs, offsets } = moves;
    const { stride } = this.grid;
    const goalY = (this.goal / stride) | 0;
    const goalX = this.goal - goalY * stride;
    const closed = stamp + CLOSED;
    let expanded = 0;
    let found = false;
    let tile = open.pop();

    for (; tile !== NONE; tile = open.pop()) {
      // A tile that was reached again more cheaply has left its older entry behind.
      if (marks[tile] >= closed) continue;
      const y = (tile / stride) | 0;
      const dx = tile - y * stride - goalX;
      const dy = y - goalY;
      found = dx * dx + dy * dy <= nearEnough;
      if (found || expanded >= limit) break;
      marks[tile] += CLOSED;
      order[expanded++] = tile;

      const soFar = g[tile];
      for (let ways = exits[tile] || moves.survey(tile); ways !== 0; ways &= ways - 1) {
        const way = 31 - Math.clz32(ways & -ways);
        const next = tile + offsets[way];
        const mark = marks[next];
        if (mark >= closed) continue;
        const cost = soFar + costs[next] * lengths[way];
        if (mark >= stamp && cost >= g[next]) continue;
        marks[next] = stamp + way;
        g[next] = cost;
        const f = cost + weight * heuristic.at(next, dx + WAY_X[way], dy + WAY_Y[way]);
        open.push(next, f * scale + ROUNDING - ROUNDING);
      }
    }
    this.expanded = expanded;
    this.stoppedAt = tile;
    return found;
  }

  private closestToGoal(): number {
    const goal = this.grid.pointAt(this.goal);
    let closest = this.start;
    let least = Infinity;
    for (const tile of this.closedTiles()) {
      const { x, y } = this.grid.pointAt(tile);
      const squared = (x - goal.x) ** 2 + (y - goal.y) ** 2;
      if (squared < least || (squared === least && this.g[tile] < this.g[closest])) {
        closest = tile;
        least = squared;
      }
    }
    return closest;
  }
}
