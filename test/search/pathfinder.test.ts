import { describe, expect, test } from "vitest";
import { Random } from "../../src/game/random.js";
import { Grid, Pathfinder } from "../../src/search/index.js";
import { at, gridOf } from "../support/maps.js";

const field = (side, cost = 1) => Grid.fromCosts(side, side, new Float64Array(side * side).fill(cost));

describe.each([false, true])("prepared: %s", (prepared) => {
  function finderOn(grid, options) {
    const finder = new Pathfinder(typeof grid === "string" ? gridOf(grid) : grid, options);
    if (prepared) finder.prepare();
    return finder;
  }

  // biome-ignore format: a table
  test.each([
    ["a dear ridge is walked round",      ".^^./....",       at(3, 0), {}, 5],
    ["a cheap ridge is crossed",          ".^./.#./.#./...", at(2, 0), {}, 4],
    ["a road below cost 1 is taken",      "....../======",   at(5, 0), {}, 4],
    ["x is the column",                   ".../##.",         at(2, 1), {}, 3],
    ["a blocked start can be left",       "#..",             at(2, 0), {}, 2],
    ["staying put is free, even in rock", "#..",             at(0, 0), {}, 0],
    ["a diagonal pays for where it ends", ".^./^^.",         at(2, 1), { diagonals: "always" }, 3 + Math.SQRT2],
    ["no-corners goes round a corner",    ".#/..",           at(1, 1), { diagonals: "no-corners" }, 2],
    ["one-corner cuts it",                ".#/..",           at(1, 1), { diagonals: "one-corner" }, Math.SQRT2],
    ["but never squeezes between two",    ".#/#.",           at(1, 1), { diagonals: "one-corner" }, Infinity],
    ["10 and 14",                         ".../.../...",     at(2, 1), { diagonals: "no-corners", diagonalCost: 1.4 }, 2.4],
    ["a big unit is stopped by a gap",    "..#../...../..#..", at(3, 0), { size: 2 }, Infinity],
    ["a big unit pays its dearest tile",  ".../..^",         at(1, 0), { size: 2 }, 3],
  ])("%s", (_, map, goal, options, cost) => {
    const result = finderOn(map, options).find(at(0, 0), goal);
    expect(result.cost).toBeCloseTo(cost, 12);
    expect(result.found).toBe(cost < Infinity);
    expect([result.path[0], result.path.at(-1)]).toEqual(result.found ? [at(0, 0), goal] : [undefined, undefined]);
  });

  test("closest leads as near as it can, and adjacent stops beside a wall", () => {
    expect(finderOn(".....#.").find(at(2, 0), at(6, 0), { closest: true })).toMatchObject({
      found: false,
      cost: 2,
      path: [at(2, 0), at(3, 0), at(4, 0)],
    });
    expect(finderOn("...#").find(at(0, 0), at(3, 0), { adjacent: true })).toMatchObject({ found: true, cost: 2 });
  });

  test.each([{}, { adjacent: true }, { weight: 0 }, { weight: 3 }])(
    "a row that is a cheapest path is the path: %j",
    (options) => {
      const finder = finderOn(field(11), { diagonals: "always", diagonalCost: 1 });
      for (const { path } of [
        finder.find(at(0, 5), at(10, 5), options),
        finder.trace(at(0, 5), at(10, 5), options).result,
      ]) {
        expect(path.map(({ y }) => y)).toEqual(Array(options.adjacent ? 10 : 11).fill(5));
      }
    },
  );

  test.each(["adjacent", "closest"])("%s measures from the whole of a large unit", (option) => {
    const cost = (map, from, to) => finderOn(map, { size: 2 }).find(from, to, { [option]: true }).cost;
    expect([cost("......#/......#", at(0, 0), at(6, 0)), cost("#....../#......", at(5, 0), at(0, 0))]).toEqual([4, 4]);
  });

  test("a cheap tile that has gone leaves h as it was", () => {
    const finder = finderOn(field(100));
    for (const cost of [0.001, 1]) {
      finder.grid.setCost(50, 7, cost);
      finder.find(at(0, 0), at(1, 1));
    }
    expect(finder.find(at(0, 0), at(99, 99)).expanded).toBeLessThan(400);
  });

  test.each([1e-100, 1e100])("a cost of %d, at the end of the range, gives the right path", (cost) => {
    expect(finderOn(Grid.fromCosts(3, 2, [1, 1, 1, 9, 9, cost])).find(at(0, 1), at(2, 0)).cost).toBe(3);
  });

  test("a search is the same whatever came before it", () => {
    const finder = finderOn("..^../.#^#./.....");
    const first = finder.find(at(0, 0), at(4, 0));
    finder.find(at(4, 0), at(0, 0));
    expect(finder.find(at(0, 0), at(4, 0))).toEqual(first);
  });

  test("every finder on a grid sees an edit", () => {
    const grid = gridOf(".../...");
    const finders = [finderOn(grid), finderOn(grid)];
    expect(finders.map((finder) => finder.find(at(0, 0), at(2, 0)).cost)).toEqual([2, 2]);
    grid.setCost(1, 0, 3);
    expect(finders.map((finder) => finder.find(at(0, 0), at(2, 0)).cost)).toEqual([4, 4]);
  });

  test("a sealed room is flooded for at most once, until its wall is breached", () => {
    const grid = field(100);
    for (const [x, y] of [
      [49, 50],
      [51, 50],
      [50, 49],
      [50, 51],
    ])
      grid.setCost(x, y, 0);
    const finder = finderOn(grid);
    finder.find(at(0, 0), at(50, 50));
    expect(finder.find(at(3, 9), at(50, 50))).toEqual({
      found: false,
      status: "unreachable",
      cost: Infinity,
      path: [],
      expanded: 0,
    });
    const nearest = finder.find(at(3, 9), at(50, 50), { closest: true });
    expect(nearest.path.at(-1)).toEqual(at(49, 49));
    expect(nearest.expanded).toBeLessThan((100 * 100) / 3);
    grid.setCost(49, 50, 1);
    expect(finder.find(at(0, 0), at(50, 50)).cost).toBe(100);
  });

  test.each([
    ["never", 1],
    ["never", 0.1],
    ["never", 700],
    ["always", 1],
    ["no-corners", 0.3],
  ])("on open ground (%s, cost %s) lines are straight and ties do not fan out", (diagonals, cost) => {
    const finder = finderOn(field(80, cost), { diagonals });
    expect(finder.find(at(2, 40), at(77, 40)).path.every(({ y }) => y === 40)).toBe(true);
    const { expanded, path } = finder.find(at(1, 5), at(78, 61));
    if (!prepared) expect(expanded).toBe(path.length - 1);
  });
});

