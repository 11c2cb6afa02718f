import type { Field, Pathfinder } from "../search/index.js";
import type { Point } from "./compass.js";
import type { Terrain } from "./terrain.js";
import { stillWorking } from "./work.js";

/** Enough for the whole of a generated floor. */
const FIRST_RANGE = 200;

/** The true cost of the cheapest walk to one goal. On a large map it reaches only as far as it is asked about. */
export class DistanceField {
  private range = FIRST_RANGE;
  private field: Field;
  private isComplete = false;

  constructor(
    private readonly terrain: Terrain,
    private readonly finder: () => Pathfinder,
    readonly goal: Point,
  ) {
    this.field = this.flood();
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
      this.field = this.flood();
      this.isComplete = this.field.size === before || this.field.size === this.terrain.openTiles;
      cost = this.field.costAt(tile);
    }
    return cost;
  }

  /** The next tile of a cheapest walk, or `tile` itself where there is none. */
  nextStep(tile: Point): Point {
    return (this.from(tile) < Infinity && this.field.next(tile)) || tile;
  }

  private flood(): Field {
    const field = this.finder().fieldTo(this.goal, { maxCost: this.range });
    stillWorking(field.size);
    return field;
  }
}
