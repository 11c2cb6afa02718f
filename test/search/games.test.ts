import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Random } from "../../src/game/random.js";
import { findPath, Grid, Pathfinder } from "../../src/search/index.js";
import { at, gridOf } from "../support/maps.js";
import { ROOT } from "../support/program.js";

function roughGrid(side, costs = [1, 1, 1, 1, 3, 3, 0]) {
  const random = new Random(side);
  return Grid.from(side, side, (x, y) => (x === y ? 1 : random.pick(costs)));
}

test("the three constructors agree", () => {
  const grids = [
    Grid.fromRows([
      [1, 3],
      [2, 0],
    ]),
    Grid.from(2, 2, (x, y) => [1, 3, 2, 0][2 * y + x]),
    Grid.fromCosts(2, 2, [1, 3, 2, 0]),
  ];
  expect(grids.map((grid) => [grid.getCost(1, 0), grid.getCost(0, 1), grid.getCost(1, 1)])).toEqual(
    Array(3).fill([3, 2, Infinity]),
  );
});

test.each([
  [() => Grid.fromRows([[1, 1], [1]]), "the length of row 1 must be 2"],
  [() => Grid.fromRows(["11"]), "row 0 must be an array"],
  [() => Grid.from(1, 1, () => true), "the cost at 0,0"],
  [({ grid }) => new Pathfinder(grid, { costOf: () => undefined }), "costOf(1) must be"],
  [(finder) => finder.find(at(0, 0), at(1, 0), { avoid: at(1, 1) }), "avoid must be an array"],
  [(finder) => finder.find(at(0, 0), [1, 1]), "not an array"],
  [(finder) => finder.fieldTo(at(0, 0), { weight: 2 }), 'no option "weight"'],
  [(finder) => finder.fieldFrom(at(0, 0), { maxCost: -1 }), "maxCost"],
  [(finder) => finder.begin(at(0, 0), at(1, 0)).step(), "not undefined"],
  [() => findPath({ start: 0, goal: 1, successors: () => [[1, -1]] }), "the cost of a step"],
  [() => findPath({ start: 0, goal: 1, successors: () => [], maxCost: 5 }), 'no option "maxCost"'],
])("a mistake is named: %#", (misuse, message) => {
  expect(() => misuse(new Pathfinder(gridOf("../..")))).toThrow(message);
});

test("findPath can be stopped on an endless graph", () => {
  expect(findPath({ start: 0, goal: -1, successors: (node) => [[node + 1, 1]], maxExpanded: 50 })).toMatchObject({
    status: "gave up",
    expanded: 50,
  });
});

test("a field is a snapshot, and a unit's own costs follow any number of edits", () => {
  const grid = gridOf("..^./....");
  const boat = new Pathfinder(grid, { costOf: (cost) => (cost === 3 ? 0.5 : cost) });
  const field = boat.fieldTo(at(3, 0));
  grid.setCost(1, 0, 3);
  for (let i = 0; i < 5000; i++) grid.setCost(0, 1, 1 + (i % 2));
  expect([boat.find(at(0, 0), at(3, 0)).cost, field.costAt(at(0, 0))]).toEqual([2, 2.5]);
});

test("searches in slices go on side by side, as a trace does, and an edit starts them again", () => {
  const finder = new Pathfinder(roughGrid(40));
  const goals = [at(39, 39), at(30, 30)];
  const searches = goals.map((goal) => finder.begin(at(0, 0), goal));
  expect(searches.map((search) => search.step(50))).toEqual([undefined, undefined]);
  finder.grid.setCost(1, 1, 0);
  const traced = goals.map((goal) => finder.trace(at(0, 0), goal).result);
  expect(searches.map((search, i) => search.step(traced[i].expanded - 1))).toEqual([undefined, undefined]);
  expect(searches.map((search) => search.step(1))).toEqual(traced);
});

test("a trace expands in exact order of f, whatever the costs", () => {
  const finder = new Pathfinder(roughGrid(60, [1, 1.003, 1.01, 2.7]), { diagonals: "no-corners" });
  const closed = finder.trace(at(0, 0), at(59, 30)).closed();
  expect(closed.filter(({ f }, i) => f < closed[i - 1]?.f - 1e-9)).toEqual([]);
  expect(closed.length).toBeGreaterThan(100);
});

test("costs that differ very little do not make a search open tiles again and again", () => {
  const random = new Random("fine");
  const finder = new Pathfinder(Grid.from(300, 300, () => 1 + random.between(0, 1000) / 1e5));
  const [found, exact] = [finder.find(at(0, 0), at(299, 299)), finder.trace(at(0, 0), at(299, 299)).result];
  expect(found.cost).toBeCloseTo(exact.cost, 9);
  expect(found.expanded).toBeLessThan(1.3 * exact.expanded);
});

test("avoided tiles and many edits leave a prepared finder fast and right", () => {
  const grid = roughGrid(120);
  const [plain, prepared] = [new Pathfinder(grid), new Pathfinder(grid)];
  const random = new Random("edits");
  const ends = [at(0, 0), at(119, 119)];
  for (let round = 0; round < 60; round++) {
    grid.setCost(random.between(5, 114), random.between(5, 114), random.pick([0, 1, 3]));
    prepared.prepare();
    const avoid = round % 2 === 0 ? [] : prepared.find(...ends).path.slice(100, 101);
    const [slow, fast] = [plain, prepared].map((finder) => finder.find(...ends, { avoid }));
    expect(fast.cost).toBe(slow.cost);
    // The detour here is too short for a guide to pay, so a blocked path is left to plain A*.
    expect(fast.expanded).toBeLessThanOrEqual(avoid.length > 0 ? slow.expanded : slow.expanded / 4);
  }
});

test("a map too large for the hierarchy gets landmarks", () => {
  const finder = new Pathfinder(roughGrid(1200));
  const pairs = [
    [at(5, 5), at(1100, 1100)],
    [at(1100, 1100), at(5, 5)],
    [at(300, 300), at(700, 700)],
  ];
  const plain = pairs.map((ends) => finder.find(...ends));
  finder.prepare();
  pairs.forEach((ends, i) => {
    const { cost, path, expanded } = finder.find(...ends);
    expect([cost, path[0], path.at(-1), expanded < plain[i].expanded / 5]).toEqual([plain[i].cost, ...ends, true]);
  });
});

test("on open ground, a smoothed path is one line", () => {
  const finder = new Pathfinder(Grid.from(30, 30, () => 1));
  expect(finder.smooth(finder.find(at(0, 0), at(29, 11)).path)).toEqual([at(0, 0), at(29, 11)]);
});

test("the shipped types name no private member", () => {
  const read = (name) => readFileSync(join(ROOT, `dist/search/${name}.d.ts`), "utf8");
  const types = [...read("index").matchAll(/\.\/([\w-]+)\.js/g)].map(([, name]) => read(name)).join("");
  expect(types).toContain("fieldTo(");
  expect(types).not.toMatch(/private \w+;|AStar|CostMap|Moves/);
});

test("below weight 1, the cheaper of two goals wins by however little", () => {
  const finder = new Pathfinder(Grid.fromRows([[1.01, 1, 1.02]]));
  expect(finder.find(at(1, 0), [at(0, 0), at(2, 0)], { weight: 0 }).cost).toBe(1.01);
});
