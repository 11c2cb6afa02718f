import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../src/game/random.js";
import { findPath, Grid, Pathfinder } from "../../src/search/index.js";
import { Model, turnsIn } from "../support/dijkstra.js";
import { SOAK } from "../support/soak.js";

// biome-ignore format: a table
const palette = fc.constantFrom(
  [1, 1, 1, 0], [1, 1, 3, 3, 0], [1, 1, 1, 1, 1, 1, 3, 3, 0], [0.1, 0.7, 1, 2.25, Infinity], [1e-4, 3e-4, 0],
  [500, 1234.5, 500, 0], [1, 0], [1, 1.002, 1.005, 1.01], [1, 1, 1e9], [1, 1, 1, 900],
);
const movement = fc.record({
  diagonals: fc.constantFrom("never", "never", "no-corners", "one-corner", "always"),
  diagonalCost: fc.constantFrom(1, 1.4, Math.SQRT2, 2),
  size: fc.constantFrom(1, 1, 1, 2, 3),
  costOf: fc.constantFrom(
    undefined,
    undefined,
    (cost) => (cost === 3 ? 0 : cost),
    (cost) => 1 / cost,
  ),
});

/** Checks the calls that `callOn` makes up, on maps that are edited and prepared in between. */
function checkThroughEdits({ width, height, runs }, callOn, check) {
  const point = fc.noBias(fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) }));
  const avoid = fc.oneof(fc.constant([]), fc.array(point, { maxLength: width }));
  const call = fc.record({ call: callOn(point), avoid });
  const edit = fc.record({
    edits: fc.array(fc.tuple(point, fc.nat(9)), { maxLength: 3 }),
    prepare: fc.constantFrom(true, true, false),
  });
  const steps = fc.array(fc.oneof(call, call, edit), { minLength: 12, maxLength: 12 });
  const property = fc.property(palette, fc.nat(), movement, steps, (choices, seed, options, history) => {
    const random = new Random(seed);
    const costs = Array.from({ length: width * height }, () => random.pick(choices));
    const finder = new Pathfinder(Grid.fromCosts(width, height, costs), options);
    if (seed % 2 === 0) finder.prepare();
    for (const { call, avoid, edits = [], prepare } of history) {
      for (const [{ x, y }, choice] of edits) {
        costs[y * width + x] = choice === 9 ? 0.05 : (choices[choice] ?? 0);
        finder.grid.setCost(x, y, costs[y * width + x]);
      }
      if (prepare) finder.prepare();
      if (call) check(finder, new Model(width, costs, options, avoid), { ...call, avoid });
    }
  });
  fc.assert(property, { seed: 1, numRuns: runs * SOAK });
}

const SMALL = { width: 9, height: 7, runs: 400 };
/** Large enough for batches and bent separators to come into play. */
const LARGE = { width: 45, height: 36, runs: 30 };

const isNear = (a, b) => a === b || Math.abs(a - b) <= 1e-9 * Math.min(a, b);
const near = (value) => expect.toSatisfy((other) => isNear(other, value));

const searchOn = (point) =>
  fc.record({
    way: fc.constantFrom("find", "find", "find", "trace", "begin"),
    from: point,
    to: fc.oneof(point, point, fc.array(point, { maxLength: 3 }), fc.array(point, { minLength: 9, maxLength: 12 })),
    weight: fc.constantFrom(0, 0.5, 1, 1, 1, 1, 1.01, 1.25, 2, 10),
    closest: fc.boolean(),
    adjacent: fc.constantFrom(false, false, true),
    straight: fc.constantFrom(false, false, true),
    maxExpanded: fc.constantFrom(Infinity, Infinity, Infinity, Infinity, 0, 7, 900),
  });

const WAYS_TO_SEARCH = {
  find: (finder, ...args) => finder.find(...args),
  trace: (finder, ...args) => finder.trace(...args).result,
  begin(finder, ...args) {
    const search = finder.begin(...args);
    for (let result = search.step(3); ; result = search.step(40)) {
      if (result) return result;
      finder.find(args[0], { x: 1, y: 1 }, { maxExpanded: 9 });
    }
  },
};

