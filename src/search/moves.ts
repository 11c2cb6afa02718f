/** For each rule, how many of the two tiles beside a diagonal step must be open. */
export const OPEN_SIDES = { never: Infinity, "no-corners": 2, "one-corner": 1, always: 0 } as const;

/** When a unit may step diagonally. */
export type Diagonals = keyof typeof OPEN_SIDES;

// The ways to step are numbered: up, down, left, right, and then the diagonals in reading order. That order settles
// ties, so the game's rules version depends on it.
export const STRAIGHT_WAYS = 4;
const ALL_WAYS = 8;

// Two bits for each way, last first, hold its step plus one. In the search loop a shift is quicker than a table.
const ACROSS = 0b10_00_10_00_10_00_01_01;
const DOWN = 0b10_10_00_00_01_01_10_00;

export function acrossOf(way: number): number {
  return ((ACROSS >> (2 * way)) & 3) - 1;
}

export function downOf(way: number): number {
  return ((DOWN >> (2 * way)) & 3) - 1;
}

/** How a unit steps about one grid. */
export class Moves {
  /** By way, what a step adds to a tile's index, and what it multiplies the tile's cost by. */
  readonly offsets: Int32Array;
  readonly lengths: Float64Array;
  readonly ways: number;
  private readonly openSides: number;

  /** `costs` are by tile, for this unit: Infinity where it does not fit. */
  constructor(
    readonly costs: Float64Array,
    stride: number,
    diagonals: Diagonals,
    diagonalCost: number,
  ) {
    this.ways = diagonals === "never" ? STRAIGHT_WAYS : ALL_WAYS;
    this.offsets = Int32Array.from({ length: this.ways }, (_, way) => acrossOf(way) + downOf(way) * stride);
    this.lengths = Float64Array.from(this.offsets, (_, way) => (way < STRAIGHT_WAYS ? 1 : diagonalCost));
    this.openSides = OPEN_SIDES[diagonals];
  }

  fits(tile: number): boolean {
    return this.costs[tile] < Infinity;
  }

  /** Whether the tiles beside a diagonal step let it by. */
  clearsCorners(tile: number, way: number): boolean {
    const across = acrossOf(way);
    return +this.fits(tile + across) + +this.fits(tile + this.offsets[way] - across) >= this.openSides;
  }
}
