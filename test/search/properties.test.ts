import fc from "fast-check";
import { expect, test } from "vitest";
import { findPath, Grid, Pathfinder } from "../../src/search/index.js";
import { SOAK } from "../support/soak.js";

const WIDTH = 9;
const HEIGHT = 7;
const WAYS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy])).filter(([dx, dy]) => dx || dy);

const point = fc.record({ x: fc.nat(WIDTH - 1), y: fc.nat(HEIGHT - 1) });
const palette = fc.constantFrom(
  [1, 1, 1, 0],
  [1, 1, 3, 3, 0],
  [0.1, 0.7, 1, 2.25, Infinity],
  [1e-4, 3e-4, 0],
  [500, 1234.5, 500, 0],
  [1, 0],
);
const movement = fc.record({
  diagonals: fc.constantFrom("never", "never", "no-corners", "one-corner", "always"),
  diagonalCost: fc.constantFrom(1, 1.4, Math.SQRT2, 2),
  size: fc.constantFrom(1, 1, 1, 2, 3),
});
const query = fc.record({
  from: point,
  to: point,
  weight: fc.constantFrom(0, 0.5, 1, 1, 1, 1.25, 2, 10),
  closest: fc.boolean(),
  adjacent: fc.constantFrom(false, false, true),
  maxExpanded: fc.constantFrom(Infinity, Infinity, Infinity, 0, 7),
});
const history = palette.chain((costs) =>
  fc.record({
    costs: fc.array(fc.constantFrom(...costs), { minLength: WIDTH * HEIGHT, maxLength: WIDTH * HEIGHT }),
    steps: fc.array(
      fc.oneof(
        query,
        query,
        query,
        fc.constant("prepare"),
        fc.record({ edit: point, cost: fc.constantFrom(0.05, ...costs) }),
      ),
      { minLength: 12, maxLength: 12 },
    ),
  }),
);

const indexOf = ({ x, y }) => y * WIDTH + x;
const pointOf = (index) => ({ x: index % WIDTH, y: Math.floor(index / WIDTH) });

/** The rules of movement, written out as plainly as can be. */
function successorsOn(costs, { diagonals, diagonalCost, size }) {
  function costAt(x, y) {
    if (x < 0 || y < 0 || x + size > WIDTH || y + size > HEIGHT) return Infinity;
    return Math.max(
      ...Array.from(
        { length: size * size },
        (_, i) => costs[(y + Math.floor(i / size)) * WIDTH + x + (i % size)] || Infinity,
      ),
    );
  }
  return (index) => {
    const { x, y } = pointOf(index);
    return WAYS.flatMap(([dx, dy]) => {
      const sides = [costAt(x + dx, y), costAt(x, y + dy)].filter(Number.isFinite).length;
      const allowed = !(dx && dy) || sides >= { never: 3, "no-corners": 2, "one-corner": 1, always: 0 }[diagonals];
      const cost = costAt(x + dx, y + dy) * (dx && dy ? diagonalCost : 1);
      return allowed && cost < Infinity ? [[indexOf({ x: x + dx, y: y + dy }), cost]] : [];
    });
  };
}

/** Shares nothing with the library, not even its open list. */
function dijkstra(successors, start) {
  const best = new Map();
  const reached = new Map([[start, 0]]);
  while (reached.size > 0) {
    const [node, cost] = [...reached].reduce((a, b) => (b[1] < a[1] ? b : a));
    reached.delete(node);
    best.set(node, cost);
    for (const [next, step] of successors(node))
      if (!best.has(next)) reached.set(next, Math.min(reached.get(next) ?? Infinity, cost + step));
  }
  return best;
}

function expectWithinBound(cost, best, weight) {
  expect(cost).toBeGreaterThanOrEqual(best * (1 - 1e-9));
  expect(cost).toBeLessThanOrEqual(best * Math.max(1, weight) * (1 + 1e-9));
}

/** The cost of each row, column and diagonal from a tile, to each tile along it. */
function linesFrom(from, successors) {
  return WAYS.flatMap(([dx, dy]) => {
    const line = [];
    for (let at = from, cost = 0; ; ) {
      const next = { x: at.x + dx, y: at.y + dy };
      const step = successors(indexOf(at)).find(
        ([index]) => `${Object.values(pointOf(index))}` === `${Object.values(next)}`,
      );
      if (!step) return line;
      cost += step[1];
      line.push([step[0], cost]);
      at = next;
    }
  });
}

