const FAN_OUT = 64;

/** The least value in an array that changes, kept as a tree so that no change has to read the whole array. */
export class Minimum {
  /** The array itself, and then levels in which each value is the least of FAN_OUT in the level before. */
  private readonly levels: Float64Array[];

  constructor(values: Float64Array) {
    this.levels = [values];
    for (let below = values; below.length > 1; this.levels.push(below)) {
      const from = below;
      below = new Float64Array(Math.ceil(from.length / FAN_OUT));
      for (let group = 0; group < below.length; group++) below[group] = leastIn(from, group);
    }
  }

  get value(): number {
    return this.levels[this.levels.length - 1][0];
  }

  /** Call this after changing the array at `index`. */
  update(index: number): void {
    for (let level = 1, group = index; level < this.levels.length; level++) {
      group = Math.floor(group / FAN_OUT);
      const least = leastIn(this.levels[level - 1], group);
      if (this.levels[level][group] === least) return;
      this.levels[level][group] = least;
    }
  }
}

function leastIn(values: Float64Array, group: number): number {
  let least = Infinity;
  const end = Math.min(values.length, (group + 1) * FAN_OUT);
  for (let i = group * FAN_OUT; i < end; i++) if (values[i] < least) least = values[i];
  return least;
}
