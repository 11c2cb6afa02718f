import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dogstar, fileWith, jsonOf, levelFile } from "../support/program.js";

/** A shepherd that dreads the mountain goes the long way round. Any other comes over it, and bites. */
const SHORT_CUT = `bones: 1\nalarm: on\nthink: 1000\n@.^.S\n${".###.\n".repeat(15)}....>`;

test("in a what-if, a throw with no bone left becomes a wait, and the later moves keep their time", () => {
  const played = jsonOf(["play", levelFile(SHORT_CUT), "--mountain-cost", "100", "--keys", "......tjjj"]);
  const whatIf = (...args) => jsonOf(["replay", played.save, "--mountain-cost", "3", ...args]);
  expect(jsonOf(["replay", played.save, "--at", "6"]).cat.bones).toBe(1);
  expect(whatIf("--at", "6").cat.bones).toBe(0);
  expect(whatIf()).toMatchObject({ turn: 9, tick: 9, outcome: "playing", cat: { x: 0, y: 2, bones: 0 } });
});

test("a what-if counts as tuned, though the run was not", () => {
  const { save, tuned } = jsonOf(["play", levelFile(SHORT_CUT), "--keys", "."]);
  expect([tuned, jsonOf(["replay", save, "--weight", "7"]).tuned]).toEqual([false, true]);
});

test("--verify finds a turn that differs only in bones", () => {
  const { save } = jsonOf(["play", levelFile("@.%..>"), "--keys", "lll"]);
  const file = fileWith(readFileSync(save, "utf8").replace("@.%..>", "@....>"), "run.jsonl");
  expect(dogstar(["replay", file, "--verify"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Turn 2 "),
  });
});
