import { withRoom } from "../arrays.js";

/** The distances between some places, which are numbered from 0. It keeps its arrays from one use to the next. */
export class DistanceMatrix {
  /** What `undominated` last found. */
  kept = new Int32Array(0);
  private size = 0;
  /** Row by row. */
  private values = new Float64Array(0);
  private candidates = new Int32Array(0);

  /** If distances are the same both ways, half of them are copied instead of worked out. */
  constructor(private readonly isSymmetric: boolean) {}

  reset(size: number): void {
    this.size = size;
    this.values = withRoom(this.values, size * size).fill(Infinity, 0, size * size);
    this.kept = withRoom(this.kept, size);
    this.candidates = withRoom(this.candidates, size);
    for (let place = 0; place < size; place++) this.values[place * size + place] = 0;
  }

  at(from: number, to: number): number {
    return this.values[from * this.size + to];
  }

  lower(from: number, to: number, distance: number): void {
    if (distance < this.at(from, to)) this.values[from * this.size + to] = distance;
  }

  /** `block` holds the distances between `places`, row by row. */
  lowerBlock(places: readonly number[], block: Float64Array): void {
    const { values, size } = this;
    for (let i = 0, at = 0; i < places.length; i++) {
      const row = places[i] * size;
      for (let j = 0; j < places.length; j++, at++)
        if (block[at] < values[row + places[j]]) values[row + places[j]] = block[at];
    }
  }

  /** A copy of the distances between the places from `first` on. */
  blockFrom(first: number): Float64Array {
    const { values, size } = this;
    const block = new Float64Array((size - first) ** 2);
    for (let from = first, at = 0; from < size; from++)
      for (let to = first; to < size; to++) block[at++] = values[from * size + to];
    return block;
  }

  /** Lowers every distance to that of the best path, given that paths only ever go by way of the first `pivots` places. */
  close(pivots: number): void {
    const { size, isSymmetric } = this;
    // Floyd-Warshall between the pivots.
    for (let via = 0; via < pivots; via++) {
      this.mirror(via, 0, via);
      for (let from = 0; from < pivots; from++) {
        this.relax(from, via, isSymmetric ? this.at(via, from) : this.at(from, via), isSymmetric ? from : 0, pivots);
      }
    }
    for (let pivot = 0; pivot < pivots; pivot++) this.mirror(pivot, 0, pivot);

    // Any other place has only a few pivots that its paths go through first, or last.
    for (let other = pivots; other < size; other++) this.relaxThroughPivots(other, pivots, 0, pivots);
    for (let pivot = 0; pivot < pivots; pivot++) this.mirror(pivot, pivots, size);
    for (let other = pivots; other < size && !isSymmetric; other++) this.relaxColumn(other, pivots);
    for (let other = pivots; other < size; other++) {
      this.relaxThroughPivots(other, pivots, isSymmetric ? other : pivots, size);
      this.mirror(other, pivots, other);
    }
  }

  /**
   * Finds those places from `first` to before `end` that no best path from `from` reaches by way of another of them.
   * It puts them in `kept`, nearest first, and gives how many there are. With `reversed`, the paths lead to `from`.
   */
  undominated(from: number, first: number, end: number, reversed: boolean): number {
    const { values, candidates, kept, size } = this;
    const rowStep = reversed ? 1 : size;
    const columnStep = reversed ? size : 1;
    const row = from * rowStep;
    let left = 0;
    for (let place = first; place < end; place++) candidates[left++] = place * columnStep;
    let count = 0;
    for (let viaRow = 0, toVia = Infinity; ; ) {
      // One pass drops what the last kept place dominates, and finds the nearest of the rest.
      let nearest = 0;
      let least = Infinity;
      let remaining = 0;
      for (let i = 0; i < left; i++) {
        const column = candidates[i];
        const direct = values[row + column];
        if (toVia + values[viaRow + column] <= direct) continue;
        candidates[remaining++] = column;
        if (direct < least) {
          least = direct;
          nearest = column;
        }
      }
      if (remaining === 0) return count;
      left = remaining;
      kept[count] = nearest / columnStep;
      viaRow = kept[count++] * rowStep;
      toVia = least;
    }
  }

  private relaxThroughPivots(from: number, pivots: number, first: number, end: number): void {
    const count = this.undominated(from, 0, pivots, false);
    for (let i = 0; i < count; i++) this.relax(from, this.kept[i], this.at(from, this.kept[i]), first, end);
  }

  /** Lowers the distances from one place to those from `first` to before `end`, by the paths through `via`. */
  private relax(from: number, via: number, toVia: number, first: number, end: number): void {
    if (toVia === Infinity) return;
    const { values, size } = this;
    // Much of the time in `prepare()` goes here. Each `| 0` spares a check for overflow.
    const shift = ((via - from) * size) | 0;
    const last = (from * size + end) | 0;
    for (let at = (from * size + first) | 0; at < last; at = (at + 1) | 0) {
      const sum = toVia + values[(at + shift) | 0];
      if (sum < values[at]) values[at] = sum;
    }
  }

  /** Lowers the distances from the pivots to another place. */
  private relaxColumn(to: number, pivots: number): void {
    const count = this.undominated(to, 0, pivots, true);
    for (let i = 0; i < count; i++) {
      const via = this.kept[i];
      for (let from = 0; from < pivots; from++) this.lower(from, to, this.at(from, via) + this.at(via, to));
    }
  }

  /** If the matrix is symmetric, copies part of a row from the same part of its column. */
  private mirror(from: number, first: number, end: number): void {
    const { values, size } = this;
    if (this.isSymmetric) for (let to = first; to < end; to++) values[from * size + to] = values[to * size + from];
  }
}
