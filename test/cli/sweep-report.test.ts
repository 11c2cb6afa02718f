import { expect, test } from "vitest";
import { advice } from "../../src/cli/sweep-advice.js";
import { sweepSvg } from "../../src/cli/sweep-svg.js";
import { Grid, Pathfinder } from "../../src/search/index.js";
import { tradeCharts } from "../../src/tui/drawing/chart.js";

const EXACT = { weight: 1, mountainCost: 3, meanExpanded: 100, meanExtraCost: 0, microsPerQuery: 10 };
const row = (changes) => ({ ...EXACT, ...changes });
const point = (label, expanded = 10) => ({ label, expanded, extra: 0 });

test.each([
  [6, "40% less time"],
  [9.7, "no clear saving in time"],
  [13, "30% more time"],
])("the advice says what %d us saves", (microsPerQuery, words) => {
  const rows = [row({ weight: 2, meanExpanded: 50, microsPerQuery })];
  expect(advice(rows, EXACT, 0.05, "never")).toContain(`Against weight 1: 50% fewer tiles, ${words}.`);
});

test("the advice admits that weight 1 saves nothing", () => {
  expect(advice([EXACT], EXACT, 0, "never").join()).toContain("It saves nothing");
});

test("the advice ends with code that runs the setting", () => {
  const code = advice([row({ weight: 1.125, mountainCost: 2 })], EXACT, 0.05, "always").slice(-2);
  expect(code[1]).toContain("{ weight: 1.125 }");
  const run = new Function("Pathfinder", "grid", "from", "to", code.join("return"));
  const grid = Grid.fromRows([
    [1, 0],
    [0, 3],
  ]);
  expect(run(Pathfinder, grid, { x: 0, y: 0 }, { x: 1, y: 1 }).cost).toBeCloseTo(2 * Math.SQRT2);
});

test("a text chart places weights to scale, and keeps every label in brackets", () => {
  const [[, top, ...rest]] = tradeCharts(
    ["0", "[1]", "[1.25]", "10"].map((label) => point(label, 2e6)),
    53,
    4,
  );
  expect([...top.matchAll(/o/g)].map(({ index }) => index - 8)).toEqual([0, 4, 5, 40]);
  expect(rest.at(-1)).toMatch(/0 +\[1\] \[1.25\] +10$/);
});

test("a text chart names the belief, and has no line for a single point", () => {
  const [rows] = tradeCharts([{ ...point("2"), believedCost: 2 }], 78, 4);
  expect(rows[0]).toContain("believed mountain cost 2");
  expect(rows[1]).toMatch(/o$/);
  expect(rows.join()).not.toContain("─");
});

test("the picture does the same", () => {
  const svg = sweepSvg([row({ weight: 0 }), EXACT, row({ weight: 4 }), row({ mountainCost: 2 })], "title");
  const lines = [...svg.matchAll(/<polyline points="(\d+),\d+ (\d+),\d+ (\d+),/g)];
  expect([lines.length, svg.match(/<polyline/g).length]).toEqual([2, 2]);
  const [, first, second, third] = lines[0].map(Number);
  expect((third - first) / (second - first)).toBeCloseTo(4, 1);
  expect(svg).toContain("believed mountain cost 2");
});