function checkSearch(finder, successors, { diagonals, size }, { from, to, ...options }) {
  const { found, cost, path, expanded } = finder.find(from, to, options);
  const best = dijkstra(successors, indexOf(from));
  const gap = (from, to) => Math.max(0, from - to, to - from - size + 1);
  const squared = (index) => gap(pointOf(index).x, to.x) ** 2 + gap(pointOf(index).y, to.y) ** 2;
  const arrives = (index) =>
    options.adjacent ? squared(index) <= (diagonals === "never" ? 1 : 2) : index === indexOf(to);
  const reachable = [...best.keys()].some(arrives);
  const nearest = Math.min(...[...best.keys()].map(squared));
  const isEnd = reachable ? arrives : (index) => squared(index) === nearest;
  const capped = options.maxExpanded < Infinity;

  expect(expanded).toBeLessThanOrEqual(Math.min(options.maxExpanded, best.size * 8));
  if (!capped) expect(found).toBe(reachable);
  if (!found && !options.closest) return expect([path, cost]).toEqual([[], Infinity]);

  expect(path[0]).toEqual({ x: from.x, y: from.y });
  const walked = path
    .slice(1)
    .reduce((sum, tile, i) => sum + new Map(successors(indexOf(path[i]))).get(indexOf(tile)), 0);
  expect(Math.abs(walked - cost)).toBeLessThanOrEqual(1e-9 * walked);
  if (capped && !found) return;
  const cheapest = (costs) => Math.min(...[...costs].filter(([index]) => isEnd(index)).map(([, cost]) => cost));
  expect(isEnd(indexOf(path.at(-1)))).toBe(true);
  expectWithinBound(cost, cheapest(best), options.weight);
  const headings = new Set(path.slice(1).map(({ x, y }, i) => `${x - path[i].x},${y - path[i].y}`));
  if (cheapest(linesFrom(from, successors)) <= cheapest(best) * (1 + 1e-13)) expect(headings.size).toBe(1);
}

test("every option agrees with Dijkstra, through edits and preparations", () => {
  const property = fc.property(history, movement, ({ costs: initial, steps }, options) => {
    const costs = [...initial];
    const finder = new Pathfinder(Grid.fromCosts(WIDTH, HEIGHT, costs), options);
    for (const step of steps) {
      if (step === "prepare") {
        finder.prepare();
      } else if (step.edit) {
        costs[indexOf(step.edit)] = step.cost;
        finder.grid.setCost(step.edit.x, step.edit.y, step.cost);
      } else {
        checkSearch(finder, successorsOn(costs, options), options, step);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 * SOAK });
});

test("findPath agrees with Dijkstra and with the grid search", () => {
  const property = fc.property(history, query, ({ costs }, { from, to, weight }) => {
    const successors = successorsOn(costs, { diagonals: "never", size: 1 });
    const cheapest = Math.min(1e9, ...costs.filter((cost) => cost > 0));
    const heuristic = (index) => cheapest * (Math.abs(pointOf(index).x - to.x) + Math.abs(pointOf(index).y - to.y));
    const { found, cost } = findPath({ start: indexOf(from), goal: indexOf(to), successors, heuristic, weight });
    const best = dijkstra(successors, indexOf(from)).get(indexOf(to)) ?? Infinity;
    expect(found).toBe(best < Infinity);
    expectWithinBound(cost, best, weight);
    expectWithinBound(cost, new Pathfinder(Grid.fromCosts(WIDTH, HEIGHT, costs)).find(from, to).cost, weight);
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});

test("findPath takes any nodes, and refuses a negative step", () => {
  const roads = {
    inn: [
      ["mill", 1],
      ["keep", 5],
    ],
    mill: [["keep", 2]],
    keep: [],
  };
  expect(findPath({ start: "inn", goal: "keep", successors: (town) => roads[town] })).toEqual({
    found: true,
    cost: 3,
    path: ["inn", "mill", "keep"],
    expanded: 2,
  });
  expect(() => findPath({ start: 0, goal: 1, successors: () => [[1, -1]] })).toThrow(RangeError);
});

test("findPath can be stopped on an endless graph", () => {
  const endless = { start: 0, goal: -1, successors: (node) => [[node + 1, 1]] };
  expect(findPath({ ...endless, maxExpanded: 50 })).toMatchObject({ found: false, expanded: 50 });
  expect(() => findPath({ ...endless, maxCost: 50 })).toThrow('no option "maxCost"');
});
