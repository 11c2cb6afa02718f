import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dogstar, fileWith, jsonOf, levelFile, scratch } from "../support/program.js";

test("an escape outranks more bones, and more bones outrank fewer ticks", () => {
  const saves = scratch();
  const level = levelFile("%%@.>");
  for (const keys of [".", "hh", "..ll"]) jsonOf(["play", level, "--keys", keys], { saves });
  expect(jsonOf(["runs"], { saves }).runs).toMatchObject([
    { rank: 1, floorsCleared: 1, bones: 0, tick: 4 },
    { rank: 2, floorsCleared: 0, bones: 2, tick: 2 },
    { rank: 3, floorsCleared: 0, bones: 0, tick: 1 },
  ]);
});

test.each([
  ["keeps its bones", "@%%%>", 3],
  ["is given a bone if it has none", "@...>", 1],
])("on the floor below, the cat %s", (_, map, bones) => {
  // A drawn level, made the first floor of two.
  const text = readFileSync(jsonOf(["play", levelFile(map), "--keys", "llll"]).save, "utf8")
    .replace('"lastFloor":1', '"lastFloor":2')
    .replace('"outcome":"escaped"', '"outcome":"playing"');
  expect(jsonOf(["resume", fileWith(text, "run.jsonl")])).toMatchObject({ depth: 2, cat: { bones } });
});

test("--json leaves out a watchdog that has been paid", () => {
  expect(jsonOf(["play", levelFile("bones: 1\n@W.W>"), "--keys", "l"]).dogs).toMatchObject([{ id: 1 }]);
});

test("in a replay, the bite that ends the run counts as the next bite", () => {
  const { save } = jsonOf(["play", levelFile("@...W>"), "--keys", "llll"]);
  const frame = (...args) => dogstar(["replay", save, ...args]).stdout;
  expect(frame("--keys", "b")).toBe(frame("--keys", "llll"));
});

test("a far dog is drawn only while it hunts", () => {
  const frame = (alarm) =>
    dogstar(["play", levelFile(`alarm: ${alarm}\nthink: 1000\n@${".".repeat(20)}T>`), "--keys", "."]).stdout;
  expect(frame("on")).toMatch(/@\S+T\S*>/);
  expect(frame("off")).not.toMatch(/@\S+T\S*>/);
});
