import type { Field, Pathfinder } from "../search/index.js";
import type { Point } from "./compass.js";
import { stillWorking } from "./work.js";

/** Enough for the whole of a generated floor. */
const FIRST_RANGE = 200;

/** The true cost of the cheapest walk to one goal. On a large map it reaches only as far as it is asked about. */
export class Slope {
  private range = FIRST_RANGE;
  private field: Field;
  private isComplete = false;

  constructor(
    private readonly finder: Pathfinder,
    readonly goal: Point,
  ) {
    this.field = finder.fieldTo(goal, { maxCost: this.range });
  }

  get size(): number {
    return this.field.size;
  }

  /** `Infinity` where there is no way. */
  from(tile: Point): number {
    let cost = this.field.costAt(tile);
    while (cost === Infinity && !this.isComplete) {
      const before = this.field.size;
      this.range *= 3;
      this.field = this.finder.fieldTo(this.goal, { maxCost: this.range });
      this.isComplete =
        this.field.size === before || this.field.size === this.finder.grid.width * this.finder.grid.height;
      stillWorking(this.field.size);
      cost = this.field.costAt(tile);
    }
    return cost;
  }

  /** The next tile of a cheapest walk, or `tile` itself where there is none. */
  downhill(tile: Point): Point {
    return (this.from(tile) < Infinity && this.field.next(tile)) || tile;
  }
}
