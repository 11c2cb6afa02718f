import { expect, test } from "vitest";
import { drawPack } from "../../src/dungeon/packs.js";
import { BREEDS, HUNTERS } from "../../src/game/content/breeds.js";
import { FLOOR_PLANS } from "../../src/game/content/rules.js";

const DEPTHS = [1, 2, 3, 4, 5, 6, 7, 8];
const packsOf = (depth) => Array.from({ length: 200 }, (_, seed) => drawPack(String(seed), depth));
const countOf = (pack, breed) => pack.filter((each) => each === breed).length;

test.each(DEPTHS)("a pack of floor %i spends its points, until no breed fits or it has ten dogs", (depth) => {
  for (const pack of packsOf(depth)) {
    const left = pack.reduce((sum, breed) => sum - (BREEDS[breed].points ?? 0), FLOOR_PLANS[depth - 1].points);
    expect(left).toBeGreaterThanOrEqual(0);
    expect(pack.length).toBeLessThanOrEqual(10);
    if (pack.length < 10) expect(left).toBeLessThan(BREEDS[pack.includes("mastiff") ? "terrier" : "mastiff"].points);
  }
});

test("each breed is met from its first floor on, and never before", () => {
  const met = DEPTHS.map((depth) => new Set(packsOf(depth).flat()));
  for (const breed of HUNTERS) {
    const first = breed === "sirius" ? 8 : BREEDS[breed].fromFloor;
    expect([breed, met.map((breeds) => breeds.has(breed))]).toEqual([breed, DEPTHS.map((depth) => depth >= first)]);
  }
});

test("a pack has one mastiff at most, which never leads it", () => {
  for (const pack of DEPTHS.flatMap(packsOf)) {
    expect(countOf(pack, "mastiff")).toBeLessThanOrEqual(1);
    expect(pack.find((breed) => breed !== "sirius")).not.toBe("mastiff");
  }
});

test("Sirius comes first on the last floor, and three of the lead breed follow", () => {
  for (const pack of packsOf(8)) {
    expect(countOf(pack, "sirius")).toBe(1);
    expect(pack.slice(0, 4)).toEqual(["sirius", pack[1], pack[1], pack[1]]);
  }
});

test("a seed always draws the same pack, and seeds differ", () => {
  expect(packsOf(6)).toEqual(packsOf(6));
  expect(new Set(packsOf(6).map(String)).size).toBeGreaterThan(150);
});
