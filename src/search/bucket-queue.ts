import { OpenList } from "./open-list.js";

const BUCKETS = 2 ** 15;
/** Ends a chain of items. */
const END = -1;

/** An f this near to a bucket's floor, in buckets, is on it. Sums that should be equal differ in their last digits. */
const NEAR_ENOUGH = 1e-9;
/** Adding and then subtracting this rounds f to 32 binary places, so that in the heap such sums do tie. */
const ROUNDING = 2 ** 20;

// Every queue shares one window, since a search that uses it always runs to its end before another begins. The
// compiler reads arrays that are constants with half as many instructions.

/** By bucket, its newest item. */
const heads = new Int32Array(BUCKETS).fill(END);
/** A bit for each bucket that is in use. */
const used = new Int32Array(BUCKETS >> 5);
/** All the buckets in use lie in this range. */
const range = { low: BUCKETS, high: END };

/**
 * The queue of open tiles, nearly in order of f: a window of buckets, each a stack, and a heap for what lies outside
 * the window. With no window, everything is in the heap, and the order is exact.
 *
 * Items are the whole numbers from 0 up, and each is in the queue at most once.
 */
export class BucketQueue {
  /** No f in the queue, or among the items last taken, is lower than this. */
  floor = 0;

  private readonly heap = new OpenList();
  private inHeap = 0;
  /** The bucket that `first` last gave, or END for the heap. */
  private current = END;
  /** A power of two that brings f near to a count of steps, which suits the heap at any scale of costs. */
  private scale = 1;
  /** By item, the next older one in its bucket. The queue's owner keeps it long enough. */
  links: Int32Array;
  /** The floor of bucket 0, and the range of f in a bucket. A width of 0 means that there is no window. */
  origin = 0;
  private width = 0;
  perUnit = Infinity;

  constructor(items: number) {
    this.links = new Int32Array(items);
  }

  /** Empties the queue. One bucket's floor will be `firstF`, with room below it for f to drop by `fall`. */
  reset(cheapest: number, width: number, firstF: number, fall: number): void {
    if (width > 0 && range.low <= range.high) {
      heads.fill(END, range.low, range.high + 1);
      used.fill(0, range.low >> 5, (range.high >> 5) + 1);
      range.low = BUCKETS;
      range.high = END;
    }
    this.heap.clear();
    this.inHeap = 0;
    if (!(cheapest * this.scale >= 1 && cheapest * this.scale < 2)) this.scale = 2 ** -Math.floor(Math.log2(cheapest));
    this.floor = firstF;
    this.width = width;
    this.perUnit = 1 / width;
    this.origin = width > 0 ? firstF - width * Math.min(BUCKETS / 2, Math.ceil(fall / width) + 1) : -1;
  }

  push(item: number, f: number): void {
    if (pushInWindow(item, (f - this.origin) * this.perUnit, this.links)) return;
    this.heap.push(item, f * this.scale + ROUNDING - ROUNDING);
    this.inHeap++;
  }

  /**
   * Takes out the lowest bucket, and gives its newest item, from which `links` leads to the others. The last link, and
   * the answer where the queue is empty, is negative. `keep` must be called before anything is pushed.
   */
  first(): number {
    const bucket = this.width > 0 ? lowestBucket() : END;
    const floor = this.origin + bucket * this.width;
    if (this.inHeap > 0 && (bucket === END || this.heap.lowest() < floor * this.scale))
      return this.takeFromHeap(bucket === END);
    this.current = bucket;
    this.floor = floor;
    return bucket === END ? END : heads[bucket];
  }

  /** Puts back the rest of that bucket, from this item on. */
  keep(item: number): void {
    const bucket = this.current;
    if (bucket === END) return;
    heads[bucket] = item;
    used[bucket >> 5] ^= (item >>> 31) << bucket;
  }

  /** Takes out one item, or gives a negative number. */
  pop(): number {
    const item = this.first();
    if (item !== END) this.keep(this.links[item]);
    return item;
  }

  private takeFromHeap(windowIsEmpty: boolean): number {
    this.floor = this.heap.lowest() / this.scale;
    this.inHeap--;
    // An empty window moves to where the search now is.
    if (windowIsEmpty && this.width > 0) this.origin = this.floor - (this.width * BUCKETS) / 4;
    const item = this.heap.pop();
    this.current = this.links[item] = END;
    return item;
  }
}

/** The quick part of `push`, for a loop that holds the queue's fields itself. Says whether `place` is in the window. */
export const pushInWindow = (item: number, place: number, links: Int32Array): boolean => {
  if (!(place >= 0 && place < BUCKETS - 1)) return false;
  const bucket = (place + NEAR_ENOUGH) | 0;
  links[item] = heads[bucket];
  heads[bucket] = item;
  used[bucket >> 5] |= 1 << bucket;
  // The lower of the two, with no branch: above weight 1, the processor could not guess it.
  const drop = (bucket - range.low) | 0;
  range.low = (range.low + (drop & (drop >> 31))) | 0;
  if (bucket > range.high) range.high = bucket;
  return true;
};

const lowestBucket = (): number => {
  for (let word = range.low >> 5; word <= range.high >> 5; word++) {
    const bits = used[word];
    if (bits === 0) continue;
    range.low = (word << 5) + 31 - Math.clz32(bits & (0 - bits));
    return range.low;
  }
  range.low = BUCKETS;
  range.high = END;
  return END;
};
