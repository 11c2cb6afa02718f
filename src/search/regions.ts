import type { AStar } from "./a-star.js";

const UNKNOWN = 0;

/**
 * What is known of the parts of a map that are cut off from one another.
 *
 * A search that runs out of tiles has mapped a whole region. New walls can only split regions, so tiles with
 * different labels stay apart until a wall is removed.
 */
export class Regions {
  private readonly labels: Int32Array;
  /** Labels up to this one are from before the last breach. */
  private outdated = UNKNOWN;
  /** How many tiles have each label since then. */
  private sizes: number[] = [];
  private breaches: number;

  constructor(private readonly astar: AStar) {
    this.labels = new Int32Array(astar.grid.costs.length);
    this.breaches = astar.grid.breaches;
  }

  /** Labels what the last search expanded, which must have been everything it could reach. */
  learn(): void {
    this.catchUp();
    const tiles = this.astar.closedTiles();
    const label = this.outdated + this.sizes.push(tiles.length);
    for (let i = 0; i < tiles.length; i++) this.labels[tiles[i]] = label;
  }

  /** Labels the whole map, and gives the tiles of its largest region. */
  learnAll(): Int32Array {
    this.forget();
    let largest = new Int32Array(0);
    for (let tile = 0; tile < this.labels.length; tile++) {
      if (this.labelOf(tile) !== UNKNOWN || !this.astar.moves.fits(tile)) continue;
      const tiles = this.astar.flood(tile);
      this.learn();
      if (tiles.length > largest.length) largest = tiles.slice();
    }
    return largest;
  }

  /** Whether it is certain that no path leads from `start` to `goal`. */
  separate(start: number, goal: number): boolean {
    this.catchUp();
    const { moves } = this.astar;
    if (start === goal) return false;
    if (!moves.fits(goal)) return true;
    const label = this.labelOf(goal);
    if (moves.fits(start)) return this.labelOf(start) !== label;
    // A blocked start belongs to no region, but its neighbours do.
    return moves.offsets.every((offset) => !moves.fits(start + offset) || this.labelOf(start + offset) !== label);
  }

  /**
   * The tiles of the start's region that are nearest to `goal` by straight line. Gives none where the region is not
   * known, or where looking around the goal would be more work than flooding the region.
   */
  nearest(start: number, goal: number): number[] {
    const { grid, moves } = this.astar;
    const label = this.labelOf(start);
    if (label === UNKNOWN || !moves.fits(start)) return [];
    const centre = grid.pointAt(goal);
    for (let reach = 1; reach * reach <= this.sizes[label - this.outdated - 1]; reach *= 2) {
      let nearest: number[] = [];
      let least = reach * reach;
      for (let y = Math.max(0, centre.y - reach - moves.size); y <= Math.min(grid.height - 1, centre.y + reach); y++) {
        for (let x = Math.max(0, centre.x - reach - moves.size); x <= Math.min(grid.width - 1, centre.x + reach); x++) {
          const squared = moves.squaredGap(centre.x - x, centre.y - y);
          const tile = grid.tileAt({ x, y });
          if (squared > least || this.labelOf(tile) !== label || !moves.fits(tile)) continue;
          if (squared < least) nearest = [];
          nearest.push(tile);
          least = squared;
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
    if (this.breaches !== this.astar.grid.breaches) this.forget();
  }

  private forget(): void {
    this.outdated += this.sizes.length;
    this.sizes = [];
    this.breaches = this.astar.grid.breaches;
  }
}