function checkSearch(finder, model, { way, from, to, ...options }) {
  const { found, status, cost, path, expanded } = WAYS_TO_SEARCH[way](finder, from, to, options);
  const best = model.costsFrom(from);
  const goals = [to].flat();
  const gap = (place, goal) => Math.max(0, place - goal, goal - place - model.size + 1) ** 2;
  const squared = (index) =>
    Math.min(...goals.map(({ x, y }) => gap(model.pointOf(index).x, x) + gap(model.pointOf(index).y, y)));
  const touches = (index) => squared(index) <= (model.diagonals === "never" ? 1 : 2);
  const arrivals = [...best.keys()].filter(
    options.adjacent ? touches : (index) => goals.some((goal) => model.indexOf(goal) === index),
  );

  expect(found).toBe(status === "found");
  expect(expanded).toBeLessThanOrEqual(options.maxExpanded);
  if (status === "gave up") expect(expanded).toBe(options.maxExpanded);
  else expect(status).toBe(arrivals.length > 0 ? "found" : "unreachable");
  if (!found && !options.closest) return expect([path, cost]).toEqual([[], Infinity]);
  expect([path[0], cost]).toEqual([{ x: from.x, y: from.y }, near(model.costOf(path))]);
  if (status === "gave up") return;

  const least = Math.min(...[...best.keys()].map(squared));
  const ends = found ? arrivals : [...best.keys()].filter((index) => goals.length === 0 || squared(index) === least);
  const cheapest = Math.min(...ends.map((end) => best.get(end)));
  expect(ends).toContain(model.indexOf(path.at(-1)));
  expect(cost).toBeLessThanOrEqual(cheapest * (options.straight ? 1 : Math.max(1, options.weight)) * (1 + 1e-9));

  // Beside a huge cost, small ones are lost in rounding, and so are ties.
  if (cheapest > 1e8 * Math.min(...model.ground)) return;
  const turns = model.turnsFrom(from);
  const fewest = Math.max(
    0,
    Math.min(...ends.filter((end) => best.get(end) <= cheapest * (1 + 1e-12)).map((end) => turns.get(end))),
  );
  if (options.straight || fewest === 0) expect(turnsIn(path)).toBe(fewest);
}

test.each([SMALL, LARGE])("every kind of search agrees with Dijkstra, on $width×$height", (size) => {
  checkThroughEdits(size, searchOn, checkSearch);
});

test("a plain search agrees with Dijkstra after edits to a prepared map", () => {
  const plain = (point) => fc.record({ from: point, to: fc.array(point, { minLength: 20, maxLength: 20 }) });
  checkThroughEdits(LARGE, plain, (finder, model, { from, to, avoid }) => {
    const best = model.costsFrom(from);
    const paths = to.map((goal) => finder.find(from, goal, { avoid }));
    const wanted = to.map((goal) => near(best.get(model.indexOf(goal)) ?? Infinity));
    expect(paths.map(({ cost }) => cost)).toEqual(wanted);
    expect(paths.map(({ found, path }) => (found ? model.costOf(path) : Infinity))).toEqual(wanted);
  });
});

const fieldOn = (point) =>
  fc.record({
    isFrom: fc.boolean(),
    points: fc.array(point, { maxLength: 3 }),
    probes: fc.array(point, { minLength: 5, maxLength: 5 }),
    maxCost: fc.constantFrom(Infinity, Infinity, 0, 2, 6.5, 2000),
  });

function checkField(finder, model, { isFrom, points, probes, ...options }) {
  const field = isFrom ? finder.fieldFrom(points, options) : finder.fieldTo(points, options);
  finder.find(probes[0], probes[1]);
  const within = (cost) => (cost <= options.maxCost * (1 + 1e-12) ? cost : Infinity);
  const outward = model.costsFrom(...points);
  if (isFrom) {
    const covered = [...outward].filter(([, cost]) => within(cost) < Infinity).map(([index]) => index);
    expect(field.tiles().map(model.indexOf).sort()).toEqual(covered.sort());
  }
  for (const probe of [...probes, ...field.tiles().slice(-1)]) {
    const isOpen = model.costAt(probe.x, probe.y) < Infinity;
    const inward = isFrom ? undefined : model.costsFrom(probe);
    const toGoals = () =>
      Math.min(
        ...points.map((goal) => inward.get(model.indexOf(goal)) ?? Infinity).filter((cost) => isOpen || cost === 0),
      );
    const cost = within(isFrom ? (outward.get(model.indexOf(probe)) ?? Infinity) : toGoals());
    const path = field.path(probe);
    const fromProbe = isFrom ? path.toReversed() : path;
    expect([field.costAt(probe), path.length > 0 ? model.costOf(path) : Infinity]).toEqual([near(cost), near(cost)]);
    expect(field.next(probe)).toEqual(fromProbe[1]);
    if (cost < Infinity) expect([fromProbe[0], points]).toEqual([probe, expect.arrayContaining([fromProbe.at(-1)])]);
  }
}

test.each([SMALL, { ...LARGE, runs: 10 }])("fields agree with Dijkstra, on $width×$height", (size) => {
  checkThroughEdits(size, fieldOn, checkField);
});

