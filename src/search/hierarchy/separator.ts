import { withRoom } from "../arrays.js";
import { type Moves, STRAIGHT_WAYS } from "../moves.js";

/** In a piece no larger than this, a separator is a straight line. */
const BENDS_ABOVE = 200;
/** A separator stays between the lines that have this share of the tiles on one side. */
const LEAST_SHARE = 0.3;

// What a cut is charged, in hundredths of a tile. Along a straight cut through cheap ground, the best path between two of
// its tiles is the cut itself, so each needs few arcs. Bends and costly tiles spoil that.
const PER_TILE = 100;
const PER_COSTLY_TILE = 500;
const PER_BEND = 120;
const PER_OFF_CENTRE = 6;

interface Cut {
  tiles: number[];
  /** Lower is better: few tiles in the cut, and many on each side. */
  score: number;
}

/** Chooses where to cut a piece of the map in two: along a seam from top to bottom, or from left to right. */
export class SeparatorFinder {
  private columns = new Int32Array(0);
  private rows = new Int32Array(0);
  /** By tile of the piece, what it adds to the score of a cut. */
  private charges = new Int32Array(0);
  private cells = new Int32Array(0);

  constructor(private readonly moves: Moves) {}

  find(tiles: Int32Array): number[] {
    const { stride, costs, map } = this.moves;
    const cheapest = map.cheapest();
    this.charges = withRoom(this.charges, tiles.length);
    this.columns = withRoom(this.columns, tiles.length);
    this.rows = withRoom(this.rows, tiles.length);
    const { columns, rows, charges } = this;
    for (let i = 0; i < tiles.length; i++) {
      rows[i] = tiles[i] / stride;
      columns[i] = tiles[i] - rows[i] * stride;
      charges[i] = PER_TILE + PER_COSTLY_TILE * (1 - cheapest / costs[tiles[i]]);
    }
    const width = startAtZero(columns, tiles.length);
    const height = startAtZero(rows, tiles.length);
    const upright = this.cut(tiles, columns, width, rows, height);
    const level = this.cut(tiles, rows, height, columns, width);
    return (upright.score <= level.score ? upright : level).tiles;
  }

  /** A cut that has one value of `across` for each value of `along`. */
  private cut(tiles: Int32Array, across: Int32Array, width: number, along: Int32Array, length: number): Cut {
    const counts = new Array<number>(width).fill(0);
    const sums = new Array<number>(width).fill(0);
    for (let i = 0; i < tiles.length; i++) {
      counts[across[i]]++;
      sums[across[i]] += this.charges[i];
    }
    const straight = this.cutAlong(
      new Array<number>(length).fill(bestLine(counts, sums, tiles.length)),
      tiles,
      across,
      along,
    );
    if (tiles.length <= BENDS_ABOVE) return straight;

    const [first, last] = [LEAST_SHARE, 1 - LEAST_SHARE].map((share) => lineAt(counts, share * tiles.length));
    const band = last - first + 1;
    this.cells = withRoom(this.cells, band * length).fill(0, 0, band * length);
    for (let i = 0; i < tiles.length; i++) {
      if (across[i] >= first && across[i] <= last) this.cells[along[i] * band + across[i] - first] = this.charges[i];
    }
    const seam = this.cheapestSeam(band, length).map((place) => first + place);
    const bent = this.cutAlong(seam, tiles, across, along);
    return bent.score < straight.score ? bent : straight;
  }

  /** The cheapest way through `cells` that moves at most one across for each one along, by dynamic programming. */
  private cheapestSeam(band: number, length: number): number[] {
    const { cells } = this;
    // A diagonal step could slip through a bend, so there the seam takes both tiles.
    const bend = PER_BEND + (this.moves.ways > STRAIGHT_WAYS ? PER_TILE : 0);
    for (let at = 0; at < band * length; at += band) {
      for (let place = 0; place < band; place++) {
        const before = at === 0 ? 0 : at - band;
        const previous = at === 0 ? place : cheapestBefore(cells, before, band, place, bend);
        const soFar = at === 0 ? 0 : cells[before + previous] + (previous === place ? 0 : bend);
        cells[at + place] += soFar + (((PER_OFF_CENTRE * Math.abs(2 * place + 1 - band)) / band) | 0);
      }
    }
    const lastRow = cells.subarray((length - 1) * band, length * band);
    const seam = new Array<number>(length).fill(lastRow.indexOf(lastRow.reduce((a, b) => Math.min(a, b))));
    for (let row = length - 1; row > 0; row--)
      seam[row - 1] = cheapestBefore(cells, (row - 1) * band, band, seam[row], bend);
    return seam;
  }

  private cutAlong(seam: readonly number[], tiles: Int32Array, across: Int32Array, along: Int32Array): Cut {
    const sealsBends = this.moves.ways > STRAIGHT_WAYS;
    const cut: number[] = [];
    let before = 0;
    let charge = 0;
    for (let i = 0; i < tiles.length; i++) {
      const row = along[i];
      if (across[i] === seam[row] || (sealsBends && row > 0 && across[i] === seam[row - 1])) {
        cut.push(tiles[i]);
        charge += this.charges[i] + (row > 0 && seam[row] !== seam[row - 1] ? PER_BEND : 0);
      } else if (across[i] < seam[row]) {
        before++;
      }
    }
    return { tiles: cut, score: scoreOf(charge, cut.length, before, tiles.length) };
  }
}

function scoreOf(charge: number, cut: number, before: number, total: number): number {
  const after = total - before - cut;
  const isEven = cut > 0 && Math.min(before, after) + cut >= total / 4;
  return isEven ? charge / ((before + 0.1) * (after + 0.1)) : Infinity;
}

function bestLine(counts: readonly number[], charges: readonly number[], total: number): number {
  let best = 0;
  let least = Infinity;
  for (let line = 0, before = 0; line < counts.length; before += counts[line++]) {
    const score = scoreOf(charges[line], counts[line], before, total);
    if (score >= least) continue;
    least = score;
    best = line;
  }
  return best;
}

/** The line at which the counts add up to `sum`. */
function lineAt(counts: readonly number[], sum: number): number {
  let line = 0;
  for (let soFar = counts[0]; soFar < sum; soFar += counts[line]) line++;
  return line;
}

/** Which of the three places in the row at `row` a seam through `place` in the next row should come from. */
function cheapestBefore(cells: Int32Array, row: number, band: number, place: number, bend: number): number {
  const straight = cells[row + place];
  const left = place > 0 ? cells[row + place - 1] + bend : straight;
  const right = place + 1 < band ? cells[row + place + 1] + bend : straight;
  if (straight <= left && straight <= right) return place;
  return left <= right ? place - 1 : place + 1;
}

/** Subtracts the least of some values from them all, and gives how many different ones there can then be. */
function startAtZero(values: Int32Array, count: number): number {
  let low = values[0];
  let high = low;
  for (let i = 1; i < count; i++) {
    if (values[i] < low) low = values[i];
    if (values[i] > high) high = values[i];
  }
  for (let i = 0; i < count; i++) values[i] -= low;
  return high - low + 1;
}
