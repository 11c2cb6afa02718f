/** For each rule, how many of the two tiles beside a diagonal step must be open. */
export const OPEN_SIDES = { never: Infinity, "no-corners": 2, "one-corner": 1, always: 0 } as const;

/** When a unit may step diagonally. */
export type Diagonals = keyof typeof OPEN_SIDES;

/** The eight ways to step, straight ones first. This order settles ties, so the game's rules version depends on it. */
export const WAY_X = Int8Array.of(0, 0, -1, 1, -1, 1, -1, 1);
export const WAY_Y = Int8Array.of(-1, 1, 0, 0, -1, -1, 1, 1);
export const STRAIGHT_WAYS = 4;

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
    this.ways = diagonals === "never" ? STRAIGHT_WAYS : WAY_X.length;
    this.offsets = Int32Array.from({ length: this.ways }, (_, way) => WAY_X[way] + WAY_Y[way] * stride);
    this.lengths = Float64Array.from(this.offsets, (_, way) => (way < STRAIGHT_WAYS ? 1 : diagonalCost));
    this.openSides = OPEN_SIDES[diagonals];
  }

  fits(tile: number): boolean {
    return this.costs[tile] < Infinity;
  }

  /** Whether the tiles beside a diagonal step let it by. */
  clearsCorners(tile: number, way: number): boolean {
    const across = WAY_X[way];
    return +this.fits(tile + across) + +this.fits(tile + this.offsets[way] - across) >= this.openSides;
  }
}
