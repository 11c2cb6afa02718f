import { withRoom } from "../arrays.js";
import type { Moves } from "../moves.js";
import type { Box } from "./box.js";
import { DistanceMatrix } from "./distance-matrix.js";
import type { Weights } from "./weights.js";

const OUTSIDE = -1;
/** In `owners`: the tile is in no child's border, or in several. */
const NO_CHILD = -1;
const SHARED = -2;

/** The distances between all the tiles of one box's front, by paths that stay within the box and its border. */
export class Front {
  /** The separator, and then the border. */
  tiles: number[] = [];
  /** In the order of `tiles`. */
  readonly matrix: DistanceMatrix;
  /** By tile, its place in `tiles`, or OUTSIDE. */
  readonly indexOf: Int32Array;
  /** By place, the one child whose border holds the tile. */
  private owners = new Int32Array(0);

  constructor(
    private readonly moves: Moves,
    private readonly weights: Weights,
  ) {
    this.indexOf = new Int32Array(moves.costs.length).fill(OUTSIDE);
    this.matrix = new DistanceMatrix(weights.isSymmetric);
  }

  /** Works out the distances for a box whose children have theirs, and leaves the box those that its parent needs. */
  measure(box: Box): void {
    const { matrix, indexOf, weights } = this;
    const { offsets } = this.moves;
    const pivots = box.separator.length + this.putPivotsFirst(box);
    const tiles = this.number(box);
    matrix.reset(tiles.length);
    for (const { border, borderDistances } of box.children) {
      if (borderDistances)
        matrix.lowerBlock(
          border.map((tile) => indexOf[tile]),
          borderDistances,
        );
    }
    // Any other tile's steps are in its child's distances already.
    for (let from = 0; from < pivots; from++) {
      for (let way = 0; way < offsets.length; way++) {
        const to = indexOf[tiles[from] + offsets[way]];
        if (to !== OUTSIDE) matrix.lower(from, to, weights.of(tiles[from], way));
      }
    }
    matrix.close(pivots);
    box.borderDistances = matrix.blockFrom(box.separator.length);
  }

  /**
   * A path can pass from one child to another, or take a step that no child knows, only at a pivot: a tile of the
   * separator, or one of the border that does not belong to one child alone. This gives how many the border has.
   */
  private putPivotsFirst(box: Box): number {
    const { indexOf } = this;
    const { offsets } = this.moves;
    const { length } = this.number(box);
    this.owners = withRoom(this.owners, length).fill(NO_CHILD, 0, length);
    const { owners } = this;
    for (let child = 0; child < box.children.length; child++) {
      for (const tile of box.children[child].border)
        owners[indexOf[tile]] = owners[indexOf[tile]] === NO_CHILD ? child : SHARED;
    }
    const { border } = box;
    let pivots = 0;
    for (let i = 0; i < border.length; i++) {
      const tile = border[i];
      const owner = owners[indexOf[tile]];
      let isPivot = owner < 0;
      for (let way = 0; way < offsets.length && !isPivot; way++) {
        const neighbour = indexOf[tile + offsets[way]];
        isPivot = neighbour !== OUTSIDE && owners[neighbour] !== owner;
      }
      if (!isPivot) continue;
      border[i] = border[pivots];
      border[pivots++] = tile;
    }
    return pivots;
  }

  private number({ separator, border }: Box): number[] {
    for (const tile of this.tiles) this.indexOf[tile] = OUTSIDE;
    this.tiles = separator.concat(border);
    for (let i = 0; i < this.tiles.length; i++) this.indexOf[this.tiles[i]] = i;
    return this.tiles;
  }
}
