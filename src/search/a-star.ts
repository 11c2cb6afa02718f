import { lengthened, withRoom } from "./arrays.js";
import { BucketQueue, pushInWindow } from "./bucket-queue.js";
import { crossing, Heuristic } from "./heuristic.js";
import type { Moves } from "./moves.js";
import { NONE } from "./open-list.js";

/** Sums of the same costs in another order can differ by this fraction. */
export const ROUNDING_ERROR = 1e-12;
/**
 * Closing a tile multiplies its g by one of these. The sign marks it as closed, and a step must beat the size to open it
 * again. So the first lets in any gain that is more than rounding, and the second none.
 */
const CLOSED_FOR_NOW = -(1 - 1e-13);
const CLOSED_FOR_GOOD = -(2 ** -600);
/** Diagonal steps in another order give sums that differ in their last digits. A gain must be larger than that. */
const BEYOND_ROUNDING = 1 - 2 ** -48;
/** Any cost times this is too small to change a sum, unless it is a wall's. */
const NEGLIGIBLE = 1e-220;

/** The widths of bucket to try in turn, in costs of the cheapest tile. 0 is exact order. */
const WIDTHS = [1 / 8, 1 / 256, 0];
const LARGEST_BATCH = 48;
const LARGEST_GUIDED_BATCH = 4;
/** How many tiles a batch grows by at once. Each batch has a fixed cost, so small ones are slow. */
const GROWTH = 3;
const FIRST_ROOM = 1024;
/** The loop pauses to be checked each time that its count of expansions has doubled, but within these limits. */
const FIRST_CHECK = 512;
const MOST_BETWEEN_CHECKS = 2 ** 14;

/** The steps that one batch gained by: a tile times 8, plus the way into it. */
const gains = new Int32Array(8 * LARGEST_BATCH + 1);
/** For each of those tiles, any h that the loop cannot work out for itself, and its f. */
const estimates = new Float64Array(gains.length);
const gainedFs = new Float64Array(gains.length);

// The compiler looks an import up at each use, but takes these as constants.
const cross = crossing;
const place = pushInWindow;

export interface Setup {
  starts: readonly number[];
  ends: readonly number[];
  weight: number;
  /** Whether tiles must be expanded one at a time, in exact order of f. Batches are faster. */
  exact: boolean;
  /** Whether g is the cost of walking from a tile to a start, and not the other way. */
  backward: boolean;
}

type Stop = "at an end" | "paused" | "finished";

/**
 * The one search loop for grids: weighted A*. A result never depends on earlier searches, and what the last one did
 * can be read until the next one begins.
 *
 * Out of exact order, it takes a batch of tiles whose f differs by less than a bucket's width. One of those may later
 * be reached more cheaply, and is then opened again.
 */
export class AStar {
  readonly heuristic: Heuristic;
  /** The first `expanded` of these are the expanded tiles, in order. */
  order = new Int32Array(FIRST_ROOM);
  expanded = 0;
  /** Tiles with a higher f are passed over, and the search is finished once only they are left. */
  bound = Infinity;
  /** The end at which `run` last stopped. */
  end = NONE;
  /** Whether no other end can be cheaper than that one, by more than the weight allows. */
  endIsBest = false;

  /** By tile, the cheapest known cost: Infinity until it is reached, and negated once it is closed. */
  private readonly g: Float64Array;
  /** By tile, the way in which it was entered, and whether it is an end. */
  private readonly entries: Uint8Array;
  private readonly isEnd: Uint8Array;
  private readonly queue = new BucketQueue(FIRST_ROOM);
  /** A tile for each time that its g was lowered, with its bits flipped if it is an end. The queue holds indexes into this. */
  private reached = new Int32Array(FIRST_ROOM);
  private reachedCount = 0;
  private ends: readonly number[] = [];
  private weight = 1;
  private backward = false;
  /** An index into WIDTHS. */
  private fineness = 0;
  private closing = CLOSED_FOR_GOOD;
  /** Whether recorded games depend on how ties are settled, as they do in exact order and in floods. */
  private keepsTies = false;

