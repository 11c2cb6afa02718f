import { checkTileCost, isTileCost } from "./checks.js";
import { CostMap } from "./cost-map.js";

/**
 * The map as one unit sees it, where that differs from the grid: it has its own `costOf`, or it is larger than a tile.
 * A large unit's place is the tile under its top left, and costs as much as the most costly tile under it.
 */
export class UnitCosts {
  readonly map: CostMap;
  /** The grid's count of edits when this last caught up. */
  private edits: number;
  private lastAsked = Infinity;
  private lastAnswer = Infinity;

  constructor(
    private readonly ground: CostMap,
    private readonly size: number,
    private readonly costOf: ((cost: number) => number) | undefined,
  ) {
    this.map = new CostMap(ground.width, ground.height);
    this.edits = ground.edits;
    const { costs } = this.map;
    for (let place = 0; place < costs.length; place++) costs[place] = this.measure(place);
  }

  /** Follows the grid's edits. The finder asks, so the grid need not know its finders or keep them alive. */
  catchUp(): void {
    const { ground, map, size } = this;
    if (this.edits === ground.edits) return;
    const edited = ground.editedSince(this.edits);
    const places = edited ? edited.flatMap((tile) => placesCovering(map, tile, size)) : map.costs.keys();
    for (const place of places) map.set(place, this.measure(place));
    this.edits = ground.edits;
  }

  /** Stops at the first wall, and so never reads past the ring of wall around the map. */
  private measure(place: number): number {
    const { costs, stride } = this.ground;
    let most = 0;
    for (let y = 0; y < this.size && most < Infinity; y++) {
      for (let x = 0; x < this.size && most < Infinity; x++)
        most = Math.max(most, this.own(costs[place + y * stride + x]));
    }
    return most;
  }

  private own(cost: number): number {
    if (cost === Infinity || !this.costOf) return cost;
    if (cost !== this.lastAsked) {
      const answer = this.costOf(cost);
      if (!isTileCost(answer)) checkTileCost(`costOf(${cost})`, answer);
      this.lastAsked = cost;
      this.lastAnswer = answer || Infinity;
    }
    return this.lastAnswer;
  }
}

/** The places on the map from which a size×size unit would cover a tile. */
export function placesCovering(map: CostMap, tile: number, size: number): number[] {
  const places: number[] = [];
  for (let up = Math.min(size - 1, map.yOf(tile)); up >= 0; up--) {
    for (let left = Math.min(size - 1, map.xOf(tile)); left >= 0; left--) places.push(tile - up * map.stride - left);
  }
  return places;
}
