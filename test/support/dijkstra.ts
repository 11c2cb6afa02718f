// The rules of movement and the cheapest costs, written out as plainly as can be. This shares nothing with the library.

const WAYS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy])).filter(([dx, dy]) => dx || dy);

export class Model {
  constructor(
    width,
    costs,
    { diagonals = "never", diagonalCost = Math.SQRT2, size = 1, costOf = (cost) => cost },
    avoid = [],
  ) {
    Object.assign(this, { width, height: costs.length / width, diagonals, diagonalCost, size });
    this.ground = costs.map((cost) => (cost > 0 && cost < Infinity && costOf(cost)) || Infinity);
    for (const point of avoid) this.ground[this.indexOf(point)] = Infinity;
    this.steps = costs.map((_, index) => this.stepsFrom(this.pointOf(index)));
  }

  indexOf = ({ x, y }) => y * this.width + x;
  pointOf = (index) => ({ x: index % this.width, y: Math.floor(index / this.width) });

  costAt(x, y) {
    const { size, width } = this;
    if (x < 0 || y < 0 || x + size > width || y + size > this.height) return Infinity;
    let most = 0;
    for (let i = 0; i < size * size; i++)
      most = Math.max(most, this.ground[(y + Math.floor(i / size)) * width + x + (i % size)]);
    return most;
  }

  /** The cost of the step to each neighbour that can be entered, by the neighbour's index. */
  stepsFrom({ x, y }) {
    const needed = { never: 3, "no-corners": 2, "one-corner": 1, always: 0 }[this.diagonals];
    const steps = WAYS.flatMap(([dx, dy]) => {
      const sides = [this.costAt(x + dx, y), this.costAt(x, y + dy)].filter(Number.isFinite).length;
      const cost = this.costAt(x + dx, y + dy) * (dx && dy ? this.diagonalCost : 1);
      return (!(dx && dy) || sides >= needed) && cost < Infinity
        ? [[this.indexOf({ x: x + dx, y: y + dy }), cost]]
        : [];
    });
    return new Map(steps);
  }

  /** By index, for every tile that can be reached. */
  costsFrom(...starts) {
    const best = new Map();
    const reached = new Map(starts.map((start) => [this.indexOf(start), 0]));
    while (reached.size > 0) {
      const [node, cost] = [...reached].reduce((a, b) => (b[1] < a[1] ? b : a));
      reached.delete(node);
      best.set(node, cost);
      for (const [next, step] of this.steps[node])
        if (!best.has(next)) reached.set(next, Math.min(reached.get(next) ?? Infinity, cost + step));
    }
    return best;
  }

  /** NaN if the path takes a step that is not allowed. */
  costOf(path) {
    return path.slice(1).reduce((sum, point, i) => sum + this.steps[this.indexOf(path[i])].get(this.indexOf(point)), 0);
  }

  /** The fewest turns of a cheapest path, by the index of its end. */
  turnsFrom(start) {
    const best = this.costsFrom(start);
    const byHeading = new Map([...best.keys()].map((node) => [node, new Map()]));
    const fewest = new Map();
    for (const [node, cost] of best) {
      fewest.set(node, cost === 0 ? -1 : Math.min(...byHeading.get(node).values()));
      for (const [next, step] of this.steps[node]) {
        if (cost + step > best.get(next) * (1 + 1e-12)) continue;
        byHeading
          .get(next)
          .set(next - node, Math.min(byHeading.get(node).get(next - node) ?? Infinity, fewest.get(node) + 1));
      }
    }
    return fewest;
  }
}

export function turnsIn(path) {
  const headings = path.slice(1).map(({ x, y }, i) => `${x - path[i].x},${y - path[i].y}`);
  return headings.filter((heading, i) => i > 0 && heading !== headings[i - 1]).length;
}
