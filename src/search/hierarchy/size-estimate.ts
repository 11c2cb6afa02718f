import { type Moves, STRAIGHT_WAYS } from "../moves.js";
import type { Box } from "./box.js";

/**
 * A large box keeps its children's distances, so that an edit under one child need not solve the others again. These are
 * the sizes that can count as large. The first that leaves room for everything is used.
 */
const LARGE_SIZES = [512, 4096, 32_768];

// Bytes, as measured on the benchmark's maps.
/** For the arrays that are indexed by tile. */
const PER_TILE = 46;
/** For a box and its lists, and for each tile in those. */
const PER_BOX = 346;
const PER_LISTED_TILE = 10;
/** For each pair of a separator's tile and a tile of its front, a share of an arc, and of its steps for each tile that the box is wide. */
const PER_PAIR = 3;
const PER_PAIR_AND_STEP = 0.03;
/** With diagonals, fewer paths tie, so fewer arcs are pruned. */
const WITH_DIAGONALS = 2.5;
/** The least that any open tile costs in all. */
const LEAST_PER_OPEN_TILE = 150;

/** Adds up the memory that a hierarchy will need as its tree is built, so that one that cannot fit is given up early. */
export class SizeEstimate {
  private boxBytes: number;
  /** For each of LARGE_SIZES. */
  private readonly distanceBytes = LARGE_SIZES.map(() => 0);
  private choice = 0;
  private arcBytes = 0;

  constructor(
    private readonly moves: Moves,
    private readonly tables: number,
    private readonly mostBytes: number,
  ) {
    this.boxBytes = PER_TILE * moves.costs.length;
  }

  /** A box of this size or more keeps its children's distances. */
  get largeSize(): number {
    return LARGE_SIZES[this.choice];
  }

  /** What is left for the tables of arcs. Unlike their size, the rest is known and not a guess. */
  get roomForArcs(): number {
    return this.mostBytes - this.boxBytes - this.distanceBytes[this.choice];
  }

  couldFit(openTiles: number): boolean {
    return LEAST_PER_OPEN_TILE * openTiles <= this.roomForArcs;
  }

  /** Counts a box, and says whether everything still fits. */
  add({ separator, border, parent, size }: Box): boolean {
    const front = separator.length + border.length;
    this.boxBytes += PER_BOX + PER_LISTED_TILE * front;
    for (let i = 0; (parent?.size ?? 0) >= LARGE_SIZES[i]; i++) this.distanceBytes[i] += 8 * border.length ** 2;
    const perPair =
      (PER_PAIR + PER_PAIR_AND_STEP * Math.sqrt(size)) * (this.moves.ways > STRAIGHT_WAYS ? WITH_DIAGONALS : 1);
    this.arcBytes += this.tables * separator.length * front * perPair;
    while (this.arcBytes > this.roomForArcs && this.choice + 1 < LARGE_SIZES.length) this.choice++;
    return this.arcBytes <= this.roomForArcs;
  }
}
