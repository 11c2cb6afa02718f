import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dogstar, fileWith, jsonOf, scratch } from "../support/program.js";

const ACROSS = ["--from", "0,0", "--to", "2,2"];

test.each([
  ["never", 4],
  ["no-corners", 4],
  ["one-corner", 2 + Math.SQRT2],
])("--diagonals %s", (rule, cost) => {
  expect(jsonOf(["path", fileWith("...\n.#.\n..."), ...ACROSS, "--diagonals", rule]).cost).toBeCloseTo(cost);
});

test("only --diagonals always goes between two walls, and it is drawn as a diagonal", () => {
  const run = (rule) => dogstar(["path", fileWith(".##\n#.#\n##."), ...ACROSS, "--diagonals", rule]);
  expect([run("one-corner").status, run("always").stdout]).toEqual([1, expect.stringMatching(/#╲#[^]*cost 2\.83/)]);
});

test("a railing is a wall, even as the goal", () => {
  expect(["1,0", "2,0"].map((to) => dogstar(["path", fileWith(".=."), "--from", "0,0", "--to", to]).status)).toEqual([
    1, 1,
  ]);
});

test("--csv lists every expansion in order", () => {
  const search = ["path", "lesson-3-terrier", "--from", "5,5", "--to", "33,5"];
  const [header, ...rows] = dogstar([...search, "--csv"])
    .stdout.trim()
    .split("\n");
  const fs = rows.map((row) => Number(row.split(",")[4]));
  expect([header, rows[0], rows.length]).toEqual(["x,y,g,h,f", "5,5,0,28,28", jsonOf(search).expanded]);
  expect(fs).toEqual(fs.toSorted((a, b) => a - b));
});

test("--svg draws the route that --json gives, with a legend of the costs", () => {
  const file = join(scratch(), "search.svg");
  const { path } = jsonOf(["path", fileWith(".^.\n.^.\n..."), ...ACROSS, "--svg", file]);
  const svg = readFileSync(file, "utf8");
  expect(svg).toContain(`points="${path.map(({ x, y }) => `${x},${y}`).join(" ")}"`);
  expect(svg).toMatch(/cost 1<[^]*cost 3<[^]*closed[^]*open/);
  expect(svg).not.toMatch(/NaN|undefined|Infinity/);
});

test("no path on a map whose corridors are spaces points to --costs, which finds one", () => {
  const search = ["path", fileWith("#####\n#@ >#\n#####")];
  expect(dogstar(search)).toMatchObject({ status: 1, stdout: expect.stringContaining("--costs space=1") });
  expect(jsonOf([...search, "--costs", "space=1"]).cost).toBe(2);
});

test("each cost has a glyph in the drawing and a line in the legend, and very many are banded", () => {
  const drawn = (row) =>
    dogstar(["path", fileWith(`${row}\n${row}`, "map.csv"), "--from", "0,0", "--to", "1,0"]).stdout;
  expect(drawn("1,1,1,2,3.5,0,40")).toMatch(/2 a## b\n[^]*Costs: ·=1 {2}2=2 {2}a=3\.5 {2}b=40\n/);
  expect(drawn(Array.from({ length: 60 }, (_, i) => 1.5 + i))).toMatch(/Costs: ·=1\.5–[^]*k=\S+–60\.5\n/);
});

test.each(["path", "sweep", "lab"])("%s: a map with costs of its own has no mountains to believe in", (command) => {
  expect(dogstar([command, fileWith("1,3\n1,1", "map.csv"), "--mountain-cost", "1"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--costs"),
  });
});

test.each(["", "e-12"])("the extra cost is the same whatever the unit of the costs: 1%s", (unit) => {
  const map = fileWith("1,5,1\n1,1,1".replace(/\d/g, `$&${unit}`), "map.csv");
  expect(dogstar(["path", map, "--from", "0,0", "--to", "2,0", "--weight", "10"]).stdout).toContain(
    "50.0% over the best",
  );
});
