/** For each rule, how many of the two tiles beside a diagonal step must be open. */
export const OPEN_SIDES = { never: Infinity, "no-corners": 2, "one-corner": 1, always: 0 } as const;

/** When a unit may step diagonally. */
export type Diagonals = keyof typeof OPEN_SIDES;

/** The eight ways to step, straight ones first. This order settles ties, so the game's rules version depends on it. */
export const WAY_X = Int8Array.of(0, 0, -1, 1, -1, 1, -1, 1);
export const WAY_Y = Int8Array.of(-1, 1, 0, 0, -1, -1, 1, 1);
export const STRAIGHT_WAYS = 4;

/**
 * Where a unit of one size may step from each tile, and what it pays.
 *
 * A tile is surveyed when a search first leaves it, so neither making a finder nor an edit reads the whole map.
 */
export class Moves {
  /** By tile, a bit for each open way out; 0 until surveyed. */
  readonly exits: Uint8Array;
  /** By tile, the dearest ground under a unit placed there. Up to date for every exit of a surveyed tile. */
  readonly costs: Float64Array;
  /** By way, what a step adds to a tile's index. */
  readonly offsets: Int32Array;
  readonly ways: number;
  private readonly openSides: number;

  constructor(
    private readonly ground: Float64Array,
    private readonly stride: number,
    diagonals: Diagonals,
    private readonly size: number,
  ) {
    this.exits = new Uint8Array(ground.length);
    this.costs = size === 1 ? ground : new Float64Array(ground.length);
    this.offsets = Int32Array.from(WAY_X, (x, way) => x + WAY_Y[way] * stride);
    this.ways = diagonals === "never" ? STRAIGHT_WAYS : WAY_X.length;
    this.openSides = OPEN_SIDES[diagonals];
  }

  survey(tile: number): number {
    let exits = 0;
    for (let way = 0; way < this.ways; way++) {
      if (!this.fits(tile + this.offsets[way])) continue;
      if (way >= STRAIGHT_WAYS) {
        const sides = ((exits >> (WAY_Y[way] < 0 ? 0 : 1)) & 1) + ((exits >> (WAY_X[way] < 0 ? 2 : 3)) & 1);
        if (sides < this.openSides) continue;
      }
      exits |= 1 << way;
    }
    this.exits[tile] = exits;
    return exits;
  }

  /** Whether the unit can stand at `tile`. If so, `costs[tile]` is up to date. */
  fits(tile: number): boolean {
    return this.size === 1 ? this.ground[tile] > 0 : this.measure(tile) > 0;
  }

  /** Drops every survey that an edit to `tile` could have changed. */
  forgetAround(tile: number): void {
    for (let row = tile + this.stride, rows = 0; row >= 0 && rows < this.size + 2; row -= this.stride, rows++) {
      this.exits.fill(0, Math.max(0, row - this.size), row + 2);
    }
  }

  /** Stops at the first wall, and so never reads past the ring of wall around the map. */
  private measure(tile: number): number {
    let dearest = 0;
    for (let y = 0; y < this.size; y++) {
      for (let x = 0; x < this.size; x++) {
        const cost = this.ground[tile + y * this.stride + x];
        if (cost === 0) return 0;
        if (cost > dearest) dearest = cost;
      }
    }
    this.costs[tile] = dearest;
    return dearest;
  }
}
