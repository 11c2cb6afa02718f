import { type Moves, STRAIGHT_WAYS } from "./moves.js";

/** What `prepare()` knows of one search. */
export interface Guide {
  /** A cost that no path from a tile to the goal can beat. */
  costFrom(tile: number): number;
}

/** With more goals than this, h measures to one rectangle round them all. */
const MOST_RECTANGLES = 8;

/** h: a cost that no path from a tile to a goal can beat. It is consistent, so in exact order no tile is expanded twice. */
export class Heuristic {
  /** The cost of the cheapest tile when this was last aimed. */
  cheapest = 1;
  guide: Guide | undefined = undefined;
  /** The rectangles that the search heads for, as four numbers each: left, right, top and bottom. */
  private readonly edges = new Int32Array(4 * MOST_RECTANGLES);
  private rectangles = 0;
  /** How many steps short of a rectangle a search may end. */
  private slack = 0;
  /** Whether h, apart from any guide, is simply the `crossing` to one tile, and that tile's column and row. */
  isSimple = false;
  goalX = 0;
  goalY = 0;
  /** The rates for `crossing`. */
  perSum = 1;
  perDifference = 0;

  constructor(private readonly moves: Moves) {}

  /** With no goals, h is 0. */
  aim(goals: readonly number[], adjacent: boolean, guide: Guide | undefined): void {
    const { edges } = this;
    const { map, stride, size, ways, diagonalCost } = this.moves;
    this.guide = guide;
    this.cheapest = map.cheapest();
    this.perSum = goals.length === 0 ? 0 : (this.cheapest * diagonalCost) / 2;
    this.perDifference = goals.length === 0 ? 0 : this.cheapest - this.perSum;
    this.rectangles = goals.length > MOST_RECTANGLES ? 1 : goals.length;
    this.isSimple = goals.length <= 1 && !adjacent;

    // A unit is next to a goal when its place is in a larger rectangle, without the corners if it has no diagonals.
    const ring = +(adjacent && ways > STRAIGHT_WAYS);
    const before = adjacent ? size - 1 + ring : 0;
    this.slack = adjacent ? 1 - ring : 0;
    for (let i = 0; i < goals.length; i++) {
      const x = goals[i] % stride;
      const y = (goals[i] / stride) | 0;
      const at = 4 * (i % this.rectangles);
      const widens = i >= this.rectangles;
      edges[at] = widens ? Math.min(edges[at], x - before) : x - before;
      edges[at + 1] = widens ? Math.max(edges[at + 1], x + ring) : x + ring;
      edges[at + 2] = widens ? Math.min(edges[at + 2], y - before) : y - before;
      edges[at + 3] = widens ? Math.max(edges[at + 3], y + ring) : y + ring;
    }
    this.goalX = edges[0];
    this.goalY = edges[2];
  }

  at(tile: number): number {
    const { edges, guide, perSum, perDifference } = this;
    const y = (tile / this.moves.stride) | 0;
    const x = tile - y * this.moves.stride;
    let least = this.rectangles === 0 ? 0 : Infinity;
    for (let at = 0; at < 4 * this.rectangles; at += 4) {
      const cost = crossing(
        outside(x, edges[at], edges[at + 1]),
        outside(y, edges[at + 2], edges[at + 3]),
        perSum,
        perDifference,
      );
      if (cost < least) least = cost;
    }
    const direct = least - this.slack * this.cheapest;
    const guided = guide === undefined ? 0 : guide.costFrom(tile);
    return Math.max(0, direct, guided);
  }
}

/** The least cost of going so far across and down. With the right two rates, this is the Manhattan or the octile distance. */
export const crossing = (across: number, down: number, perSum: number, perDifference: number): number => {
  const wide = abs(across | 0);
  const tall = abs(down | 0);
  return ((wide + tall) | 0) * perSum + abs((wide - tall) | 0) * perDifference;
};

/** With no branch. */
const abs = (whole: number): number => ((whole ^ (whole >> 31)) - (whole >> 31)) | 0;

/** How far a whole number lies outside a range. */
const outside = (value: number, low: number, high: number): number =>
  (abs(value - low) + abs(value - high) - (high - low)) >> 1;
