import { type Moves, STRAIGHT_WAYS } from "../moves.js";

/** Rounding a weight up to a whole number may change it by this fraction at most. */
const MOST_ROUNDING = 2 ** -28;

/**
 * What the hierarchy adds up in place of costs: whole numbers, held in doubles, so that sums are exact and ties are ties.
 *
 * Where it can, it weighs a step by the costs of both its tiles. A path then weighs twice its cost, give or take its two
 * end tiles, and weighs the same both ways, so one table of arcs serves for both.
 */
export class Weights {
  readonly isSymmetric: boolean;
  /** Whether these weights are near enough to the costs to give the best paths. */
  readonly isPrecise: boolean;
  /** Whether no weight has been rounded, so that a path's weight gives its cost. */
  isExact = true;
  /** A power of two: the weight of a cost of 1. */
  private readonly scale: number;
  /** The cost of every open tile, if it is only their sameness that makes the weights symmetric. */
  private readonly onlyCost: number | undefined;
  /** How much more cost edits may add before a path's weight could be too large to be exact. */
  private headroom: number;

  constructor(
    private readonly moves: Moves,
    open: Int32Array,
  ) {
    const { costs, ways, diagonalCost } = moves;
    const total = open.reduce((sum, tile) => sum + costs[tile], moves.map.cheapest());
    const stepsAreEqual = ways === STRAIGHT_WAYS || diagonalCost === 1;
    const isUniform = !stepsAreEqual && open.every((tile) => costs[tile] === costs[open[0]]);
    this.isSymmetric = stepsAreEqual || isUniform;
    this.onlyCost = isUniform ? costs[open[0]] : undefined;
    // No path weighs more than 4 × total, and three are added at most. That leaves edits room to add a third.
    this.scale = 2 ** Math.floor(Math.log2(2 ** 49 / total));
    this.headroom = total / 3;
    this.isPrecise = open.every((tile) => this.canWeigh(costs[tile]));
  }

  /** Whether these weights still serve after a tile has been given this cost. */
  admit(cost: number): boolean {
    if (cost === Infinity) return true;
    this.headroom -= cost;
    return this.headroom >= 0 && this.canWeigh(cost) && cost === (this.onlyCost ?? cost);
  }

  /** The weight of a step: Infinity if it cannot be taken, or starts on a wall. */
  of(tile: number, way: number): number {
    const { moves } = this;
    const from = moves.costs[tile];
    const cost = from < Infinity ? moves.stepCost(tile, way) : Infinity;
    return Math.ceil(cost * this.scale) + (this.isSymmetric ? Math.ceil(from * moves.lengths[way] * this.scale) : 0);
  }

  /** What to add to a path's weight for ending on a tile, so that paths to different tiles can be compared. */
  ofEnd(tile: number): number {
    return this.isSymmetric ? Math.ceil(this.moves.costs[tile] * this.scale) : 0;
  }

  /** The cost of a path from a tile, given its weight with `ofEnd` added. */
  costOf(weight: number, start: number): number {
    return (weight - this.ofEnd(start)) / (this.isSymmetric ? 2 * this.scale : this.scale);
  }

  private canWeigh(cost: number): boolean {
    const weight = cost * this.scale;
    const isWhole = Number.isInteger(weight) && Number.isInteger(weight * this.moves.diagonalCost);
    this.isExact &&= isWhole;
    return isWhole || weight * MOST_ROUNDING >= 1;
  }
}
