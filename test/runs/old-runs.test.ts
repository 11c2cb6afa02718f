import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { kitOf, withPick } from "../../src/game/kit.js";
import { readWholeRun } from "../../src/runs/reading.js";
import { dogstar, fileWith, jsonOf, levelFile, ROOT, scratch } from "../support/program.js";
import { playOn } from "../support/runs.js";

const FIXTURES = ["version-1", "version-1-floors", "version-1-win"].map((name) =>
  join(ROOT, `test/runs/${name}.jsonl`),
);

/** The start of a fixture, so that its run is still going. */
const unfinished = (file, lines) => `${readFileSync(file, "utf8").split("\n").slice(0, lines).join("\n")}\n`;

/** The same value with every number in it changed. */
function shifted(value, change) {
  if (typeof value === "number") return change(value);
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, each]) => [key, shifted(each, change)]);
  return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}

async function statesUnder(change) {
  vi.resetModules();
  for (const table of readdirSync(join(ROOT, "src/game/content"))) {
    vi.doMock(`../../src/game/content/${table}`, async (original) => {
      // These say which row of the table a kind is. They are names, not numbers of the rules.
      const { WALL, PLAIN, MOUNTAIN, RAILING, ...numbers } = await original();
      return { WALL, PLAIN, MOUNTAIN, RAILING, ...shifted(numbers, change) };
    });
  }
  const { readWholeRun } = await import("../../src/runs/reading.js");
  const { MAX_BONES } = await import("../../src/game/content/rules.js");
  const states = [...FIXTURES, join(ROOT, "saves/examples/win.jsonl")].map((file) => {
    const { timeline } = readWholeRun(file);
    return Array.from({ length: timeline.turns + 1 }, (_, turn) =>
      JSON.stringify({ ...timeline.at(turn).game, level: null }),
    );
  });
  return { MAX_BONES, states };
}

test("stored runs give the same states when every number of the rules is changed", async () => {
  const today = await statesUnder((value) => value);
  for (const change of [(value) => Math.floor(value / 3), (value) => 2 * value + 1]) {
    const changed = await statesUnder(change);
    expect(changed.MAX_BONES).toBe(change(today.MAX_BONES));
    expect(changed.states).toEqual(today.states);
  }
});

test.each(FIXTURES)("a run in format 1 goes on without being rewritten, and is ranked separately: %#", (fixture) => {
  const saves = scratch();
  const before = unfinished(fixture, 8);
  const file = fileWith(before, "old.jsonl", saves);
  expect(jsonOf(["runs"], { saves }).runs).toMatchObject([{ league: "other rules" }]);
  expect(dogstar(["resume", "--keys", ""], { saves }).stdout).toContain("began under rules 1");
  expect(readFileSync(file, "utf8")).toBe(before);

  for (const turn of [7, 8])
    expect(jsonOf(["resume", "--keys", "."], { saves })).toMatchObject({ turn, rules: 1, latestRules: 2 });
  expect(readFileSync(file, "utf8").startsWith(`${before}{"format":"dogstar-run","version":2}\n{"turn":7`)).toBe(true);
  expect(jsonOf(["runs"], { saves }).runs).toMatchObject([{ league: "mixed rules", turn: 8 }]);
});

test("a run in format 1 can be taken over", () => {
  const saves = scratch();
  dogstar(["replay", FIXTURES[2], "--at", "200", "--keys", "T."], { saves });
  expect(jsonOf(["replay", "--at", "200"], { saves }).dogs).toEqual(
    jsonOf(["replay", FIXTURES[2], "--at", "200"]).dogs,
  );
});

test("a what-if and --verify say that an older run's rules differ", () => {
  for (const args of [["--verify"], ["--weight", "2"], ["--weight", "2", "--json"]]) {
    expect(dogstar(["replay", FIXTURES[1], ...args]).stdout).toMatch(/rules\s+differ/);
  }
});

test("a run from newer rules can be watched, but not played on", () => {
  const { save } = jsonOf(["play", levelFile("@...>"), "--keys", "l"]);
  const file = fileWith(readFileSync(save, "utf8").replace(/"rules":\d+/g, '"rules":99'), "new.jsonl");
  expect(jsonOf(["replay", file])).toMatchObject({ rules: 99, turn: 1 });
  for (const args of [
    ["resume", file, "--keys", "l"],
    ["replay", file, "--keys", "T"],
  ]) {
    expect(dogstar(args)).toMatchObject({ status: 2, stderr: expect.stringContaining("newer rules") });
  }
});

test("a run in format 1 has no whistle, and is made offers at the first stairs that it takes today", async () => {
  const lines = readFileSync(FIXTURES[1], "utf8").split("\n");
  const lastStep = lines.findIndex((line) => line.includes('["escape"]'));
  const file = fileWith(unfinished(FIXTURES[1], lastStep), "old.jsonl");
  const { game } = await playOn(file, JSON.parse(lines[lastStep]).command);
  expect(game.cat.kit).toEqual(kitOf());
  await playOn(file, ["pick", 0], ".");
  expect(readWholeRun(file).timeline.last).toMatchObject({
    depth: 2,
    game: { tick: 1, cat: { kit: withPick(kitOf(), game.offers.names[0]) } },
  });
});