  private batchSize = 1;
  private stop: Stop | undefined = undefined;

  constructor(readonly moves: Moves) {
    const tiles = moves.costs.length;
    this.g = new Float64Array(tiles).fill(Infinity);
    this.entries = new Uint8Array(tiles);
    this.isEnd = new Uint8Array(tiles);
    this.heuristic = new Heuristic(moves);
  }

  /** Starts a search. The heuristic must have been aimed. */
  begin({ starts, ends, weight, exact, backward }: Setup): void {
    this.wipe();
    for (let i = 0; i < this.ends.length; i++) this.isEnd[this.ends[i]] = 0;
    for (let i = 0; i < ends.length; i++) this.isEnd[ends[i]] = 1;
    this.ends = ends;
    this.reachedCount = this.expanded = 0;
    this.batchSize = 1;
    this.bound = Infinity;
    this.weight = weight;
    this.backward = backward;
    this.keepsTies = exact || ends.length === 0;
    this.fineness = exact ? WIDTHS.length - 1 : 0;
    // The order is out by less than a bucket. Where the weight is at least that far from 1, every step leaves enough
    // slack to keep the bound on the cost, with no tile opened again.
    this.closing = Math.abs(weight - 1) < WIDTHS[this.fineness] ? CLOSED_FOR_NOW : CLOSED_FOR_GOOD;
    const h = starts.length === 1 ? this.heuristic.at(starts[0]) : 0;
    this.resetQueue(weight * h, Math.max(0, weight - 1) * h);
    for (let i = 0; i < starts.length; i++) {
      if (this.g[starts[i]] === 0) continue;
      const item = this.note(starts[i]);
      this.g[starts[i]] = 0;
      this.queue.push(item, this.f(starts[i]));
    }
  }

  /** Goes on until it comes to an end, has expanded `limit` tiles in all, or has none left within its bound. */
  run(limit: number): Stop {
    for (this.stop = undefined; this.stop === undefined; ) {
      const checkAt = this.expanded + Math.min(MOST_BETWEEN_CHECKS, Math.max(FIRST_CHECK, this.expanded));
      this.expand(Math.min(limit, checkAt));
      if (this.stop !== "paused" || this.expanded >= limit) break;
      this.stop = undefined;
      if (this.closing === CLOSED_FOR_NOW && this.isWasteful()) this.refine();
    }
    return this.stop ?? "paused";
  }

  /** Makes room at once for searches of the whole map, which spares the copies that growing would leave behind. */
  reserveForFloods(): void {
    this.makeRoom(this.g.length - this.reachedCount);
  }

  /** Forgets the last search, and gives back the room that large ones took. */
  release(): void {
    this.wipe();
    this.reachedCount = this.expanded = 0;
    this.reached = new Int32Array(FIRST_ROOM);
    this.order = new Int32Array(FIRST_ROOM);
    this.queue.links = new Int32Array(FIRST_ROOM);
  }

  /** g, or Infinity for a tile that was not reached. */
  costTo(tile: number): number {
    const cost = this.g[tile];
    return cost < 0 ? cost / this.closing : Math.abs(cost);
  }

  isClosed(tile: number): boolean {
    return 1 / this.g[tile] < 0;
  }

  /** Copies of what a flood left in some tiles, or in all: marks for `floodedCost`, and the ways in. */
  snapshot(tiles: Int32Array | undefined): { marks: Float64Array; ways: Uint8Array } {
    const { g, entries } = this;
    if (!tiles) return { marks: g.slice(), ways: entries.slice() };
    const marks = new Float64Array(tiles.length);
    const ways = new Uint8Array(tiles.length);
    for (let i = 0; i < tiles.length; i++) {
      marks[i] = g[tiles[i]];
      ways[i] = entries[tiles[i]];
    }
    return { marks, ways };
  }

