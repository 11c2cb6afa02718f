import { withRoom } from "../arrays.js";
import type { Guide } from "../heuristic.js";
import type { ArcTables } from "./arcs.js";
import type { Dissection } from "./dissection.js";
import { sweepUp } from "./sweep.js";
import type { Weights } from "./weights.js";

/** Marks a tile that is above no end, and whose best path is not known yet. */
const UNKNOWN = -Infinity;

/**
 * The true cost from any tile to the nearest end, worked out only for the tiles that A* asks about. With this as h, a
 * search that must go round avoided tiles expands little more than its path. Strasser and Zeitz call it CH-Potentials.
 */
export class HierarchyGuide implements Guide {
  /**
   * By tile, the weight of the best path to an end. Until that is worked out, it is the weight of the best descent to
   * one, `flipped` to be negative.
   */
  private readonly known: Float64Array;
  /** The first `touchedCount` of these are the tiles that are not UNKNOWN. */
  private touched = new Int32Array(0);
  private touchedCount = 0;
  /** By tile, its newest node among the first `nodesRead`. */
  private readonly nodeOf: Int32Array;
  private nodesRead = 0;

  constructor(
    private readonly tree: Dissection,
    private readonly weights: Weights,
    private readonly tables: ArcTables,
  ) {
    this.known = new Float64Array(tree.slotOf.length).fill(UNKNOWN);
    this.nodeOf = new Int32Array(tree.slotOf.length);
  }

  /** Every end must be in the tree. */
  aim(ends: readonly number[]): void {
    const { known, tree } = this;
    const [{ nodes, nodeTile }, down] = this.tables;
    for (; this.nodesRead < nodes; this.nodesRead++) this.nodeOf[nodeTile[this.nodesRead]] = this.nodesRead;
    while (this.touchedCount > 0) known[this.touched[--this.touchedCount]] = UNKNOWN;
    for (const end of ends) {
      const ofEnd = this.weights.ofEnd(end);
      sweepUp(tree, down, end, (tile, weight) => this.record(tile, Math.max(known[tile], flipped(weight + ofEnd))));
    }
  }

  costFrom(tile: number): number {
    if (this.known[tile] < 0) this.settle(tile);
    return Math.max(0, this.weights.costOf(this.known[tile], tile));
  }

  /** A best path descends from here, or else climbs one arc and goes on from there. This returns nothing, since V8 would box it. */
  private settle(tile: number): void {
    const { known } = this;
    const { firstArc, tile: above, weight } = this.tables[0];
    const node = this.nodeOf[tile];
    const end = firstArc[node + 1];
    let best = flipped(known[tile]);
    for (let arc = firstArc[node]; arc < end; arc++) {
      const next = above[arc];
      if (known[next] < 0) this.settle(next);
      const sum = weight[arc] + known[next];
      if (sum < best) best = sum;
    }
    this.record(tile, best);
  }

  private record(tile: number, value: number): void {
    if (this.known[tile] === UNKNOWN) {
      if (this.touchedCount === this.touched.length) this.touched = withRoom(this.touched, this.touchedCount + 1);
      this.touched[this.touchedCount++] = tile;
    }
    this.known[tile] = value;
  }
}

/** Turns a weight, even 0, into a negative number, and back. */
const flipped = (weight: number): number => -1 - weight;