test("preparing cuts the work on a winding map", () => {
  const finder = new Pathfinder(
    gridOf(Array.from({ length: 40 }, (_, y) => (y === 20 ? `.${"#".repeat(39)}` : ".".repeat(40))).join("/")),
  );
  const plain = finder.find(at(39, 10), at(39, 30));
  finder.prepare();
  const prepared = finder.find(at(39, 10), at(39, 30));
  expect(prepared.cost).toBe(plain.cost);
  expect(prepared.expanded).toBeLessThan(plain.expanded / 4);
});

test("a trace gives what was expanded, in order, with g and h", () => {
  const finder = new Pathfinder(gridOf(".^./..."));
  const trace = finder.trace(at(0, 0), at(2, 0), { weight: 2, maxExpanded: 1 });
  expect(trace.closed()).toEqual([{ x: 0, y: 0, closed: true, g: 0, h: 2, f: 4 }]);
  expect(trace.open(5)).toEqual([
    { x: 1, y: 0, closed: false, g: 3, h: 1, f: 5 },
    { x: 0, y: 1, closed: false, g: 1, h: 3, f: 7 },
  ]);
  expect(trace.at(at(2, 1))).toBeUndefined();
  finder.find(at(0, 0), at(1, 1));
  expect(() => trace.closed()).toThrow("out of date");
});