  closedTiles(): Int32Array {
    return this.order.subarray(0, this.expanded);
  }

  /** The ways of the cheapest known steps from a start to a tile that was reached. */
  stepsTo(end: number): Uint8Array {
    const { g, entries } = this;
    const { offsets } = this.moves;
    let count = 0;
    for (let tile = end; g[tile] !== 0; tile -= offsets[entries[tile]]) count++;
    const steps = this.moves.scratchSteps(count);
    for (let tile = end; count > 0; tile -= offsets[entries[tile]]) steps[--count] = entries[tile];
    return steps;
  }

  /** The tile before a reached one on the cheapest known path to it; `undefined` for a start. */
  parentOf(tile: number): number | undefined {
    return this.g[tile] === 0 ? undefined : tile - this.moves.offsets[this.entries[tile]];
  }

  /** Records a step as the best known into its tile, once the search is over. */
  adopt(from: number, way: number): void {
    const tile = from + this.moves.offsets[way];
    if (this.g[tile] === Infinity) this.note(tile);
    this.entries[tile] = way;
    this.g[tile] = (this.isClosed(tile) ? this.closing : 1) * (this.costTo(from) + this.moves.stepCost(from, way));
  }

  /** Takes the next open tile out of the queue, or gives NONE. The search cannot go on after that. */
  takeOpen(): number {
    for (let item = this.queue.pop(); item >= 0; item = this.queue.pop()) {
      const tile = tileIn(this.reached[item]);
      if (!this.isClosed(tile)) return tile;
    }
    return NONE;
  }

  /** Deals with an item that may be an end, or past the bound or the limit. Says whether it is to be expanded after all. */
  private admit(item: number, room: number): boolean {
    const { queue } = this;
    const tile = tileIn(this.reached[item]);
    const isWanted = !this.isClosed(tile) && this.f(tile) <= this.bound;
    const isEnd = this.reached[item] < 0;
    if (isWanted && !isEnd && room > 0) return true;
    queue.keep(queue.links[item]);
    if (isWanted && isEnd) {
      this.end = tile;
      // Below weight 1 the path must be the best, and another end in the same bucket could be a little cheaper.
      const hasRivals = this.weight < 1 && this.ends.length > 1 && WIDTHS[this.fineness] > 0;
      const isSettled = this.closing === CLOSED_FOR_GOOD && !hasRivals;
      this.endIsBest = isSettled || this.costTo(tile) <= queue.floor * (1 + ROUNDING_ERROR);
      this.stop = "at an end";
    } else if (isWanted) {
      queue.push(item, this.f(tile));
      this.stop = "paused";
    }
    return false;
  }

