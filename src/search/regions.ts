import type { AStar } from "./a-star.js";
import { flood } from "./field.js";
import type { Moves } from "./moves.js";

const UNKNOWN = 0;

export interface Region {
  size: number;
  /** The tile on which a flood of it ended. */
  farTile: number;
}

/**
 * What is known of the parts of a map that are cut off from one another.
 *
 * A search that runs out of tiles has mapped a whole region. New walls can only split regions, so tiles with
 * different labels stay apart until a wall is removed.
 */
export class Regions {
  static readonly BYTES_PER_TILE = Int32Array.BYTES_PER_ELEMENT;
  private readonly labels: Int32Array;
  /** Labels up to this one are from before the last breach. */
  private outdated = UNKNOWN;
  /** How many tiles have each label since then. */
  private sizes: number[] = [];
  private breaches: number;

  constructor(private readonly moves: Moves) {
    this.labels = new Int32Array(moves.costs.length);
    this.breaches = moves.map.breaches;
  }

  /** Labels everything that one search could reach. */
  learn(tiles: Int32Array): void {
    this.catchUp();
    const label = this.outdated + this.sizes.push(tiles.length);
    for (let i = 0; i < tiles.length; i++) this.labels[tiles[i]] = label;
  }

  /** Labels the whole map, and gives its largest region. */
  learnAll(astar: AStar): Region {
    this.forget();
    let largest = { size: 0, farTile: 0 };
    for (let tile = 0; tile < this.labels.length; tile++) {
      if (this.labelOf(tile) !== UNKNOWN || !this.moves.fits(tile)) continue;
      const tiles = flood(astar, [tile]);
      this.learn(tiles);
      if (tiles.length > largest.size) largest = { size: tiles.length, farTile: tiles[tiles.length - 1] };
    }
    return largest;
  }

  /** Whether it is certain that no path leads from `start` to `end`. */
  separate(start: number, end: number): boolean {
    this.catchUp();
    const { moves } = this;
    if (start === end) return false;
    if (!moves.fits(end)) return true;
    if (this.sizes.length === 0) return false;
    const label = this.labelOf(end);
    if (moves.fits(start)) return this.labelOf(start) !== label;
    // A blocked start belongs to no region, but its neighbours do.
    return moves.offsets.every((offset) => !moves.fits(start + offset) || this.labelOf(start + offset) !== label);
  }

  /**
   * The places in the start's region from which the unit is nearest to one of `goals` by straight line. Gives none
   * where the region is not known, or where looking around the goals would be more work than flooding the region.
   */
  nearest(start: number, goals: readonly number[]): number[] {
    const { moves } = this;
    const { map, size } = moves;
    const label = this.labelOf(start);
    if (label === UNKNOWN || !moves.fits(start) || goals.length === 0) return [];
    for (let reach = 1; reach * reach * goals.length <= this.sizes[label - this.outdated - 1]; reach *= 2) {
      let nearest: number[] = [];
      let least = reach * reach;
      for (const goal of goals) {
        const centre = map.pointAt(goal);
        for (let y = Math.max(0, centre.y - reach - size); y <= Math.min(map.height - 1, centre.y + reach); y++) {
          for (let x = Math.max(0, centre.x - reach - size); x <= Math.min(map.width - 1, centre.x + reach); x++) {
            const place = map.tileAt({ x, y });
            const squared = moves.squaredGap(place, goal);
            if (squared > least || this.labelOf(place) !== label || !moves.fits(place)) continue;
            if (squared < least) nearest = [];
            nearest.push(place);
            least = squared;
          }
        }
      }
      if (nearest.length > 0) return nearest;
    }
    return [];
  }

  private labelOf(tile: number): number {
    return this.labels[tile] > this.outdated ? this.labels[tile] : UNKNOWN;
  }

  private catchUp(): void {
    if (this.breaches !== this.moves.map.breaches) this.forget();
  }

  private forget(): void {
    this.outdated += this.sizes.length;
    this.sizes = [];
    this.breaches = this.moves.map.breaches;
  }
}
