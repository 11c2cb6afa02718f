import { expect, test } from "vitest";
import { BOTS, playOut } from "../../src/bots/bots.js";
import { startGame } from "../../src/game/state.js";
import { shippedLevels } from "../../src/maps/level-loader.js";
import { requestForShipped } from "../../src/runs/requests.js";
import { dogstar, jsonOf, levelFile } from "../support/program.js";
import { gameOn } from "../support/scenes.js";

const start = (name) => startGame(requestForShipped(name).only.level);

test.each(shippedLevels())("the keys that solve finds win %s", (name) => {
  const { keys } = jsonOf(["solve", name]);
  const { outcome, tuned } = jsonOf(["play", name, "--keys", keys]);
  expect({ outcome, tuned }).toEqual({ outcome: "escaped", tuned: name === "lesson-8-tuning" });
});

test.each([
  ["lesson-10-whistle", "ej"],
  ["lesson-11-pepper", "ee"],
  ["lesson-12-marbles", "ee"],
])("solve needs the trick to win %s", (name, trick) => {
  expect(jsonOf(["solve", name]).keys).toContain(trick);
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
