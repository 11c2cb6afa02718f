import type { Guide } from "../heuristic.js";
import type { ArcTables } from "./arcs.js";
import type { Dissection } from "./dissection.js";
import { sweepUp } from "./sweep.js";
import type { Weights } from "./weights.js";

const UNKNOWN = -1;

/**
 * The true cost from any tile to the nearest end, worked out only for the tiles that A* asks about. With this as h, a
 * search that must go round avoided tiles expands little more than its path. Strasser and Zeitz call it CH-Potentials.
 */
export class HierarchyGuide implements Guide {
  /** By tile, the weight of the best path to an end, or UNKNOWN. */
  private readonly known: Float64Array;
  private readonly knownTiles: number[] = [];
  /** For the tiles above the ends, the weight of the best descent to one. */
  private readonly descents = new Map<number, number>();

  constructor(
    private readonly tree: Dissection,
    private readonly weights: Weights,
    private readonly tables: ArcTables,
  ) {
    this.known = new Float64Array(tree.slotOf.length).fill(UNKNOWN);
  }

  /** Says whether any end can be reached from `start`. Every tile must be in the tree. */
  aim(start: number, ends: readonly number[]): boolean {
    const { descents, tree } = this;
    for (const tile of this.knownTiles.splice(0)) this.known[tile] = UNKNOWN;
    descents.clear();
    for (const end of ends) {
      sweepUp(tree, this.tables[1], end, (tile, weight) => {
        descents.set(tile, Math.min(weight + this.weights.ofEnd(end), descents.get(tile) ?? Infinity));
      });
    }
    return this.weightFrom(start) < Infinity;
  }

  costFrom(tile: number): number {
    return Math.max(0, this.weights.costOf(this.weightFrom(tile), tile));
  }

  /** A best path descends from here, or else climbs one arc and goes on from there. */
  private weightFrom(tile: number): number {
    const { known } = this;
    if (known[tile] !== UNKNOWN) return known[tile];
    const { firstArc, tile: above, weight } = this.tables[0];
    const { firstNode, separator } = this.tree.boxOf[tile] ?? this.tree.root;
    const node = firstNode + separator.indexOf(tile);
    let best = this.descents.get(tile) ?? Infinity;
    for (let arc = firstArc[node]; arc < firstArc[node + 1]; arc++) {
      const onward = known[above[arc]];
      const sum = weight[arc] + (onward === UNKNOWN ? this.weightFrom(above[arc]) : onward);
      if (sum < best) best = sum;
    }
    known[tile] = best;
    this.knownTiles.push(tile);
    return best;
  }
}
