import { check } from "./checks.js";
import { Minimum } from "./minimum.js";
import type { Point } from "./point.js";

/**
 * What each tile costs to enter, with a record of recent edits.
 *
 * Inside the library a tile is an index into rows that are ringed with wall, so no step needs a bounds check.
 */
export class CostMap {
  /** The distance between a tile and the one below it. */
  readonly stride: number;
  /** By tile; Infinity is a wall. Once the map is in use, only `set` may change it for good. */
  readonly costs: Float64Array;
  /** Counts the edits that changed a cost. */
  edits = 0;
  /** Counts the edits that removed a wall. */
  breaches = 0;
  private recentlyEdited: number[] = [];
  private minimum: Minimum | undefined = undefined;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.stride = width + 2;
    this.costs = new Float64Array(this.stride * (height + 2)).fill(Infinity);
  }

  /** The cost of the cheapest tile, or 1 if all are walls. */
  cheapest(): number {
    this.minimum ??= new Minimum(this.costs);
    return this.minimum.value < Infinity ? this.minimum.value : 1;
  }

  set(tile: number, cost: number): void {
    const before = this.costs[tile];
    if (cost === before) return;
    this.costs[tile] = cost;
    this.minimum?.update(tile);
    this.edits++;
    if (before === Infinity) this.breaches++;
    // After this many edits, reading the whole map again costs no more than going through them.
    if (this.recentlyEdited.length > 1000 + this.costs.length / 16)
      this.recentlyEdited = this.recentlyEdited.slice(-500);
    this.recentlyEdited.push(tile);
  }

  /** The tiles edited since `edits` had this value, or `undefined` if that was too long ago. */
  editedSince(edits: number): number[] | undefined {
    const first = this.recentlyEdited.length - (this.edits - edits);
    return first < 0 ? undefined : this.recentlyEdited.slice(first);
  }

  /** The tile at a point that a user gave. */
  tileAt(point: Point): number {
    const x = point?.x;
    const y = point?.y;
    const isWhole = Number.isInteger(x) && Number.isInteger(y);
    if (isWhole && x >= 0 && y >= 0 && x < this.width && y < this.height) return (y + 1) * this.stride + x + 1;
    check(x !== undefined && y !== undefined, "a point", "an object { x, y }", point);
    check(typeof x === "number", "x", "a number", x);
    check(typeof y === "number", "y", "a number", y);
    throw new RangeError(
      `point ${x},${y} is ${isWhole ? `off the ${this.width}×${this.height} grid` : "not in whole numbers"}`,
    );
  }

  /** The tiles at one point or at several. */
  tilesAt(points: Point | readonly Point[]): number[] {
    // An array of numbers is a point written the wrong way, which `tileAt` will say.
    const isList = Array.isArray(points) && typeof points[0] !== "number";
    return isList ? Array.from(points, (point) => this.tileAt(point)) : [this.tileAt(points as Point)];
  }

  xOf(tile: number): number {
    return (tile % this.stride) - 1;
  }

  yOf(tile: number): number {
    return ((tile / this.stride) | 0) - 1;
  }

  pointAt(tile: number): Point {
    return { x: this.xOf(tile), y: this.yOf(tile) };
  }
}
