import type { Moves } from "../moves.js";
import type { Arcs, ArcTables } from "./arcs.js";
import type { Box } from "./box.js";
import type { Dissection } from "./dissection.js";
import { Front } from "./front.js";
import { Speller } from "./speller.js";
import type { Weights } from "./weights.js";

/** Works out the arcs of one box at a time, from the distances of the boxes below it. */
export class BoxSolver {
  private readonly front: Front;
  private readonly speller: Speller;
  /** By tile, an estimate of how many searches climb to it. */
  private readonly traffic: Float64Array;

  constructor(
    moves: Moves,
    weights: Weights,
    private readonly tree: Dissection,
  ) {
    this.front = new Front(moves, weights);
    this.speller = new Speller(moves, this.front);
    this.traffic = new Float64Array(moves.costs.length).fill(1);
  }

  solve(box: Box, tables: ArcTables): void {
    const { front } = this;
    const [up, down] = tables;
    const isNew = box.firstNode < 0;
    if (isNew) box.separator = this.leastUsedFirst(box.separator);
    front.measure(box);

    box.firstNode = up.nodes;
    this.addArcs(box, up, false);
    if (down !== up) this.addArcs(box, down, true);
    this.speller.spell(box, tables);
    if (isNew) this.passOnTraffic(box, up);
  }

  /** Each tile of the separator keeps an arc only to those higher tiles that it does not reach by way of another. */
  private addArcs({ separator }: Box, table: Arcs, reversed: boolean): void {
    const { tiles, matrix } = this.front;
    const { slotOf } = this.tree;
    for (let place = 0; place < separator.length; place++) {
      table.addNode(tiles[place], slotOf[tiles[place]]);
      const count = matrix.undominated(place, place + 1, tiles.length, reversed);
      for (let i = 0; i < count; i++) {
        const other = matrix.kept[i];
        table.addArc(tiles[other], slotOf[tiles[other]], reversed ? matrix.at(other, place) : matrix.at(place, other));
      }
    }
  }

  /** A search stops climbing sooner if the tiles that many paths use are the highest. */
  private leastUsedFirst(separator: readonly number[]): number[] {
    const { traffic } = this;
    return separator.toSorted((a, b) => traffic[a] - traffic[b]);
  }

  /** A search follows all of a tile's arcs, but they soon lead to the same tiles, so each gets more than an even share. */
  private passOnTraffic({ separator, firstNode }: Box, { firstArc, tile }: Arcs): void {
    const { traffic } = this;
    for (let i = 0; i < separator.length; i++) {
      const [first, end] = [firstArc[firstNode + i], firstArc[firstNode + i + 1]];
      for (let arc = first; arc < end; arc++) traffic[tile[arc]] += traffic[separator[i]] / Math.sqrt(end - first);
    }
  }
}
