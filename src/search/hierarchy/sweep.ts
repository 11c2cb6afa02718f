import type { Moves, Steps } from "../moves.js";
import type { Arcs, ArcTables } from "./arcs.js";
import type { Box } from "./box.js";
import { type Dissection, MOST_SLOTS } from "./dissection.js";
import type { Weights } from "./weights.js";

// A sweep is a search upward from one tile. It needs no queue: every arc leads higher, so it simply goes through the
// boxes from the tile's own to the root, and through each separator from its lowest tile.

/** Where each of a query's two sweeps has its slots in the arrays below. */
const FORWARD = 0;
const BACKWARD = MOST_SLOTS;

/** By slot, the least weight known from the sweep's first tile. A sweep puts Infinity back as it passes. */
const weights = new Float64Array(2 * MOST_SLOTS).fill(Infinity);
/** By slot, the entry in the trail whose arc gave that weight, or FIRST where a sweep began. */
const cameFrom = new Int32Array(2 * MOST_SLOTS);
const FIRST = -1;

/** The most ends that one query can have. */
export const MOST_ENDS = 48;
/**
 * The trail has an entry for each node whose arcs were followed: the node, and the entry that led to it. It outlasts
 * the slots, which boxes side by side use in turn.
 */
const trailNode = new Int32Array((1 + MOST_ENDS) * MOST_SLOTS);
const trailBefore = new Int32Array(trailNode.length);
const trail = { length: 0 };

export interface Meeting {
  /** Of a cheapest path, if there is one. They last until the finder's next search. */
  steps: Steps | undefined;
  /** With `ofEnd` added. */
  weight: number;
  /** How many tiles had their arcs followed. */
  expanded: number;
}

/**
 * Finds a cheapest path to any of `ends`, as a sweep from the start and one from them all. The two meet at its highest
 * tile. The tiles are taken in order of rank, and each climbs only until it is above the next, so no box is passed twice.
 */
export function meet(
  moves: Moves,
  { boxOf, slotOf, root }: Dissection,
  [up, down]: ArcTables,
  scale: Weights,
  start: number,
  ends: readonly number[],
): Meeting {
  const { nodeSlot } = up;
  const tiles = inOrderOfRank(boxOf, start, ends);
  trail.length = 0;
  // The ranks at which each sweep last took in a tile, which say whether it has come to a box.
  let startRank = -1;
  let endRank = -1;
  // The depth of the highest box that either sweep has reached. Tiles near each other never get to the root.
  let reach = MOST_SLOTS;
  let best = Infinity;
  let meeting = 0;
  let lastClimbed = FIRST;
  let firstDescended = FIRST;

  for (let i = 0; i < tiles.length; i++) {
    const tile = tiles[i];
    const home = boxOf[tile] ?? root;
    if (tile === start && startRank < 0) {
      startRank = home.rank;
      begin(FORWARD + slotOf[tile], 0);
    } else {
      endRank = home.rank;
      begin(BACKWARD + slotOf[tile], scale.ofEnd(tile));
    }
    reach = Math.min(reach, home.depth);
    const nextRank = i + 1 < tiles.length ? (boxOf[tiles[i + 1]] ?? root).rank : root.rank + 1;
    for (let box: Box | undefined = home; box && box.rank < nextRank && box.depth >= reach; box = box.parent) {
      const isForward = startRank >= box.firstRank;
      const isBackward = endRank >= box.firstRank;
      const before = trail.length;
      const last = box.firstNode + box.separator.length;
      if (isForward && isBackward) {
        for (let node = box.firstNode; node < last; node++) {
          const slot = nodeSlot[node];
          const through = weights[FORWARD + slot] + weights[BACKWARD + slot];
          if (through < best) {
            best = through;
            meeting = slot;
            lastClimbed = cameFrom[FORWARD + slot];
            firstDescended = cameFrom[BACKWARD + slot];
          }
          pass(up, FORWARD, node, node + 1, best);
          pass(down, BACKWARD, node, node + 1, best);
        }
      } else {
        pass(isForward ? up : down, isForward ? FORWARD : BACKWARD, box.firstNode, last, best);
      }
      if (trail.length > before) reach = Math.min(reach, box.reach);
    }
  }
  const expanded = trail.length;
  if (best === Infinity) return { steps: undefined, weight: best, expanded };

  const climb = arcsUpTo(up, meeting, lastClimbed);
  const descent = arcsUpTo(down, meeting, firstDescended);
  let length = 0;
  for (const arc of climb) length += up.lengthOf(arc);
  for (const arc of descent) length += down.lengthOf(arc);
  const steps = moves.scratchSteps(length);
  let place = 0;
  for (let i = climb.length - 1; i >= 0; i--) place = up.writeUpward(climb[i], steps, place);
  for (const arc of descent) place = down.writeDownward(arc, steps, place);
  return { steps, weight: best, expanded };
}