test("fromCosts copies its input", () => {
  const costs = [1, 2];
  const grid = Grid.fromCosts(2, 1, costs);
  costs[1] = 0;
  expect(grid.getCost(1, 0)).toBe(2);
});

test.each([
  [(finder) => finder.find(at(0, 0), at(3, 1)), "point 3,1 is off the 3×2 grid"],
  [(finder) => finder.find(at(0.5, 0), at(1, 1)), "0.5,0 is not in whole numbers"],
  [(finder) => finder.find(at(0, 0), at(1, 1), { weight: -1 }), "weight"],
  [(finder) => finder.find(at(0, 0), at(1, 1), { weight: NaN }), "weight"],
  [(finder) => finder.find(at(0, 0), at(1, 1), { maxExpanded: -1 }), "maxExpanded"],
  [({ grid }) => grid.setCost(1, 1, NaN), "the cost at 1,1"],
  [({ grid }) => new Pathfinder(grid, { diagonals: "sometimes" }), "one of never"],
  [({ grid }) => new Pathfinder(grid, { diagonalCost: 2.5 }), "diagonalCost"],
  [({ grid }) => new Pathfinder(grid, { size: 0 }), "size"],
  [() => Grid.fromCosts(2, 2, [1, 1, 1]), "2×2 = 4, not 3"],
  [() => Grid.fromCosts(1, 1, [Number.MIN_VALUE]), "from 1e-100 to 1e+100"],
  [() => Grid.fromCosts(1, 1, ["1"]), 'not the string "1"'],
  [() => Grid.fromCosts(Array(300).fill(Array(300).fill(1))), /^width must be .{1,40}, not an array$/],
  [(finder) => finder.find([0, 0], at(1, 1)), "an object { x, y }, not an array"],
  [(finder) => finder.find(at("0", 0), at(1, 1)), 'x must be a number, not the string "0"'],
  [(finder) => finder.find(at(0, 0), at(1, 1), { maxCost: 6 }), 'no option "maxCost"'],
  [({ grid }) => new Pathfinder(grid, { weight: 5 }), 'no option "weight"'],
  [() => Grid.fromCosts(2, 1, [1, -1]), "the cost at 1,0"],
])("a RangeError names what is wrong: %#", (misuse, message) => {
  const attempt = () => misuse(new Pathfinder(gridOf(".../...")));
  expect(attempt).toThrow(RangeError);
  expect(attempt).toThrow(message);
});

test("closest gives the same answer the second time, when it no longer has to flood", () => {
  for (let seed = 0; seed < 30; seed++) {
    const random = new Random(seed);
    const finder = new Pathfinder(
      Grid.fromCosts(
        20,
        20,
        Array.from({ length: 400 }, (_, i) => (i === 210 ? 0 : random.pick([1, 1, 3]))),
      ),
    );
    const [first, second] = [1, 2].map(() => finder.find(at(0, 0), at(10, 10), { weight: 5, closest: true }));
    expect([second.path, second.cost]).toEqual([first.path, first.cost]);
  }
});

test.each([1e6, Number.MAX_SAFE_INTEGER, 1e18])("a tile that costs %d spoils no prepared search", (dear) => {
  const grid = gridOf(".=^../=.^.=/..=..");
  grid.setCost(0, 0, dear);
  const [plain, prepared] = [new Pathfinder(grid), new Pathfinder(grid)];
  prepared.prepare();
  const costs = (finder) =>
    Array.from(
      { length: 225 },
      (_, i) => finder.find(at(i % 5, Math.floor(i / 5) % 3), at(Math.floor(i / 15) % 5, Math.floor(i / 75))).cost,
    );
  expect(costs(prepared)).toEqual(costs(plain));
});
