/** Distances from three landmarks, picked for one query. More would sharpen h by less than they cost to read. */
export interface Bearings {
  /** One table after another, each giving the distance from a landmark to every tile. */
  distances: Float32Array | Float64Array;
  /** Where each of the three tables starts. */
  first: number;
  second: number;
  third: number;
  /**
   * Whether a path costs the same both ways, but for its two end tiles. If so, distances are measured between the
   * middles of tiles, and are exactly the same both ways.
   */
  reversible: boolean;
}

/** h: a cost that no path from a tile to the goal can beat. It is consistent, so no tile needs expanding twice. */
export class Heuristic {
  /** How much less than a whole step the shorter side of a displacement costs. */
  private readonly shortcut: number;
  private cheapest = 1;
  private slack = 0;
  private manhattan = true;
  private bearings: Bearings | undefined = undefined;
  /** The goal's distance in each of the three tables, and then its cost. */
  private readonly ofGoal = new Float64Array(4);

  /** In four directions a diagonal is two steps, so `diagonalCost` is 2 and h is the Manhattan distance. */
  constructor(
    private readonly costs: Float64Array,
    diagonalCost: number,
  ) {
    this.shortcut = 2 - diagonalCost;
  }

  /** `slack` is how many steps short of the goal a search may end. */
  aim(goal: number, cheapest: number, slack: number, bearings?: Bearings): void {
    this.cheapest = cheapest;
    this.slack = slack;
    this.manhattan = slack === 0 && this.shortcut === 0;
    this.bearings = bearings;
    if (!bearings) return;
    const { distances, first, second, third } = bearings;
    this.ofGoal[0] = distances[first + goal];
    this.ofGoal[1] = distances[second + goal];
    this.ofGoal[2] = distances[third + goal];
    this.ofGoal[3] = this.costs[goal];
  }

  /** `dx` and `dy` lead from the goal to `tile`. */
  at(tile: number, dx: number, dy: number): number {
    const across = Math.abs(dx);
    const down = Math.abs(dy);
    let steps = across + down;
    if (!this.manhattan) steps = Math.max(0, steps - this.shortcut * Math.min(across, down) - this.slack);
    const asTheCrowFlies = steps * this.cheapest;
    const { bearings, ofGoal } = this;
    if (bearings === undefined) return asTheCrowFlies;

    // By the triangle inequality, two tiles are at least as far apart as their distances from a landmark differ.
    const { distances } = bearings;
    let a = ofGoal[0] - distances[bearings.first + tile];
    let b = ofGoal[1] - distances[bearings.second + tile];
    let c = ofGoal[2] - distances[bearings.third + tile];
    let ends = 0;
    if (bearings.reversible) {
      a = Math.abs(a);
      b = Math.abs(b);
      c = Math.abs(c);
      ends = (ofGoal[3] - this.costs[tile]) * 0.5;
    }
    if (b > a) a = b;
    if (c > a) a = c;
    a += ends;
    if (asTheCrowFlies > a) a = asTheCrowFlies;
    return a;
  }
}
