import { expect, test } from "vitest";
import { BOTS, playOut } from "../../src/bots/bots.js";
import { startGame } from "../../src/game/state.js";
import { shippedLevels } from "../../src/maps/level-loader.js";
import { requestForShipped } from "../../src/runs/requests.js";
import { dogstar, jsonOf, levelFile } from "../support/program.js";
import { gameOn } from "../support/scenes.js";

const start = (name) => startGame(requestForShipped(name).only.level);

test("at least eight levels are shipped", () => {
  expect(shippedLevels().length).toBeGreaterThanOrEqual(8);
});

test.each(shippedLevels())("the keys that solve finds win %s", (name) => {
  const { keys } = jsonOf(["solve", name]);
  const { outcome, tuned } = jsonOf(["play", name, "--keys", keys]);
  expect({ outcome, tuned }).toEqual({ outcome: "escaped", tuned: name === "lesson-8-tuning" });
  expect(start(name).level.header.hint).toMatch(/\w/);
});

test.each([
  "lesson-3-terrier",
  "lesson-4-mastiff",
  "lesson-5-shepherd",
  "lesson-6-greyhound",
  "lesson-7-throwing",
  "lesson-8-tuning",
])("%s is lost by walking straight through", (name) => {
  expect(playOut(start(name), BOTS.naive).outcome).toBe("caught");
});

test("the Cat Maze is lost by going for the loot, and by always fetching the nearest bone", () => {
  expect([BOTS.naive, BOTS.hoarder].map((bot) => playOut(start("cat-maze"), bot).outcome)).toEqual([
    "caught",
    "caught",
  ]);
});

test.each([
  ["@#>", "No winning line exists"],
  ["@.%W.W>", "No winning line exists"],
  ["alarm: on\n@..S..>", "Gave up"],
])("solve tells a proof from giving up: %j", (map, verdict) => {
  expect(dogstar(["solve", levelFile(map)])).toMatchObject({ status: 1, stdout: expect.stringContaining(verdict) });
});

test("the hoarder does not wait for a bone that it is standing on", () => {
  expect(playOut(gameOn("bones: 3\n@%.......$>\n#T#########"), BOTS.hoarder).outcome).toBe("escaped");
});