  /** The loop itself. It is one function, with its state in variables, because each batch would pay for every call. */
  private expand(limit: number): void {
    const { g, entries, isEnd, queue, heuristic, weight, closing, bound } = this;
    const { costs, ways, diagonalCost, openSides, stride } = this.moves;
    const { guide, cheapest, goalX, goalY, perSum, perDifference } = heuristic;
    const isSimple = heuristic.isSimple === true;
    const needsEstimates = !isSimple || guide !== undefined;
    const rowsPerTile = 1 / stride;
    // With a guide, much of the search is the last stretch, where f is level and most of a batch is waste.
    const largestBatch = guide === undefined ? LARGEST_BATCH : LARGEST_GUIDED_BATCH;
    const growth = this.keepsTies || guide !== undefined ? 1 : GROWTH;
    const toBeat = this.keepsTies ? 1 : BEYOND_ROUNDING;
    // Backward, a step costs the tile that it leaves, and the tile that it enters matters only if it is a wall.
    const backward = this.backward === true;
    const entering = backward ? NEGLIGIBLE : 1;
    this.makeRoom(ways * (limit - this.expanded));
    const { order, reached } = this;
    const { links } = queue;
    let { expanded, reachedCount, batchSize } = this;
    let floorBefore = queue.floor;

    for (;;) {
      let item = queue.first();
      const { floor, origin, perUnit } = queue;
      if (item < 0 || floor > bound) {
        this.stop = "finished";
        break;
      }
      // While f rises, the search is spreading, and all its tiles will be needed. While f falls, it is heading for the
      // goal, and a batch would waste work.
      const grows = +(floor > floorBefore) & +(batchSize + growth <= largestBatch);
      batchSize += Math.imul(grows, growth) - (+(floor < floorBefore) & +(batchSize > 1));
      floorBefore = floor;
      let last = expanded + batchSize < limit ? expanded + batchSize : limit | 0;
      if (reached[item] < 0 || expanded >= limit || bound < Infinity) {
        if (this.admit(item, limit - expanded)) last = expanded + 1;
        else if (this.stop === undefined) continue;
        else break;
      }

      // Close a batch of tiles, and lower g around them.
      let gained = 0;
      for (; item >= 0 && expanded < last; item = links[item]) {
        const tile = reached[item];
        if (tile < 0) break;
        const soFar = g[tile];
        // A tile that was reached again more cheaply has left an older item behind.
        if (soFar < 0) continue;
        g[tile] = soFar * closing;
        order[expanded++] = tile;
        const leaving = backward ? costs[tile] : 0;
        const base = soFar + leaving;
        const above = (tile - stride) | 0;
        const below = (tile + stride) | 0;
        const left = (tile - 1) | 0;
        const right = (tile + 1) | 0;
        // These are all read before any is written, so that no read has to wait to learn where a write went.
        const northG = g[above];
        const southG = g[below];
        const westG = g[left];
        const eastG = g[right];
        const north = costs[above];
        const south = costs[below];
        const west = costs[left];
        const east = costs[right];
        gained = relax(g, gained, above, 0, base + north * entering, northG);
        gained = relax(g, gained, below, 1, base + south * entering, southG);
        gained = relax(g, gained, left, 2, base + west * entering, westG);
        gained = relax(g, gained, right, 3, base + east * entering, eastG);
        // The diagonals, a row at a time. All four written out would be more than the compiler will inline.
        for (let way = 4; way < ways; way += 2) {
          const middle = way === 4 ? above : below;
          const sidesNeeded = openSides - +((way === 4 ? north : south) < Infinity);
          if (+(west < Infinity) >= sidesNeeded) {
            const next = (middle - 1) | 0;
            const cost = soFar + (leaving + costs[next] * entering) * diagonalCost;
            gained = relax(g, gained, next, way, cost, g[next] * toBeat);
          }
          if (+(east < Infinity) >= sidesNeeded) {
            const next = (middle + 1) | 0;
            const cost = soFar + (leaving + costs[next] * entering) * diagonalCost;
            gained = relax(g, gained, next, way + 1, cost, g[next] * toBeat);
          }
        }
      }
      queue.keep(item);

      // Open the tiles that gained. This is quicker in separate passes, and with no call in the one that works out f.
      if (needsEstimates) this.estimate(gained);
      for (let i = 0; i < gained; i++) {
        const gain = gains[i];
        const tile = gain >> 3;
        const y = ((tile + 0.5) * rowsPerTile) | 0;
        const x = (tile - Math.imul(y, stride)) | 0;
        let h = isSimple ? cross((x - goalX) | 0, (y - goalY) | 0, perSum, perDifference) : 0;
        if (needsEstimates && estimates[i] > h) h = estimates[i];
        gainedFs[i] = g[tile] + weight * h;
        entries[tile] = gain & 7;
        // Reading `isEnd` for every tile would often miss the cache, and no end has an h as large as a step.
        reached[(reachedCount + i) | 0] = h < cheapest && isEnd[tile] === 1 ? ~tile : tile;
      }
      for (let i = 0; i < gained; i++, reachedCount = (reachedCount + 1) | 0)
        if (!place(reachedCount, (gainedFs[i] - origin) * perUnit, links)) queue.push(reachedCount, gainedFs[i]);
    }
    g[0] = Infinity;
    this.expanded = expanded;
    this.reachedCount = reachedCount;
    this.batchSize = batchSize;
  }

