import { withRoom } from "../arrays.js";
import type { Moves } from "../moves.js";
import type { Arcs, ArcTables } from "./arcs.js";
import type { Box } from "./box.js";
import type { Front } from "./front.js";

const NONE = -1;

/**
 * Gives a box's new arcs their steps. An arc is a single step, or else two arcs that meet at a lower tile and whose
 * weights add up to its own. That lower tile is in the box's separator, or in a box below that touches it.
 */
export class Speller {
  /** By the places in the front of an arc's two tiles, its number, or NONE once its halves are known. */
  private wanted = new Int32Array(0);
  /** For each table, two numbers for each of the box's arcs: the arc that leads down from it, and the one back up. */
  private readonly halves = [new Int32Array(0), new Int32Array(0)];

  constructor(
    private readonly moves: Moves,
    private readonly front: Front,
  ) {}

  /** The front must be the box's own. */
  spell(box: Box, [up, down]: ArcTables): void {
    const near = this.boxesTouching(box);
    const directions =
      up === down
        ? [[up, up]]
        : [
            [up, down],
            [down, up],
          ];
    for (const [i, [table, other]] of directions.entries())
      this.halves[i] = this.findHalves(near, table, other, this.halves[i]);
    // Lowest first, so that the halves of each arc have their steps already.
    for (let node = box.firstNode; node < up.nodes; node++) {
      for (let i = 0; i < directions.length; i++)
        this.writeSteps(box, node, directions[i][0], directions[i][1], this.halves[i]);
    }
  }

  /** The box, and those below it that have a tile of its separator in their border. */
  private boxesTouching(box: Box): Box[] {
    const { indexOf } = this.front;
    const isInSeparator = (tile: number): boolean => indexOf[tile] >= 0 && indexOf[tile] < box.separator.length;
    const near = [box];
    for (const { children } of near)
      for (const child of children) if (child.border.some(isInSeparator)) near.push(child);
    return near;
  }

  private findHalves(
    near: readonly Box[],
    table: Arcs,
    other: Arcs,
    spare: Int32Array<ArrayBuffer>,
  ): Int32Array<ArrayBuffer> {
    const { indexOf, tiles } = this.front;
    const { firstArc, tile, weight } = table;
    const [{ firstNode, separator }] = near;
    const first = firstArc[firstNode];
    const halves = withRoom(spare, 2 * (table.count - first)).fill(NONE, 0, 2 * (table.count - first));
    this.wanted = withRoom(this.wanted, separator.length * tiles.length).fill(NONE, 0, separator.length * tiles.length);
    const { wanted } = this;
    for (let place = 0; place < separator.length; place++) {
      for (let arc = firstArc[firstNode + place]; arc < firstArc[firstNode + place + 1]; arc++) {
        wanted[place * tiles.length + indexOf[tile[arc]]] = arc;
      }
    }

    for (const lower of near) {
      for (let node = lower.firstNode; node < lower.firstNode + lower.separator.length; node++) {
        for (let descent = other.firstArc[node]; descent < other.firstArc[node + 1]; descent++) {
          const from = indexOf[other.tile[descent]];
          if (from < 0 || from >= separator.length) continue;
          for (let climb = firstArc[node]; climb < firstArc[node + 1]; climb++) {
            const to = indexOf[tile[climb]];
            const arc = to > from ? wanted[from * tiles.length + to] : NONE;
            if (arc === NONE || other.weight[descent] + weight[climb] !== weight[arc]) continue;
            halves[2 * (arc - first)] = descent;
            halves[2 * (arc - first) + 1] = climb;
            wanted[from * tiles.length + to] = NONE;
          }
        }
      }
    }
    return halves;
  }

  private writeSteps({ firstNode }: Box, node: number, table: Arcs, other: Arcs, halves: Int32Array): void {
    const first = table.firstArc[firstNode];
    for (let arc = table.firstArc[node]; arc < table.firstArc[node + 1]; arc++) {
      const descent = halves[2 * (arc - first)];
      const climb = halves[2 * (arc - first) + 1];
      const place = table.addSteps(arc, descent === NONE ? 1 : other.lengthOf(descent) + table.lengthOf(climb));
      if (descent === NONE) table.steps[place] = this.moves.offsets.indexOf(table.tile[arc] - table.nodeTile[node]);
      else table.writeUpward(climb, table.steps, other.writeDownward(descent, table.steps, place));
    }
  }
}
