import { once } from "node:events";
import { join } from "node:path";
import { MessageChannel, Worker } from "node:worker_threads";
import { expect, test } from "vitest";
import { PROOF, solve } from "../../src/bots/solver.js";
import { generateFloor, readyToPlay } from "../../src/dungeon/floors.js";
import { play } from "../../src/game/commands.js";
import { distance } from "../../src/game/compass.js";
import { RULES_VERSION } from "../../src/game/content/rules.js";
import { MOUNTAIN } from "../../src/game/content/terrain.js";
import { plannerFor } from "../../src/game/planner.js";
import { startGame } from "../../src/game/state.js";
import { largestRegion } from "../../src/maps/largest-region.js";
import { formatLevel, parseLevel } from "../../src/maps/level-file.js";
import { dogstar, fileWith, jsonOf, ROOT } from "../support/program.js";

const PACK = ["terrier", "shepherd", "hound", "mastiff", "collie", "greyhound", "shepherd", "greyhound"];

test.each([1, 2, 3, 4, 5, 6, 7, 8])("floor %i is laid out by the rules", (depth) => {
  const { terrain, cat, loot, stairs, bones, dogs } = generateFloor("rules", depth);
  const finder = plannerFor(terrain).finderFor("cat");
  const ticks = (from, to) => finder.find(from, to).cost;
  const within = (low, high) => expect.toSatisfy((value) => value >= low && value <= high);

  expect([terrain.width, terrain.height, largestRegion(terrain).size]).toEqual([56, 20, terrain.openTiles]);
  expect([ticks(cat, loot), ticks(loot, stairs), ticks(cat, stairs)]).toEqual([
    within(35, 55),
    within(35, 50),
    within(20, 999),
  ]);
  expect(bones.length).toBe(depth <= 4 ? 2 : 3);
  expect(dogs.map(({ breed }) => breed).sort()).toEqual(PACK.slice(0, depth).sort());
  expect(dogs.filter(({ asleep }) => asleep).length).toBe(depth >> 1);
  expect(dogs.map(({ at }) => distance(at, cat))).toEqual(dogs.map(() => within(12, 99)));
  expect(dogs.filter(({ breed, at }) => breed === "mastiff" && distance(at, stairs) <= 5).length).toBe(
    depth >= 4 ? 1 : 0,
  );
  expect(new Set([cat, loot, stairs, ...bones, ...dogs.map(({ at }) => at)].map((tile) => terrain.at(tile)))).toEqual(
    new Set([1]),
  );
});

test.each(["a", "b", "c"])("the eighth floor of seed %s can be won with one bone", (seed) => {
  const game = startGame(generateFloor(seed, 8));
  const { commands } = solve(game, PROOF);
  expect(game.cat.bones).toBe(1);
  expect(commands.reduce((now, command) => play(now, command).game, game).outcome).toBe("escaped");
});

test("three floors in a row are of three kinds", () => {
  expect([1, 2, 3].map((depth) => generateFloor("kinds", depth).header.kind).sort()).toEqual([
    "caves",
    "halls",
    "valley",
  ]);
});

// A catalogue is never rewritten: if floors are meant to move, raise RULES_VERSION, and replace the file by a new one.
test("the catalogue of floors has not moved", async () => {
  const floors = [
    ["1", 1],
    ["1", 2],
    ["1", 3],
    ["7", 5],
    ["dogstar", 8],
  ].map(([seed, depth]) => formatLevel(generateFloor(seed, depth)));
  await expect(floors.join("\n")).toMatchFileSnapshot(`catalogue-rules-${RULES_VERSION}.txt`);
});

test("a floor proved on another thread is the same floor", async () => {
  const worker = new Worker(join(ROOT, "dist/dungeon/supply-worker.js"));
  const { port1: delivery, port2: reply } = new MessageChannel();
  worker.postMessage({ seed: "ahead", depth: 2, reply }, [reply]);
  expect(await once(delivery, "message")).toEqual([formatLevel(generateFloor("ahead", 2))]);
  await worker.terminate();
});

test("a seed's case and outer spaces do not matter", () => {
  expect(dogstar(["level", "--seed", "  Café "]).stdout).toBe(dogstar(["level", "--seed", "cafe\u0301"]).stdout);
});

test("a printed floor plays exactly like the floor", () => {
  const floor = ["--seed", "7", "--depth", "4"];
  const keys = ["--keys", "hjkl....hhjj....llkk...."];
  const { cat, dogs, tick } = jsonOf(["play", ...floor, ...keys]);
  expect(jsonOf(["play", fileWith(dogstar(["level", ...floor]).stdout), ...keys])).toMatchObject({ cat, dogs, tick });
});

test("bare terrain is filled from the seed, with mountains where it has none", () => {
  const fill = (text, seed) => readyToPlay(parseLevel(text, "bare"), "bare", seed, 2);
  const field = `${".".repeat(60)}\n`.repeat(30);
  expect(fill(field, "a").terrain.kinds).toContain(MOUNTAIN);
  expect(fill(field, "a")).toEqual(fill(field, "a"));
  expect(fill(field, "a").cat).not.toEqual(fill(field, "b").cat);
  expect(fill(`${".".repeat(12)}\n`.repeat(8), "a").dogs.length).toBe(2);
  expect(() => fill("..", "a")).toThrow("no room");
});