/** There are few, so this is an insertion sort. */
function inOrderOfRank(boxOf: Dissection["boxOf"], start: number, ends: readonly number[]): number[] {
  const tiles = [start];
  for (const end of ends) {
    const rank = boxOf[end]?.rank ?? 0;
    let at = tiles.length;
    for (; at > 0 && (boxOf[tiles[at - 1]]?.rank ?? 0) > rank; at--) tiles[at] = tiles[at - 1];
    tiles[at] = end;
  }
  return tiles;
}

/** Starts a sweep at a slot. No way from another end can weigh less, since it would pass through this one. */
function begin(slot: number, weight: number): void {
  weights[slot] = weight;
  cameFrom[slot] = FIRST;
}

/** Sweeps from one tile to the root, and visits each tile that it reaches with the weight of the way there. */
export function sweepUp(
  tree: Dissection,
  arcs: Arcs,
  tile: number,
  visit: (tile: number, weight: number) => void,
): void {
  trail.length = 0;
  begin(FORWARD + tree.slotOf[tile], 0);
  for (let box = tree.boxOf[tile]; box; box = box.parent) {
    for (let node = box.firstNode; node < box.firstNode + box.separator.length; node++) {
      const weight = weights[FORWARD + arcs.nodeSlot[node]];
      if (weight === Infinity) continue;
      visit(arcs.nodeTile[node], weight);
      pass(arcs, FORWARD, node, node + 1, Infinity);
    }
  }
}

/** Empties the slots of the nodes from `first` to before `last`, and follows the arcs of those that weigh less than `most`. */
function pass(
  { nodeSlot, firstArc, slot, weight }: Arcs,
  side: number,
  first: number,
  last: number,
  most: number,
): void {
  let entry = trail.length;
  for (let node = first; node < last; node++) {
    const from = (side + nodeSlot[node]) | 0;
    const soFar = weights[from];
    weights[from] = Infinity;
    if (soFar >= most) continue;
    trailNode[entry] = node;
    trailBefore[entry] = cameFrom[from];
    const end = firstArc[node + 1];
    for (let arc = firstArc[node]; arc < end; arc++) {
      const sum = soFar + weight[arc];
      const to = (side + slot[arc]) | 0;
      if (sum < weights[to]) {
        weights[to] = sum;
        cameFrom[to] = entry;
      }
    }
    entry++;
  }
  trail.length = entry;
}

/** The arcs by which a sweep climbed to a slot, highest first, given the last entry on its way. */
function arcsUpTo({ firstArc, slot, nodeSlot }: Arcs, highest: number, lastEntry: number): number[] {
  const arcs: number[] = [];
  for (let at = highest, entry = lastEntry; entry !== FIRST; entry = trailBefore[entry]) {
    let arc = firstArc[trailNode[entry]];
    while (slot[arc] !== at) arc++;
    arcs.push(arc);
    at = nodeSlot[trailNode[entry]];
  }
  return arcs;
}
