import { expect, test } from "vitest";
import { BREEDS } from "../../src/game/content/breeds.js";
import { CHARMS } from "../../src/game/content/charms.js";
import { ALARM_TICKS } from "../../src/game/content/rules.js";
import { after, atWeight, gameOn, road, using, waiting } from "../support/scenes.js";

const charmed = (charm, map, start) => gameOn(`charms: ${charm}\n${map}`, start);

test("the riddle slows thinking", () => {
  const { search } = after(charmed("riddle", `alarm: on\nthink: 2\n@${road(9)}M${road(10)}>`), ".").dogs[0];
  expect(search.ticks).toBe(Math.floor((search.expanded - 10) / (2 * CHARMS.riddle.thinking)));
  expect(search.ticks).toBeGreaterThan(5);
});

test("scree makes a dog owe more for a mountain, by its present weight, and it does not know", () => {
  const { fromWeight, beats } = CHARMS.scree;
  const start = (map, weight) =>
    after(charmed("scree", `tricks: whistle\nalarm: on\nthink: 1000\n${map}`, atWeight(weight)), ".");
  expect([fromWeight - 0.5, fromWeight].map((weight) => start("@...^T>", weight).dogs[0].owed)).toEqual([2, 2 + beats]);
  expect(start("@...^T>", 5).dogs[0].search.mind.mountainCost).toBe(3);
  expect(using(start("@...^.T>", 1), "whistle", "n").dogs[0].owed).toBe(2 + beats);
});

test("the foothold shortens only a step onto a mountain from other ground", () => {
  const { ticks } = CHARMS.foothold;
  expect(["l", "ll"].map((keys) => after(charmed("foothold", "@^^.>"), keys).tick)).toEqual([ticks, ticks + 3]);
});

test("the muffler delays the alarm, and spaces out its rings", () => {
  const { first, every } = CHARMS.muffler;
  const games = waiting(after(charmed("muffler", "@$.>"), "l"), first + 2 * every);
  const ringing = (ring) => games.find(({ rings }) => rings === ring).tick;
  expect([1, 2, 3].map(ringing)).toEqual([first, first + every, first + 2 * every]);
});

test("under the lullaby, sleepers ignore the first rings, but not a cat that comes close", () => {
  const { rings } = CHARMS.lullaby;
  const games = waiting(charmed("lullaby", "alarm: on\n@.#t#T#>"), (rings + 1) * ALARM_TICKS);
  expect(games[0].dogs[1].state).toBe("hunting");
  expect(games.find(({ dogs }) => dogs[0].state !== "asleep").rings).toBe(rings + 1);
  expect(after(games[0], "l").dogs[0].state).not.toBe("asleep");
});

test.each([
  ["sight", "=", "T", BREEDS.terrier.sight],
  ["smell", "#", "H", BREEDS.hound.smell],
])("soot shortens %s", (_, between, dog, usual) => {
  const stateAt = (tiles) => after(charmed("soot", `@${between.repeat(tiles - 1)}${dog}#>`), ".").dogs[0].state;
  const range = usual - CHARMS.soot.shorter;
  expect([range, range + 1].map(stateAt)).toEqual(["hunting", "patrolling"]);
});

test("marrow makes meals longer, and bones lure from farther", () => {
  const { meal, lure } = CHARMS.marrow;
  expect(after(charmed("marrow", "bones: 1\n@T>"), ".").dogs[0]).toMatchObject({
    state: "eating",
    busyUntil: 1 + meal,
  });
  expect(after(charmed("marrow", "bones: 1\n@.....T>"), "tl").dogs[0]).toMatchObject({
    state: "eating",
    busyUntil: 1 + meal,
  });
  const { dogs } = after(charmed("marrow", `bones: 1\n@${road(4 + lure)}TT>`), "tl");
  expect(dogs.map(({ state }) => state)).toEqual(["lured", "patrolling"]);
});

test("the pantry tops up the bones that a level starts with", () => {
  expect([0, 3].map((bones) => charmed("pantry", `bones: ${bones}\n@>`).cat.bones)).toEqual([CHARMS.pantry.bones, 3]);
});
