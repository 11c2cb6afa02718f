import { once } from "node:events";
import { join } from "node:path";
import { MessageChannel, Worker } from "node:worker_threads";
import { expect, test } from "vitest";
import { PROOF, solve } from "../../src/bots/solver.js";
import { hasQuietWay, isCheapestWalkNoticed } from "../../src/bots/stealth.js";
import { generateFloor, readyToPlay } from "../../src/dungeon/floors.js";
import { drawPack } from "../../src/dungeon/packs.js";
import { play } from "../../src/game/commands.js";
import { distance, keyOf } from "../../src/game/compass.js";
import { FLOOR_PLANS, RULES_VERSION } from "../../src/game/content/rules.js";
import { MOUNTAIN, PLAIN, RAILING } from "../../src/game/content/terrain.js";
import { plannerFor } from "../../src/game/planner.js";
import { startGame } from "../../src/game/state.js";
import { Terrain } from "../../src/game/terrain.js";
import { largestRegion } from "../../src/maps/largest-region.js";
import { formatLevel, parseLevel } from "../../src/maps/level-file.js";
import { dogstar, fileWith, jsonOf, ROOT } from "../support/program.js";

const DEPTHS = [1, 2, 3, 4, 5, 6, 7, 8];
const floors = new Map();
const floorAt = (depth) => floors.get(depth) ?? floors.set(depth, generateFloor("rules", depth)).get(depth);
const within = (low, high) => expect.toSatisfy((value) => value >= low && value <= high);

/** The ticks of the cat's cheapest walk, as they were before the railings went up. */
function walksOn({ width, height, kinds }) {
  const plain = kinds.map((kind) => (kind === RAILING ? PLAIN : kind));
  const finder = plannerFor(new Terrain(width, height, plain)).finderFor("cat");
  return (from, to) => finder.find(from, to).cost;
}

test.each(DEPTHS)("floor %i is laid out by the rules", (depth) => {
  const { terrain, cat, loot, stairs, fish, bones, dogs } = floorAt(depth);
  const ticks = walksOn(terrain);
  expect([terrain.width, terrain.height]).toEqual([56, 20]);
  expect([ticks(cat, loot), ticks(loot, stairs), ticks(cat, stairs)]).toEqual([
    within(30, 45),
    within(35, 50),
    within(20, 999),
  ]);
  expect(bones.length).toBe(FLOOR_PLANS[depth - 1].bones);
  const pieces = [cat, loot, stairs, fish, ...bones, ...dogs.map(({ at }) => at)];
  expect(new Set(pieces.map((tile) => terrain.at(tile)))).toEqual(new Set([PLAIN]));
  expect(new Set(pieces.map(keyOf)).size).toBe(pieces.length);
});

test.each(DEPTHS)("the dogs of floor %i are those drawn, at their posts, and every second one sleeps", (depth) => {
  const { cat, loot, stairs, dogs } = floorAt(depth);
  const pack = drawPack("rules", depth).slice(0, dogs.length);
  expect(dogs.map(({ breed, asleep }) => [breed, asleep]).sort()).toEqual(
    pack.map((breed, i) => [breed, i % 2 === 1 || breed === "sirius"]).sort(),
  );
  for (const { breed, at } of dogs) {
    expect(distance(at, cat)).toBeGreaterThanOrEqual(12);
    if (breed === "sirius") expect(distance(at, loot)).toEqual(within(8, 14));
    if (breed === "mastiff" && pack[1] !== "mastiff") expect(distance(at, stairs)).toBeLessThanOrEqual(5);
  }
});

test.each(DEPTHS)("the fish of floor %i is out of the way, beside the second dog, which sleeps", (depth) => {
  const { terrain, cat, loot, stairs, fish, dogs } = floorAt(depth);
  const ticks = walksOn(terrain);
  const detour = (from, to) => ticks(from, fish) + ticks(fish, to) - ticks(from, to);
  expect(Math.min(detour(cat, loot), detour(loot, stairs))).toEqual(within(10, 20));
  expect(distance(fish, cat)).toBeGreaterThanOrEqual(14);
  expect(dogs.filter(({ at }) => distance(at, fish) <= 2)).toContainEqual(
    expect.objectContaining({ breed: drawPack("rules", depth)[1], asleep: true }),
  );
});

test("floors have up to three runs of railing, which cut no dog off", () => {
  const counts = DEPTHS.map((depth) => {
    const { terrain } = floorAt(depth);
    const railings = terrain.kinds.filter((kind) => kind === RAILING).length;
    expect(largestRegion(terrain).size).toBe(terrain.openTiles - railings);
    return railings;
  });
  expect(counts).toEqual(DEPTHS.map(() => within(3, 21)));
});

test("from floor 2, the cheapest walk is noticed and there is a quiet way, on at least three floors of four", () => {
  const games = DEPTHS.slice(1).map((depth) => startGame(floorAt(depth)));
  const withChoice = games.filter((game) => isCheapestWalkNoticed(game) && hasQuietWay(game));
  expect(withChoice.length).toBeGreaterThanOrEqual(0.75 * games.length);
});

test.each(["a", "b", "c"])("the eighth floor of seed %s can be won with one bone and no tricks", (seed) => {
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
  const catalogue = [
    ["1", 1],
    ["1", 2],
    ["1", 3],
    ["7", 5],
    ["dogstar", 8],
  ].map(([seed, depth]) => formatLevel(generateFloor(seed, depth)));
  await expect(catalogue.join("\n")).toMatchFileSnapshot(`catalogue-rules-${RULES_VERSION}.txt`);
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
  expect(fill(`${".".repeat(12)}\n`.repeat(8), "a").dogs.length).toBe(drawPack("a", 2).length);
  expect(() => fill("..", "a")).toThrow("no room");
});
