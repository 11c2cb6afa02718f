import type { Field, Pathfinder } from "../search/index.js";
import type { Point } from "./compass.js";
import type { Terrain } from "./terrain.js";
import { stillWorking } from "./work.js";

/** A map of up to this many tiles is flooded whole at once. On any other, most goals are asked about only from nearby. */
const SMALL_MAP = 4096;
const FIRST_RANGE = { small: 200, large: 8 };

/** The true cost of the cheapest walk to one goal. On a large map it reaches only as far as it is asked about. */
export class DistanceField {
  private range: number;
  private field: Field;
  private isComplete = false;

  constructor(
    private readonly terrain: Terrain,
    private readonly finder: () => Pathfinder,
    readonly goal: Point,
  ) {
    this.range = terrain.kinds.length <= SMALL_MAP ? FIRST_RANGE.small : FIRST_RANGE.large;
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
