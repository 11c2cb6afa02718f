import { expect, test } from "vitest";
import { dogstar, fileWith, jsonOf, levelFile } from "../support/program.js";

test("simulate gives each bot's win rate at each weight, with its interval", () => {
  const level = levelFile("alarm: on\nthink: 3\n@......>\n######.#\n......S.\n........\n........");
  const { rows } = jsonOf(["simulate", level, "--bot", "naive", "--weights", "0,10", "--seeds", "1..10"]);
  expect(rows).toMatchObject([
    { bot: "naive", weight: 0, games: 10, winRate: 1, low: expect.closeTo(0.7225, 3), high: 1 },
    { bot: "naive", weight: 10, games: 10, winRate: 0, low: 0, high: expect.closeTo(0.2775, 3) },
  ]);
});

test("the floors get harder, and care pays", () => {
  const rates = (depth, seeds) =>
    Object.fromEntries(
      jsonOf(["simulate", "--bot", "naive,careful", "--depth", depth, "--seeds", seeds]).rows.map((each) => [
        each.bot,
        each.winRate,
      ]),
    );
  expect(rates("1", "1..40").naive).toBeGreaterThanOrEqual(0.65);
  const { naive, careful } = rates("5", "1..6");
  expect(naive).toBeLessThanOrEqual(0.2);
  expect(careful).toBeGreaterThanOrEqual(0.35);
});

test("simulate varies the seed even on a level that has its own", () => {
  const floor = fileWith(dogstar(["level", "--seed", "7", "--depth", "3"]).stdout);
  const rates = jsonOf(["simulate", floor, "--bot", "naive,hoarder", "--seeds", "1..20"]).rows.map(
    ({ winRate }) => winRate,
  );
  expect(rates.some((rate) => rate > 0 && rate < 1)).toBe(true);
});

const rowsOf = (...args) => jsonOf(["simulate", "--jobs", "1", ...args]).rows;

test("whole runs are each won, or lost on one floor", () => {
  const [row] = rowsOf("--runs", "--bot", "naive", "--seeds", "1..6");
  expect(row).toMatchObject({ games: 6, wins: 0, unfinished: 0, lostOn: { length: 8 } });
  expect(row.lostOn.reduce((sum, lost) => sum + lost)).toBe(6);
  const [firstFloor] = rowsOf("--bot", "naive", "--seeds", "1..6");
  expect(firstFloor).toMatchObject({ wins: 6 - row.lostOn[0] });
  expect(firstFloor).not.toHaveProperty("lostOn");
});

test("a whole run goes on through its picks to the last stairs", () => {
  const args = ["--runs", "--depth", "7", "--bot", "casual", "--weight", "0", "--seeds", "1..1"];
  expect(rowsOf(...args)).toMatchObject([{ wins: 1, lostOn: [0, 0, 0, 0, 0, 0, 0, 0] }]);
});

test("the losses of whole runs are in the table and in the CSV", () => {
  const args = ["simulate", "--runs", "--bot", "naive", "--seeds", "1..2"];
  expect(dogstar(args).stdout).toMatch(/whole runs from floor 1[^]*Runs lost on each floor:\nbot +weight( +\d){8}\n/);
  expect(dogstar([...args, "--csv"]).stdout).toMatch(/^bot,.*,lostOn1,.*,lostOn8\r?\n/);
});

test("--tricks replaces the kit, and a bot uses what it is given", () => {
  const level = levelFile("alarm: on\ntricks: crates\nT...@........................>");
  const wins = (...kit) => rowsOf(level, "--bot", "careful", "--seeds", "1..1", ...kit)[0].wins;
  expect([wins(), wins("--tricks", "none"), wins("--tricks", "marbles")]).toEqual([1, 0, 1]);
});

test("--charms holds for every bot", () => {
  const level = levelFile("alarm: on\nT...@........................>");
  const wins = (...kit) => rowsOf(level, "--bot", "naive", "--seeds", "1..1", ...kit)[0].wins;
  expect([wins(), wins("--charms", "pantry")]).toEqual([0, 1]);
});

test.each([
  [["cat-maze", "--runs"], /--runs is for generated floors/],
  [["--tricks", "peper"], /pepper/],
  [["--charms", "whistle"], /whistle/],
])("simulate refuses %j", (args, message) => {
  expect(dogstar(["simulate", ...args])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
