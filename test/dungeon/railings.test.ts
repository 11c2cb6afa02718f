import { expect, test } from "vitest";
import { withRailings } from "../../src/dungeon/railings.js";
import { PLAIN, RAILING } from "../../src/game/content/terrain.js";
import { Random } from "../../src/game/random.js";
import { Terrain } from "../../src/game/terrain.js";

const field = (width, height) => Terrain.drawn(width, height, () => PLAIN);

function railingsOn(terrain, middles, isEmpty = () => true) {
  const { kinds, width } = withRailings(terrain, middles, isEmpty, new Random("railings"));
  return [...kinds.keys()].filter((i) => kinds[i] === RAILING).map((i) => ({ x: i % width, y: Math.floor(i / width) }));
}

test("a run is straight, and reaches three tiles each way", () => {
  const run = railingsOn(field(11, 11), [{ x: 5, y: 5 }]);
  const along = [2, 3, 4, 5, 6, 7, 8];
  expect([along.map((x) => ({ x, y: 5 })), along.map((y) => ({ x: 5, y }))]).toContainEqual(run);
});

test("there are three runs at most, and their middles are eight tiles apart", () => {
  const inRow = (...xs) => xs.map((x) => ({ x, y: 5 }));
  expect(railingsOn(field(60, 11), inRow(5, 15, 25, 35, 45)).length).toBe(21);
  expect(railingsOn(field(60, 11), inRow(5, 12)).length).toBe(7);
});

test("a run stops at a tile with something on it, and is not placed if the way round is then short", () => {
  const middle = [{ x: 5, y: 5 }];
  expect(railingsOn(field(11, 11), middle, ({ x, y }) => x < 8 && y < 8).length).toBe(6);
  expect(railingsOn(field(11, 11), middle, ({ x, y }) => x < 7 && y < 7)).toEqual([]);
});

test("no run closes a passage to the dogs", () => {
  expect(railingsOn(field(21, 3), [{ x: 10, y: 1 }], ({ x }) => x === 10)).toEqual([]);
});
