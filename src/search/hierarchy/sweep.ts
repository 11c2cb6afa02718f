import type { Moves, Steps } from "../moves.js";
import type { Arcs, ArcTables } from "./arcs.js";
import type { Box } from "./box.js";
import { type Dissection, MOST_SLOTS } from "./dissection.js";

// A sweep is a search upward from one tile. It needs no queue: every arc leads higher, so it simply goes through the
// boxes from the tile's own to the root, and through each separator from its lowest tile.

/** Where each of a query's two sweeps has its slots in the arrays below. */
const FORWARD = 0;
const BACKWARD = MOST_SLOTS;

/** By slot, the least weight known from the sweep's first tile. A sweep puts Infinity back as it passes. */
const weights = new Float64Array(2 * MOST_SLOTS).fill(Infinity);
/** By slot, the node whose arc gave that weight. */
const cameFrom = new Int32Array(2 * MOST_SLOTS);

export interface Meeting {
  /** Of a cheapest path, if there is one. They last until the finder's next search. */
  steps: Steps | undefined;
  weight: number;
  /** How many tiles had their arcs followed. */
  expanded: number;
}

/** Finds a cheapest path as a sweep from each end. The two meet at its highest tile. */
export function meet(moves: Moves, tree: Dissection, [up, down]: ArcTables, start: number, end: number): Meeting {
  const { boxOf, slotOf, root } = tree;
  let ahead = boxOf[start] ?? root;
  let behind = boxOf[end] ?? root;
  weights[FORWARD + slotOf[start]] = weights[BACKWARD + slotOf[end]] = 0;
  let expanded = 0;
  // The depth of the highest box that either sweep has reached. Two tiles near each other never get to the root.
  let reach = Math.min(ahead.depth, behind.depth);
  while (ahead !== behind) {
    const isForward = ahead.depth >= behind.depth;
    const box = isForward ? ahead : behind;
    expanded += isForward ? pass(up, FORWARD, box, Infinity) : pass(down, BACKWARD, box, Infinity);
    clear(up, isForward ? FORWARD : BACKWARD, box);
    reach = Math.min(reach, box.reach);
    if (isForward) ahead = box.parent ?? root;
    else behind = box.parent ?? root;
  }

  const { nodeSlot } = up;
  let best = Infinity;
  let meeting = 0;
  for (let box: Box | undefined = ahead; box && box.depth >= reach; box = box.parent) {
    const followed = pass(up, FORWARD, box, best) + pass(down, BACKWARD, box, best);
    if (followed > 0) reach = Math.min(reach, box.reach);
    expanded += followed;
    const last = box.firstNode + box.separator.length;
    for (let node = box.firstNode; node < last; node++) {
      const slot = nodeSlot[node];
      const through = weights[FORWARD + slot] + weights[BACKWARD + slot];
      weights[FORWARD + slot] = weights[BACKWARD + slot] = Infinity;
      if (through >= best) continue;
      best = through;
      meeting = slot;
    }
  }
  if (best === Infinity) return { steps: undefined, weight: best, expanded };

  const climb = arcsBetween(up, FORWARD, slotOf[start], meeting);
  const descent = arcsBetween(down, BACKWARD, slotOf[end], meeting);
  let length = 0;
  for (const arc of climb) length += up.lengthOf(arc);
  for (const arc of descent) length += down.lengthOf(arc);
  const steps = moves.scratchSteps(length);
  let place = 0;
  for (let i = climb.length - 1; i >= 0; i--) place = up.writeUpward(climb[i], steps, place);
  for (const arc of descent) place = down.writeDownward(arc, steps, place);
  return { steps, weight: best, expanded };
}

/** Sweeps from one tile to the root, and visits each tile that it reaches with the weight of the way there. */
export function sweepUp(
  tree: Dissection,
  arcs: Arcs,
  tile: number,
  visit: (tile: number, weight: number) => void,
): void {
  weights[FORWARD + tree.slotOf[tile]] = 0;
  for (let box = tree.boxOf[tile]; box; box = box.parent) {
    pass(arcs, FORWARD, box, Infinity);
    for (const each of box.separator)
      if (weights[tree.slotOf[each]] < Infinity) visit(each, weights[tree.slotOf[each]]);
    clear(arcs, FORWARD, box);
  }
}

/** Follows the arcs of each tile of a box's separator that weighs less than `most`, and gives how many do. */
function pass({ nodeSlot, firstArc, slot, weight }: Arcs, side: number, box: Box, most: number): number {
  const last = box.firstNode + box.separator.length;
  let count = 0;
  for (let node = box.firstNode; node < last; node++) {
    const soFar = weights[side + nodeSlot[node]];
    if (soFar >= most) continue;
    count++;
    const end = firstArc[node + 1];
    for (let arc = firstArc[node]; arc < end; arc++) {
      const sum = soFar + weight[arc];
      const to = (side + slot[arc]) | 0;
      if (sum < weights[to]) {
        weights[to] = sum;
        cameFrom[to] = node;
      }
    }
  }
  return count;
}

function clear({ nodeSlot }: Arcs, side: number, { firstNode, separator }: Box): void {
  const last = firstNode + separator.length;
  for (let node = firstNode; node < last; node++) weights[side + nodeSlot[node]] = Infinity;
}

/** The arcs by which a sweep climbed from one slot to another, highest first. */
function arcsBetween({ firstArc, slot, nodeSlot }: Arcs, side: number, lowest: number, highest: number): number[] {
  const arcs: number[] = [];
  for (let at = highest; at !== lowest; at = nodeSlot[cameFrom[side + at]]) {
    let arc = firstArc[cameFrom[side + at]];
    while (slot[arc] !== at) arc++;
    arcs.push(arc);
  }
  return arcs;
}