  private estimate(gained: number): void {
    const { heuristic } = this;
    const onlyGuide = heuristic.isSimple ? heuristic.guide : undefined;
    if (onlyGuide) for (let i = 0; i < gained; i++) estimates[i] = onlyGuide.costFrom(gains[i] >> 3);
    else for (let i = 0; i < gained; i++) estimates[i] = heuristic.at(gains[i] >> 3);
  }

  /** Whether many of the latest expansions were of the same tiles. */
  private isWasteful(): boolean {
    const { entries } = this;
    const latest = this.order.subarray(
      this.expanded - (Math.min(MOST_BETWEEN_CHECKS, this.expanded) >> 3),
      this.expanded,
    );
    let repeats = 0;
    // The bit above a way marks a tile as seen, for the moment.
    for (let i = 0; i < latest.length; i++) {
      repeats += entries[latest[i]] >> 3;
      entries[latest[i]] |= 8;
    }
    for (let i = 0; i < latest.length; i++) entries[latest[i]] &= 7;
    return repeats > latest.length >> 3;
  }

  /** Where costs differ by much less than a bucket, too many tiles are opened again. This makes the buckets finer. */
  private refine(): void {
    const { queue } = this;
    const { floor } = queue;
    const items: number[] = [];
    for (let item = queue.pop(); item >= 0; item = queue.pop()) items.push(item);
    this.fineness = Math.min(this.fineness + 1, WIDTHS.length - 1);
    this.resetQueue(floor, 0);
    for (const item of items.reverse()) queue.push(item, this.f(tileIn(this.reached[item])));
  }

  private resetQueue(firstF: number, fall: number): void {
    const { cheapest } = this.heuristic;
    this.queue.reset(cheapest, cheapest * WIDTHS[this.fineness], firstF, fall);
  }

  /** Adds a tile to `reached`, and gives its item. */
  private note(tile: number): number {
    this.makeRoom(1);
    this.reached[this.reachedCount] = this.isEnd[tile] === 1 ? ~tile : tile;
    return this.reachedCount++;
  }

  /** Makes room for more items. No more tiles are expanded than are reached. */
  private makeRoom(items: number): void {
    if (this.reachedCount + items <= this.reached.length) return;
    this.reached = withRoom(this.reached, this.reachedCount + items);
    this.order = lengthened(this.order, this.reached.length);
    this.queue.links = lengthened(this.queue.links, this.reached.length);
  }

  private f(tile: number): number {
    return this.costTo(tile) + this.weight * this.heuristic.at(tile);
  }

  /** Forgets the last search by going over what it touched, and so never pays for the size of the map. */
  private wipe(): void {
    const { g, reached, reachedCount } = this;
    for (let i = 0; i < reachedCount; i++) g[tileIn(reached[i])] = Infinity;
  }
}

/** The cost of a tile in a flood's snapshot, or Infinity if the flood did not close it. */
export const floodedCost = (mark: number): number => (mark <= 0 ? mark / CLOSED_FOR_GOOD : Infinity);

const tileIn = (entry: number): number => entry ^ (entry >> 31);

/**
 * Lowers a tile's g to `cost` and lists the step, if that beats its `known` g, and gives the new length of `gains`. The
 * processor would often guess a branch here wrong, so there is none: with no gain, the cost goes to tile 0, a wall in
 * the ring, which the loop puts right when it stops.
 */
const relax = (g: Float64Array, gained: number, tile: number, way: number, cost: number, known: number): number => {
  const gain = +(cost < Math.abs(known));
  g[tile & (0 - gain)] = cost;
  gains[gained] = (tile << 3) | way;
  return (gained + gain) | 0;
};
