/** What it costs a size×size unit to stand at each tile, placed by its top left: its dearest tile. */
export class Footprints {
  readonly costs: Float64Array;

  constructor(
    private readonly ground: Float64Array,
    private readonly stride: number,
    private readonly size: number,
  ) {
    this.costs = ground.map((_, tile) => this.measure(tile));
  }

  /** Measures again each place where the unit would cover `tile`. */
  update(tile: number): void {
    for (let row = tile, rows = 0; row > 0 && rows < this.size; row -= this.stride, rows++) {
      for (let place = Math.max(0, row - this.size + 1); place <= row; place++) this.costs[place] = this.measure(place);
    }
  }

  /** Stops at the first wall, and so never reads past the ring of wall around the map. */
  private measure(tile: number): number {
    let dearest = 0;
    for (let y = 0; y < this.size && dearest < Infinity; y++) {
      for (let x = 0; x < this.size && dearest < Infinity; x++) {
        dearest = Math.max(dearest, this.ground[tile + y * this.stride + x]);
      }
    }
    return dearest;
  }
}
