import { expect, test } from "vitest";
import { sweepSvg } from "../../src/cli/sweep-svg.js";
import { sweepText } from "../../src/cli/sweep-text.js";
import { Terrain } from "../../src/game/terrain.js";
import { onMap } from "../../src/measure/queries.js";
import { seedRange } from "../../src/measure/seeds.js";
import { sweep } from "../../src/measure/sweep.js";
import { dogstar, jsonOf, levelFile } from "../support/program.js";

const MINDS = [0, 1, 5].map((weight) => ({ weight, mountainCost: 3 }));

function batchesIn(unit) {
  const costs = Float64Array.from({ length: 900 }, (_, i) => unit * [1, 1.1, 4, 0, 2.3, 7, 1][((i * i) % 101) % 7]);
  return onMap(Terrain.withCosts(30, 30, costs), "map", seedRange(1, 3), 50, "no-corners");
}

test.each([1e-12, 0.1, 7, 1e12])("weight 1 is exact where the cheapest cost is %d", async (unit) => {
  const { rows } = await sweep(batchesIn(unit), MINDS, { threads: 1 });
  expect(rows.map(({ bestShare }) => bestShare === 1)).toEqual([true, true, false]);
  expect(rows[1].meanExpanded).toBeLessThan(rows[0].meanExpanded);
});

test("threads read the costs without a copy", () => {
  expect(batchesIn(2).at(0).map.costs.buffer).toBeInstanceOf(SharedArrayBuffer);
});

test("a map with its own costs is shown without mountains", async () => {
  const batches = batchesIn(2);
  const found = await sweep(batches, MINDS, { threads: 1 });
  expect(sweepText({ title: "map", ...batches, ...found })).not.toMatch(/mountain/);
  expect(sweepSvg(found.rows, "map", batches.hasOwnCosts)).not.toMatch(/mountain/);
});

test("tiles that touch only at corners are connected with --diagonals always", () => {
  const level = levelFile(".#\n#.");
  expect(dogstar(["sweep", level]).stderr).toMatch(/no two open tiles/);
  expect(jsonOf(["sweep", level, "--diagonals", "always"]).rows[0].bestShare).toBe(1);
});

test.each([
  [["--costs", "1=1"], /--costs says how to read a map/],
  [["--layer", "ground"], /--layer says how to read a map/],
  [["--map", "a.map"], /--map is for a .scen file/],
])("sweep %j with no map is refused", (args, message) => {
  expect(dogstar(["sweep", ...args])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
