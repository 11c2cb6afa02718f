import type { Guide } from "../heuristic.js";
import type { Moves } from "../moves.js";
import { Arcs, type ArcTables } from "./arcs.js";
import type { Box } from "./box.js";
import { Dissection, MOST_SLOTS } from "./dissection.js";
import { HierarchyGuide } from "./guide.js";
import { SizeEstimate } from "./size-estimate.js";
import { BoxSolver } from "./solver.js";
import { type Meeting, meet } from "./sweep.js";
import { Weights } from "./weights.js";

/** Tiles that were walls make the separators worse. After this many, the tree is built again. */
const MOST_INSERTED = 400;
/** After more edits than this, finding out which boxes can be spared takes longer than it saves. */
const FEW_EDITS = 8;

/**
 * A contraction hierarchy in nested-dissection order, after Dibbelt, Strasser and Wagner, with its arcs pruned by exact
 * distances. docs/hierarchy.md explains it.
 */
export class Hierarchy {
  private tables: ArcTables;
  private readonly solver: BoxSolver;

  private guide: HierarchyGuide | undefined;
  private inserted = 0;
  /** How many arcs there were when the tables last held no outdated ones. */
  private liveArcs = 0;

  private constructor(
    private readonly moves: Moves,
    readonly weights: Weights,
    private readonly tree: Dissection,
    private readonly estimate: SizeEstimate,
  ) {
    this.tables = this.newTables();
    this.solver = new BoxSolver(moves, weights, tree);
  }

  /** Gives nothing if the hierarchy would not fit, or its weights could not be precise enough. */
  static build(moves: Moves, mostBytes: number): Hierarchy | undefined {
    const { costs } = moves;
    const count = costs.reduce((sum, cost) => sum + +(cost < Infinity), 0);
    if (!new SizeEstimate(moves, 1, mostBytes).couldFit(count)) return undefined;
    const open = new Int32Array(count);
    for (let tile = 0, i = 0; i < count; tile++) if (moves.fits(tile)) open[i++] = tile;
    const weights = new Weights(moves, open);
    const estimate = new SizeEstimate(moves, weights.isSymmetric ? 1 : 2, mostBytes);
    const tree = new Dissection(moves);
    if (!weights.isPrecise || !tree.build(open, (box) => estimate.add(box))) return undefined;
    const hierarchy = new Hierarchy(moves, weights, tree, estimate);
    if (!hierarchy.solve(tree.root, undefined)) return undefined;
    hierarchy.liveArcs = hierarchy.tables[0].count;
    return hierarchy;
  }

  /** Whether a tile has ever been open. */
  has(tile: number): boolean {
    return this.tree.boxOf[tile] !== undefined;
  }

  /** A cheapest path from a tile that it has to any of a few open ones. */
  meet(start: number, ends: readonly number[]): Meeting {
    return meet(this.moves, this.tree, this.tables, this.weights, start, ends);
  }

  /** A guide for A* to some open tiles. */
  guideFor(ends: readonly number[]): Guide {
    this.guide ??= new HierarchyGuide(this.tree, this.weights, this.tables);
    this.guide.aim(ends);
    return this.guide;
  }

  /** Solves again the boxes that some edits touched. If it gives false, the hierarchy is spoilt and must be built again. */
  update(edited: readonly number[]): boolean {
    const { moves, tree } = this;
    const tiles = new Set(edited);
    for (const tile of tiles) {
      if (!this.weights.admit(moves.costs[tile])) return false;
      if (this.has(tile) || !moves.fits(tile)) continue;
      if (++this.inserted > MOST_INSERTED || tree.slots >= MOST_SLOTS) return false;
      tree.insert(tile);
    }
    for (const tile of tiles) this.markAround(tile);
    if (!this.solve(tree.root, tiles.size <= FEW_EDITS ? [...tiles] : undefined)) return false;
    if (this.tables[0].count > 1.15 * this.liveArcs) this.dropOutdatedArcs();
    return true;
  }

  /** A step between two tiles is known to the boxes of their neighbours too. A diagonal step also depends on its corners. */
  private markAround(tile: number): void {
    const { map, ways } = this.moves;
    const reach = ways / 4;
    for (let dy = -reach; dy <= reach; dy++) {
      for (let dx = -reach; dx <= reach; dx++) {
        for (let box = this.tree.boxOf[tile + dy * map.stride + dx]; box && !box.isStale; box = box.parent)
          box.isStale = true;
      }
    }
  }

  /**
   * Solves a box after those below it that need it, and says whether the arcs still fit. Given the edited tiles, it spares
   * a box that they made no difference to: an edit's effect often dies out far below the root.
   */
  private solve(box: Box, edited: readonly number[] | undefined): boolean {
    let childrenAreSame = true;
    for (const child of box.children) {
      const before = child.borderDistances;
      if (before && !child.isStale) continue;
      if (!this.solve(child, edited)) return false;
      childrenAreSame &&= areSame(before, child.borderDistances);
    }
    const isSpared = childrenAreSame && box.borderDistances && edited?.every((tile) => !this.dependsOn(box, tile));
    if (!isSpared) this.solver.solve(box, this.tables);
    box.isStale = false;
    if (box.parent && box.size < this.estimate.largeSize)
      for (const child of box.children) child.borderDistances = undefined;
    const [up, down] = this.tables;
    return up.bytes + (down === up ? 0 : down.bytes) <= this.estimate.roomForArcs;
  }

  /** Whether a box's front comes within a step of a tile, or one of its arcs uses it. */
  private dependsOn({ separator, border, firstNode }: Box, tile: number): boolean {
    const { moves } = this;
    const isNear = (other: number): boolean => other === tile || moves.offsets.includes(other - tile);
    if (separator.some(isNear) || border.some(isNear)) return true;
    for (const table of new Set(this.tables)) {
      for (let node = firstNode; node < firstNode + separator.length; node++)
        if (table.uses(moves, node, tile)) return true;
    }
    return false;
  }

  private dropOutdatedArcs(): void {
    const [oldUp, oldDown] = this.tables;
    const [up, down] = this.newTables();
    const copy = (box: Box): void => {
      box.children.forEach(copy);
      const first = box.firstNode;
      box.firstNode = up.nodes;
      for (let node = first; node < first + box.separator.length; node++) {
        up.copyNode(oldUp, node);
        if (down !== up) down.copyNode(oldDown, node);
      }
    };
    copy(this.tree.root);
    this.tables = [up, down];
    this.guide = undefined;
    this.liveArcs = up.count;
  }

  private newTables(): ArcTables {
    const up = new Arcs();
    return [up, this.weights.isSymmetric ? up : new Arcs()];
  }
}

function areSame(first: Float64Array | undefined, second: Float64Array | undefined): boolean {
  if (!first || first.length !== second?.length) return false;
  for (let i = 0; i < first.length; i++) if (first[i] !== second[i]) return false;
  return true;
}
