import type { Moves } from "../moves.js";
import { Box } from "./box.js";
import { SeparatorFinder } from "./separator.js";

/** A piece this small is all separator. */
const LEAF_SIZE = 10;
/** Slots stay below this. */
export const MOST_SLOTS = 2 ** 13;

/**
 * The tree of boxes over a map: a nested dissection. Tiles count as touching whenever a step could join them,
 * whatever the corner rule says, so that new walls and costs never change the tree.
 */
export class Dissection {
  /** Holds every region of the map as a child. Its separator is empty until an edit joins two of them. */
  readonly root = new Box(undefined);
  /** By tile, the box in whose separator it is. A tile that has always been a wall has none. */
  readonly boxOf: (Box | undefined)[];
  /** By tile, a small number that differs for all the tiles above any one. A query's arrays are indexed by it. */
  readonly slotOf: Uint16Array;
  slots = 0;
  /** By tile, the last pass that came to it. */
  private readonly seen: Int32Array;
  private pass = 0;

  constructor(private readonly moves: Moves) {
    this.boxOf = new Array(moves.costs.length).fill(undefined);
    this.slotOf = new Uint16Array(moves.costs.length);
    this.seen = new Int32Array(moves.costs.length);
  }

  /** Builds the tree from the top down. It stops, and gives false, as soon as `accepts` refuses a box. */
  build(open: Int32Array, accepts: (box: Box) => boolean): boolean {
    const finder = new SeparatorFinder(this.moves);
    const pending = this.split(this.root, open, 0);
    for (const { box, tiles, firstSlot } of pending) {
      box.separator = tiles.length <= LEAF_SIZE ? [...tiles] : finder.find(tiles);
      for (let i = 0; i < box.separator.length; i++) this.place(box.separator[i], box, firstSlot + i);
      if (this.slots >= MOST_SLOTS || !accepts(box)) return false;
      if (tiles.length > LEAF_SIZE)
        for (const piece of this.split(box, tiles, firstSlot + box.separator.length)) pending.push(piece);
    }
    rankFrom(this.root, 0);
    return true;
  }

  /** Takes in a tile that was a wall. It joins the separator of the lowest box that holds all its neighbours. */
  insert(tile: number): void {
    const neighbours = Array.from(this.moves.offsets, (offset) => this.boxOf[tile + offset]).filter(
      (box) => box !== undefined,
    );
    const home = neighbours.length > 0 ? neighbours.reduce(commonAncestor) : this.root;
    home.separator.unshift(tile);
    this.place(tile, home, this.slots);
    for (const neighbour of neighbours) {
      for (let box = neighbour; box !== home && box.parent; box = box.parent) {
        if (!box.border.includes(tile)) box.border.push(tile);
        box.reach = Math.min(box.reach, home.depth);
      }
    }
  }

  private place(tile: number, box: Box, slot: number): void {
    this.boxOf[tile] = box;
    this.slotOf[tile] = slot;
    this.slots = Math.max(this.slots, slot + 1);
  }

  /** Makes a child for each connected piece of those `tiles` that are in no separator. It reorders `tiles`. */
  private split(
    parent: Box,
    tiles: Int32Array,
    firstSlot: number,
  ): { box: Box; tiles: Int32Array; firstSlot: number }[] {
    const { boxOf, seen } = this;
    const { offsets, costs } = this.moves;
    const pieces = [];
    const before = this.pass;
    let count = 0;
    for (const seed of tiles.slice()) {
      if (seen[seed] > before || boxOf[seed]) continue;
      const box = new Box(parent);
      const pass = ++this.pass;
      const first = count;
      box.reach = box.depth;
      seen[seed] = pass;
      tiles[count++] = seed;
      for (let i = first; i < count; i++) {
        for (let way = 0; way < offsets.length; way++) {
          const next = tiles[i] + offsets[way];
          if (seen[next] === pass || costs[next] === Infinity) continue;
          seen[next] = pass;
          const above = boxOf[next];
          if (above === undefined) {
            tiles[count++] = next;
          } else {
            box.border.push(next);
            box.reach = Math.min(box.reach, above.depth);
          }
        }
      }
      box.size = count - first;
      pieces.push({ box, tiles: tiles.subarray(first, count), firstSlot });
    }
    return pieces;
  }
}

/** Ranks a box and all below it, and gives the next rank. */
function rankFrom(box: Box, first: number): number {
  box.firstRank = first;
  box.rank = box.children.reduce((next, child) => rankFrom(child, next), first);
  return box.rank + 1;
}

function commonAncestor(first: Box, second: Box): Box {
  let [a, b] = [first, second];
  while (a !== b) [a, b] = a.depth >= b.depth ? [a.parent ?? b, b] : [a, b.parent ?? a];
  return a;
}
