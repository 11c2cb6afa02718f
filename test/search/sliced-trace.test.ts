import { expect, test } from "vitest";
import { Grid, Pathfinder } from "../../src/search/index.js";

const grid = Grid.from(9, 7, (x, y) => (x === 4 && y < 5 ? 0 : 1 + ((x * y) % 3)));
const [from, to] = [
  { x: 0, y: 0 },
  { x: 8, y: 0 },
];

test("a search made in slices leaves the trace of one made at once, until another begins", () => {
  const finder = new Pathfinder(grid);
  const search = finder.begin(from, to, { weight: 1.5 });
  while (!search.step(3)) expect(search.trace()).toBeUndefined();
  const [sliced, whole] = [search.trace(), finder.trace(from, to, { weight: 1.5 })];
  expect([sliced.result, sliced.closed(), sliced.open(9)]).toEqual([whole.result, whole.closed(), whole.open(9)]);
  finder.begin(to, from).step(1);
  expect(() => sliced.closed()).toThrow("out of date");
});

test("each tile's parent is the one before it on its path", () => {
  const trace = new Pathfinder(grid, { diagonals: "no-corners" }).trace(from, to);
  for (const tile of trace.closed()) expect(trace.parentOf(tile)).toEqual(trace.pathTo(tile).at(-2));
  expect(trace.parentOf({ x: 4, y: 0 })).toBeUndefined();
});

test("a search that is cancelled disturbs no other, and starts again if it is stepped", () => {
  const finder = new Pathfinder(grid);
  const dropped = finder.begin(to, from);
  dropped.step(5);
  dropped.cancel();
  const kept = finder.begin(from, to);
  kept.step(5);
  expect([dropped.step(Infinity), kept.step(Infinity)]).toEqual([
    finder.trace(to, from).result,
    finder.trace(from, to).result,
  ]);
});
