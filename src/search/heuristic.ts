/** Exact distances from a few landmarks, picked for one query. */
export interface Bearings {
  /** One table after another, each giving the cost from a landmark to every tile. */
  distances: Float64Array;
  /** Where each picked table starts. */
  tables: Int32Array;
  /** Whether a path costs the same both ways, but for its two end tiles. */
  reversible: boolean;
}

export const MAX_BEARINGS = 4;

const NO_BEARINGS: Bearings = { distances: new Float64Array(0), tables: new Int32Array(0), reversible: false };

/** h: a cost that no path from a tile to the goal can beat. It is consistent, so no tile needs expanding twice. */
export class Heuristic {
  private cheapest = 1;
  /** How much less than a whole step the shorter side of a displacement costs. */
  private readonly shortcut: number;
  private slack = 0;
  private goalCost = 0;
  private bearings = NO_BEARINGS;
  private readonly goalDistances = new Float64Array(MAX_BEARINGS);

  /** In four directions a diagonal is two steps, so `diagonalCost` is 2 and h is the Manhattan distance. */
  constructor(
    private readonly costs: Float64Array,
    diagonalCost: number,
  ) {
    this.shortcut = 2 - diagonalCost;
  }

  /** `slack` is how many steps short of the goal a search may end. */
  aim(goal: number, cheapest: number, slack: number, bearings = NO_BEARINGS): void {
    this.cheapest = cheapest;
    this.slack = slack;
    this.goalCost = this.costs[goal];
    this.bearings = bearings;
    for (let i = 0; i < bearings.tables.length; i++)
      this.goalDistances[i] = bearings.distances[bearings.tables[i] + goal];
  }

  /** `dx` and `dy` lead from the goal to `tile`. */
  at(tile: number, dx: number, dy: number): number {
    const across = Math.abs(dx);
    const down = Math.abs(dy);
    let steps = across + down - this.slack;
    if (this.shortcut > 0) steps -= this.shortcut * Math.min(across, down);
    const h = steps > 0 ? steps * this.cheapest : 0;
    return this.bearings === NO_BEARINGS ? h : this.sharpen(tile, h);
  }

  /** By the triangle inequality, two tiles are at least as far apart as their distances from a landmark differ. */
  private sharpen(tile: number, atLeast: number): number {
    const { distances, tables, reversible } = this.bearings;
    const turnabout = reversible ? this.goalCost - this.costs[tile] : -Infinity;
    let h = atLeast;
    for (let i = 0; i < tables.length; i++) {
      const farther = distances[tables[i] + tile] - this.goalDistances[i];
      if (farther + turnabout > h) h = farther + turnabout;
      if (-farther > h) h = -farther;
    }
    return h;
  }
}
