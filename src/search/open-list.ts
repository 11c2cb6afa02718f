import { withRoom } from "./arrays.js";

/** What `pop` gives when nothing is left. */
export const NONE = -1;

/** Ends a chain of cells, and marks an unused slot. Unlike an export, it is compiled as a constant. */
const END = -1;

const SLOT_BITS = 10;

/**
 * A hash of f. After a rare clash two stacks share an f, which changes only the order of those ties. That order is
 * still fixed, and the game's rules version depends on it.
 */
function slotOf(f: number): number {
  return Math.imul((f * 4096) | 0, 0x9e3779b1) >>> (32 - SLOT_BITS);
}

/**
 * The open list: a binary heap of stacks, with one stack for each distinct f.
 *
 * On a grid most tiles share their f with many others, so most pushes and pops never touch the heap. Of equal
 * tiles the newest comes out first, which carries a search on toward its goal instead of fanning out.
 */
export class OpenList {
  /** Linked cells of two numbers: an item, then the next cell. A stack is a cell with no item that heads a chain. */
  private cells = new Int32Array(256);
  private used = 0;
  private free = END;

  private heapF = new Float64Array(128);
  private heapStack = new Int32Array(128);
  private stacks = 0;

  private readonly slotF = new Float64Array(1 << SLOT_BITS).fill(END);
  private readonly slotStack = new Int32Array(1 << SLOT_BITS);

  clear(): void {
    for (let i = 0; i < this.stacks; i++) this.slotF[slotOf(this.heapF[i])] = END;
    this.stacks = 0;
    this.used = 0;
    this.free = END;
  }

  /** `item` is a whole number and `f` any number, both 0 or more. */
  push(item: number, f: number): void {
    const slot = slotOf(f);
    if (this.slotF[slot] !== f) this.addStack(f, slot);
    const stack = this.slotStack[slot];
    const cell = this.takeCell();
    const cells = this.cells;
    cells[cell] = item;
    cells[cell + 1] = cells[stack + 1];
    cells[stack + 1] = cell;
  }

  /** The lowest f, or Infinity if the list is empty. */
  lowest(): number {
    // An emptied stack is dropped only now, because the item just taken from it often refills it.
    while (this.stacks > 0 && this.cells[this.heapStack[0] + 1] === END) this.dropLowestStack();
    return this.stacks > 0 ? this.heapF[0] : Infinity;
  }

  /** Takes the newest item with the lowest f. */
  pop(): number {
    this.lowest();
    if (this.stacks === 0) return NONE;
    const cells = this.cells;
    const stack = this.heapStack[0];
    const cell = cells[stack + 1];
    cells[stack + 1] = cells[cell + 1];
    this.release(cell);
    return cells[cell];
  }

  private takeCell(): number {
    const cell = this.free;
    if (cell === END) return this.newCell();
    this.free = this.cells[cell + 1];
    return cell;
  }

  private release(cell: number): void {
    this.cells[cell + 1] = this.free;
    this.free = cell;
  }

  private newCell(): number {
    this.used += 2;
    if (this.used > this.cells.length) {
      this.cells = withRoom(this.cells, this.used);
      this.heapF = withRoom(this.heapF, this.cells.length >> 1);
      this.heapStack = withRoom(this.heapStack, this.cells.length >> 1);
    }
    return this.used - 2;
  }

  private addStack(f: number, slot: number): void {
    const stack = this.takeCell();
    this.cells[stack + 1] = END;
    this.slotF[slot] = f;
    this.slotStack[slot] = stack;
    this.siftUp(this.stacks++, f, stack);
  }

  private dropLowestStack(): void {
    const { heapF, heapStack } = this;
    const slot = slotOf(heapF[0]);
    if (this.slotStack[slot] === heapStack[0]) this.slotF[slot] = END;
    this.release(heapStack[0]);

    // The hole sinks to a leaf and the last stack rises from there: no guessing at each level where to stop.
    const last = --this.stacks;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      child += +(heapF[child + 1] < heapF[child]);
      heapF[hole] = heapF[child];
      heapStack[hole] = heapStack[child];
      hole = child;
    }
    this.siftUp(hole, heapF[last], heapStack[last]);
  }

  private siftUp(from: number, f: number, stack: number): void {
    const { heapF, heapStack } = this;
    let hole = from;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (heapF[parent] <= f) break;
      heapF[hole] = heapF[parent];
      heapStack[hole] = heapStack[parent];
      hole = parent;
    }
    heapF[hole] = f;
    heapStack[hole] = stack;
  }
}
