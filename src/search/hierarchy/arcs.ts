import { withRoom } from "../arrays.js";
import { acrossOf, type Moves, opposite } from "../moves.js";

/**
 * A table of arcs. An arc is a cheapest path between a tile and a higher one, with only lower tiles between them.
 *
 * A node is a tile's entry here. Each box's nodes lie together, and so do each node's arcs and each arc's steps, because
 * a query reads them in that order. The table only grows: a box that is solved again gets new nodes.
 */
export class Arcs {
  nodes = 0;
  /** By node. Its arcs run up to the next node's first. */
  nodeTile = new Int32Array(0);
  nodeSlot = new Uint16Array(0);
  firstArc = new Int32Array(1);

  count = 0;
  /** By arc: its higher tile, and that tile's slot. Its steps run up to the next arc's first. */
  tile = new Int32Array(0);
  slot = new Uint16Array(0);
  weight = new Float64Array(0);
  firstStep = new Int32Array(1);

  /** The way of each step, from the lower tile to the higher, even in a table whose arcs are walked downward. */
  steps = new Uint8Array(0);

  get bytes(): number {
    return 10 * this.nodeTile.length + 18 * this.tile.length + this.steps.length;
  }

  addNode(tile: number, slot: number): void {
    const node = this.nodes++;
    if (this.nodes >= this.nodeTile.length) {
      this.nodeTile = withRoom(this.nodeTile, this.nodes + 1);
      this.nodeSlot = withRoom(this.nodeSlot, this.nodes + 1);
      this.firstArc = withRoom(this.firstArc, this.nodes + 1);
    }
    this.nodeTile[node] = tile;
    this.nodeSlot[node] = slot;
    this.firstArc[this.nodes] = this.count;
  }

  /** Adds an arc to the newest node, and gives its number. Its steps must be added in the same order as the arcs. */
  addArc(tile: number, slot: number, weight: number): number {
    const arc = this.count++;
    if (this.count >= this.tile.length) {
      this.tile = withRoom(this.tile, this.count + 1);
      this.slot = withRoom(this.slot, this.count + 1);
      this.weight = withRoom(this.weight, this.count + 1);
      this.firstStep = withRoom(this.firstStep, this.count + 1);
    }
    this.tile[arc] = tile;
    this.slot[arc] = slot;
    this.weight[arc] = weight;
    this.firstArc[this.nodes] = this.count;
    return arc;
  }

  /** Makes room for an arc's steps, and gives the place of the first. */
  addSteps(arc: number, length: number): number {
    this.firstStep[arc + 1] = this.firstStep[arc] + length;
    this.steps = withRoom(this.steps, this.firstStep[arc + 1]);
    return this.firstStep[arc];
  }

  lengthOf(arc: number): number {
    return this.firstStep[arc + 1] - this.firstStep[arc];
  }

  /** Writes an arc's steps from its lower tile up, and gives the place after them. */
  writeUpward(arc: number, into: Uint8Array, place: number): number {
    const { steps } = this;
    const end = this.firstStep[arc + 1];
    let at = place;
    for (let step = this.firstStep[arc]; step < end; step++) into[at++] = steps[step];
    return at;
  }

  /** The same, from its higher tile down. */
  writeDownward(arc: number, into: Uint8Array, place: number): number {
    const { steps } = this;
    const first = this.firstStep[arc];
    let at = place;
    for (let step = this.firstStep[arc + 1] - 1; step >= first; step--) into[at++] = opposite(steps[step]);
    return at;
  }

  /** Whether any arc of a node steps on a tile, or has it as the corner of a diagonal step. */
  uses(moves: Moves, node: number, tile: number): boolean {
    const { steps, firstStep } = this;
    const { offsets } = moves;
    const lower = this.nodeTile[node];
    const toTile = moves.leastSteps(lower, tile);
    for (let arc = this.firstArc[node]; arc < this.firstArc[node + 1]; arc++) {
      // Most arcs are too short to go that way. Going by a corner makes a path one step longer.
      const longest = (this.lengthOf(arc) + 1) * moves.lengths[moves.ways - 1];
      if (toTile + moves.leastSteps(tile, this.tile[arc]) > longest + 0.5) continue;
      for (let step = firstStep[arc], at = lower; step < firstStep[arc + 1]; step++) {
        const across = acrossOf(steps[step]);
        const next = at + offsets[steps[step]];
        if (next === tile || at + across === tile || next - across === tile) return true;
        at = next;
      }
    }
    return false;
  }

  /** Adds a copy of another table's node. */
  copyNode(from: Arcs, node: number): void {
    this.addNode(from.nodeTile[node], from.nodeSlot[node]);
    for (let arc = from.firstArc[node]; arc < from.firstArc[node + 1]; arc++) {
      const place = this.addSteps(this.addArc(from.tile[arc], from.slot[arc], from.weight[arc]), from.lengthOf(arc));
      from.writeUpward(arc, this.steps, place);
    }
  }
}

/** The arcs that a path climbs from its start, and those that it descends to its end. They may be one table. */
export type ArcTables = readonly [up: Arcs, down: Arcs];