/** The cost of some straight lines, by sampling. It is NaN if they pass between corners as no step could. */
function sampledCost(model, waypoints) {
  const SAMPLES = 2 * 3 * 4 * 5 * 7 * 4;
  const needed = { never: 2, "no-corners": 2, "one-corner": 1, always: 0 }[model.diagonals];
  let sum = 0;
  waypoints.slice(1).forEach((to, i) => {
    const from = waypoints[i];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    for (let sample = 0.5, last = from; sample < SAMPLES; sample++) {
      const [x, y] = ["x", "y"].map((axis) => Math.round(from[axis] + ((to[axis] - from[axis]) * sample) / SAMPLES));
      const sides = [model.costAt(x, last.y), model.costAt(last.x, y)].filter(Number.isFinite).length;
      if (x !== last.x && y !== last.y && sides < needed) sum = NaN;
      sum += (model.costAt(x, y) * length) / SAMPLES;
      last = { x, y };
    }
  });
  return sum;
}

test("a smoothed path keeps its ends, touches no wall and costs no more", () => {
  let dropped = 0;
  checkThroughEdits(
    { ...SMALL, runs: 100 },
    (point) => fc.record({ from: point, to: point }),
    (finder, model, { from, to, avoid }) => {
      const { path } = finder.find(from, to, { avoid });
      const waypoints = finder.smooth(path, { avoid });
      expect([waypoints[0], waypoints.at(-1), path]).toEqual([path[0], path.at(-1), expect.arrayContaining(waypoints)]);
      if (model.costAt(from.x, from.y) < Infinity)
        expect(sampledCost(model, waypoints)).toBeLessThanOrEqual(sampledCost(model, path) * (1 + 1e-9));
      dropped += Math.max(0, turnsIn(path) + 2 - Math.max(2, waypoints.length));
    },
  );
  expect(dropped).toBeGreaterThan(100);
});

test("findPath agrees with Dijkstra", () => {
  const query = (point) => fc.record({ from: point, to: point, weight: fc.constantFrom(0, 1, 1.25, 10) });
  checkThroughEdits({ ...SMALL, runs: 60 }, query, (_, model, { from, to, weight }) => {
    const cheapest = Math.min(1e9, ...model.ground);
    const heuristic = (index) =>
      cheapest * Math.max(...["x", "y"].map((axis) => Math.abs(model.pointOf(index)[axis] - to[axis])));
    const [start, goal] = [from, to].map(model.indexOf);
    const { status, cost } = findPath({ start, goal, successors: (index) => model.steps[index], heuristic, weight });
    const best = model.costsFrom(from).get(goal) ?? Infinity;
    expect(status).toBe(best < Infinity ? "found" : "unreachable");
    expect([cost >= best * (1 - 1e-9), cost <= best * Math.max(1, weight) * (1 + 1e-9)]).toEqual([true, true]);
  });
});

test.each(["never", "no-corners", "always"])(
  "far searches on a large prepared map match plain ones: %s",
  (diagonals) => {
    // Long walls force the detours that bring in the guide, and the map is large enough for edits to spare boxes.
    const [width, height] = [260, 50];
    const random = new Random(diagonals);
    const isWall = (x, y) => x % 20 === 10 && (x % 40 === 10 ? y > 4 : y < height - 5);
    const grid = Grid.from(width, height, (x, y) => (isWall(x, y) ? 0 : random.pick([1, 1, 1, 1, 1, 1, 3, 3, 0])));
    const [plain, prepared] = [0, 1].map(() => new Pathfinder(grid, { diagonals }));
    const pointFrom = (left) => ({ x: left + random.between(0, 20), y: random.between(0, height - 1) });
    for (let round = 0; round < 25 * SOAK; round++) {
      const [from, to] = [pointFrom(0), pointFrom(235)];
      prepared.prepare();
      const { path } = prepared.find(from, to);
      const onPath = path.length > 0 ? random.pick(path) : to;
      const crowd = Array.from({ length: 30 }, (_, i) => pointFrom(100 + 4 * i));
      for (const goals of [to, crowd.slice(-3), crowd]) {
        for (const options of [
          {},
          { adjacent: true },
          { straight: true },
          { avoid: [onPath] },
          { avoid: [from, onPath] },
        ]) {
          const [wanted, result] = [plain, prepared].map((finder) => finder.find(from, goals, options));
          const walked = result.path.slice(1).reduce((sum, { x, y }, i) => {
            const isDiagonal = x !== result.path[i].x && y !== result.path[i].y;
            return sum + grid.getCost(x, y) * (isDiagonal ? Math.SQRT2 : 1);
          }, 0);
          expect([result.cost, result.found ? walked : Infinity]).toEqual([near(wanted.cost), near(wanted.cost)]);
          if (options.straight) expect(turnsIn(result.path)).toBe(turnsIn(wanted.path));
          if (options.straight && goals === to && result.found && grid.getCost(from.x, from.y) < Infinity)
            expect(result.expanded).toBeLessThan(wanted.expanded / 2);
        }
      }
      const { x, y } = round % 3 === 0 ? random.pick(crowd) : onPath;
      grid.setCost(x, y, random.pick([0, 1, 3]));
    }
  },
  60_000,
);
