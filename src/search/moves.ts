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
    readonly stride: number,
    diagonals: Diagonals,
    diagonalCost: number,
    readonly size: number,
  ) {
    this.ways = diagonals === "never" ? STRAIGHT_WAYS : ALL_WAYS;
    this.offsets = Int32Array.from({ length: this.ways }, (_, way) => acrossOf(way) + downOf(way) * stride);
    this.lengths = Float64Array.from(this.offsets, (_, way) => (way < STRAIGHT_WAYS ? 1 : diagonalCost));
    this.openSides = OPEN_SIDES[diagonals];
  }

  fits(tile: number): boolean {
    return this.costs[tile] < Infinity;
  }

  /** What a step costs: Infinity if it cannot be taken. */
  stepCost(tile: number, way: number): number {
    const allowed = way < STRAIGHT_WAYS || this.clearsCorners(tile, way);
    return allowed ? this.costs[tile + this.offsets[way]] * this.lengths[way] : Infinity;
  }

  /** The squared distance from the nearest tile of the unit to a tile that is `dx` and `dy` from its top left. */
  squaredGap(dx: number, dy: number): number {
    return Math.max(0, -dx, dx - this.size + 1) ** 2 + Math.max(0, -dy, dy - this.size + 1) ** 2;
  }

  /** The same between two tiles. */
  squaredGapTo(place: number, tile: number): number {
    const { stride } = this;
    return this.squaredGap((tile % stride) - (place % stride), Math.floor(tile / stride) - Math.floor(place / stride));
  }

  /** The places where the unit fits and covers a tile or is next to it. */
  placesTouching(tile: number): number[] {
    const { stride, size } = this;
    const places: number[] = [];
    const [x, y] = [tile % stride, Math.floor(tile / stride)];
    // A squared gap of 1 takes in a tile's four neighbours, and 2 all eight.
    const farthest = this.ways / STRAIGHT_WAYS;
    for (let dy = Math.min(size, y); dy >= -1; dy--) {
      for (let dx = Math.min(size, x); dx >= -1; dx--) {
        const place = tile - dy * stride - dx;
        if (this.squaredGap(dx, dy) <= farthest && this.fits(place)) places.push(place);
      }
    }
    return places;
  }

  /** Whether the tiles beside a diagonal step let it by. */
  clearsCorners(tile: number, way: number): boolean {
    const across = acrossOf(way);
    return +this.fits(tile + across) + +this.fits(tile + this.offsets[way] - across) >= this.openSides;
  }
}
