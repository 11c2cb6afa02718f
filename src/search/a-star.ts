import type { Grid } from "./grid.js";
import { type Bearings, Heuristic } from "./heuristic.js";
import { acrossOf, downOf, Moves, STRAIGHT_WAYS } from "./moves.js";
import { NONE, OpenList } from "./open-list.js";
import { movementFrom, type PathfinderOptions, type Terms } from "./options.js";
import type { Point } from "./point.js";
import { noPath, type PathResult } from "./result.js";
import { straightLine } from "./straight-line.js";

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
  /** The first `expanded` of these are the expanded tiles, in order. */
  private readonly order: Int32Array;
  expanded = 0;
  /** The tile that was next in line when the search stopped, or NONE if it ran out of tiles. */
  stoppedAt = NONE;
  searches = 0;
  readonly open = new OpenList();
  /**
   * By tile, the cheapest known cost from the start: Infinity until it is reached, and negated once it is closed.
   * So one comparison tells whether a step is worth taking.
   */
  private readonly g: Float64Array;
  /** By tile, the way in which it was entered. */
  private readonly entries: Uint8Array;
  private readonly heuristic: Heuristic;
  private readonly straightened: number[] = [];
  private start = NOWHERE;
  private goal = NOWHERE;

  constructor(
    readonly grid: Grid,
    options: PathfinderOptions = {},
  ) {
    const { diagonals, diagonalCost, size } = movementFrom(options);
    this.moves = new Moves(grid.costsFor(size), grid.stride, diagonals, diagonalCost, size);
    this.g = new Float64Array(grid.costs.length).fill(Infinity);
    this.entries = new Uint8Array(grid.costs.length);
    this.order = new Int32Array(grid.costs.length);
    this.heuristic = new Heuristic(this.moves.costs, diagonals === "never" ? 2 : diagonalCost);
  }

  search(start: number, goal: number, terms: Terms, bearings?: Bearings): PathResult<Point> {
    const found = this.explore(start, goal, terms, bearings);
    if (!found && !terms.closest) return noPath(this.expanded);
    const ends = found ? (terms.adjacent ? this.moves.placesTouching(goal) : [goal]) : this.closestToGoal();
    const end = this.straighten(ends, found ? this.stoppedAt : ends[0]);
    return { found, cost: this.costTo(end), path: this.pathTo(end), expanded: this.expanded };
  }

  /** Expands the tiles that `start` can reach, nearest first, and lists them. `costTo` is then exact for each. */
  flood(start: number, maxExpanded = Infinity): Int32Array {
    this.explore(start, NOWHERE, { weight: 0, closest: false, adjacent: false, maxExpanded });
    return this.closedTiles();
  }

  closedTiles(): Int32Array {
    return this.order.subarray(0, this.expanded);
  }

  /** g, or Infinity for a tile that was not reached. */
  costTo(tile: number): number {
    return Math.abs(this.g[tile]);
  }

  isClosed(tile: number): boolean {
    return this.g[tile] < 0 || (tile === this.start && this.expanded > 0);
  }

  h(tile: number): number {
    const [here, goal] = [this.grid.pointAt(tile), this.grid.pointAt(this.goal)];
    return this.heuristic.at(tile, here.x - goal.x, here.y - goal.y);
  }

  pathTo(end: number): Point[] {
    let { x, y } = this.grid.pointAt(end);
    const path = [{ x, y }];
    for (let tile = end; tile !== this.start; ) {
      const way = this.entries[tile];
      tile -= this.moves.offsets[way];
      x -= acrossOf(way);
      y -= downOf(way);
      path.push({ x, y });
    }
    return path.reverse();
  }

  private explore(start: number, goal: number, terms: Terms, bearings?: Bearings): boolean {
    const { grid, moves } = this;
    this.wipe();
    this.searches++;
    this.start = start;
    this.goal = goal;
    this.g[start] = 0;
    this.open.clear();
    this.open.push(start, 0);
    const cheapest = grid.cheapest < Infinity ? grid.cheapest : 1;
    const slack = moves.lengths[moves.ways - 1] + 2 * (moves.size - 1);
    this.heuristic.aim(goal, cheapest, terms.adjacent ? slack : 0, bearings);
    // A squared distance: 1 takes in the goal's four neighbours, and 2 all eight.
    const nearEnough = terms.adjacent ? moves.ways / STRAIGHT_WAYS : 0;
    // In units of a power of two near the cheapest tile, f suits the rounding and the open list at any scale of costs.
    const scale = 2 ** -Math.round(Math.log2(cheapest));
    return this.expand(terms.weight, Math.min(terms.maxExpanded, this.order.length), nearEnough, scale);
  }

  /** Forgets the last search by going over what it touched, and so never pays for the size of the map. */
  private wipe(): void {
    const { g, order, expanded } = this;
    const { offsets, ways } = this.moves;
    const { stride } = this.grid;
    g[this.start] = Infinity;
    for (const tile of this.straightened.splice(0)) g[tile] = Infinity;
    for (let i = 0; i < expanded; i++) {
      const tile = order[i];
      g[tile - stride] = g[tile + stride] = g[tile - 1] = g[tile + 1] = Infinity;
      for (let way = STRAIGHT_WAYS; way < ways; way++) g[tile + offsets[way]] = Infinity;
    }
  }

  private expand(weight: number, limit: number, nearEnough: number, scale: number): boolean {
    const { g, entries, order, open, moves, heuristic, goal } = this;
    const { costs, offsets, lengths, ways } = moves;
    const { stride } = this.grid;
    const goalY = (goal / stride) | 0;
    const goalX = goal - goalY * stride;
    let expanded = 0;
    let found = false;
    let tile = open.pop();

    for (; tile >= 0; tile = open.pop()) {
      const soFar = g[tile];
      // A tile that was reached again more cheaply has left its older entry behind.
      if (soFar < 0) continue;
      const y = (tile / stride) | 0;
      const dx = tile - y * stride - goalX;
      const dy = y - goalY;
      found = tile === goal || (nearEnough > 0 && moves.squaredGap(-dx, -dy) <= nearEnough);
      if (found || expanded >= limit) break;
      g[tile] = -soFar;
      order[expanded++] = tile;

      // A bit for each step worth taking, worked out with no branch: the processor would guess most of them wrong.
      let better =
        +(soFar + costs[tile - stride] < g[tile - stride]) |
        (+(soFar + costs[tile + stride] < g[tile + stride]) << 1) |
        (+(soFar + costs[tile - 1] < g[tile - 1]) << 2) |
        (+(soFar + costs[tile + 1] < g[tile + 1]) << 3);
      for (let way = STRAIGHT_WAYS; way < ways; way++) {
        const next = tile + offsets[way];
        better |= (+(soFar + costs[next] * lengths[way] < g[next]) & +moves.clearsCorners(tile, way)) << way;
      }

      for (; better !== 0; better &= better - 1) {
        const way = 31 - Math.clz32(better & -better);
        const next = tile + offsets[way];
        const cost = soFar + costs[next] * lengths[way];
        g[next] = cost;
        entries[next] = way;
        const f = cost + weight * heuristic.at(next, dx + acrossOf(way), dy + downOf(way));
        open.push(next, f * scale + ROUNDING - ROUNDING);
      }
    }
    this.expanded = expanded;
    this.stoppedAt = tile;
    return found;
  }

  /** Makes a straight line the known way to one of `ends`, if it is as cheap as the way to `end`. Gives where it leads. */
  private straighten(ends: readonly number[], end: number): number {
    const { moves, g } = this;
    const line = straightLine(moves, this.start, ends, this.costTo(end));
    if (!line) return end;
    let tile = this.start;
    for (let step = 0, cost = 0; step < line.steps; step++) {
      cost += moves.stepCost(tile, line.way);
      tile += moves.offsets[line.way];
      g[tile] = g[tile] < 0 ? -cost : cost;
      this.entries[tile] = line.way;
      this.straightened.push(tile);
    }
    return tile;
  }

  /** The expanded tiles that are nearest to the goal, cheapest first. */
  private closestToGoal(): number[] {
    let closest = [this.start];
    let least = Infinity;
    for (const tile of this.closedTiles()) {
      const squared = this.moves.squaredGapTo(tile, this.goal);
      if (squared < least) closest = [];
      least = Math.min(least, squared);
      if (squared === least) closest.push(tile);
    }
    return closest.sort((a, b) => this.costTo(a) - this.costTo(b));
  }
}
