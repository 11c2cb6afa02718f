import { expect, test } from "vitest";
import { DIFFICULTIES, LONGEST_THOUGHT, THINK_RATE } from "../../src/game/content/rules.js";
import { thinkingLeft } from "../../src/game/state.js";
import { after, atWeight, gameOn, road, waiting } from "../support/scenes.js";

/** At weight 0 the mastiff looks as far east as the cat is west. */
const bothWays = (header, tiles = 12) => `alarm: on\n${header}\n@${road(tiles - 1)}M${road(tiles)}>`;
const thinker = (text, start) => after(gameOn(text, start), ".").dogs[0];
const wasteOf = ({ search }) => search.expanded - search.route.length;

test("a dog pays for the tiles that it looked at and did not use, and keeps the remainder", () => {
  const dog = thinker(bothWays(""));
  expect(wasteOf(dog)).toBeGreaterThanOrEqual(11);
  expect([dog.search.ticks, dog.debt]).toEqual([Math.floor(wasteOf(dog) / THINK_RATE), wasteOf(dog) % THINK_RATE]);
});

test("a long search that wastes nothing takes no time", () => {
  expect(thinker(`alarm: on\n@${road(200)}T>`)).toMatchObject({ search: { ticks: 0 }, at: { x: 200 } });
});

test("what is left of one search is added to the next", () => {
  const game = gameOn(bothWays("think: 100"));
  game.dogs[0].debt = 95;
  const [dog] = after(game, ".").dogs;
  expect([dog.search.ticks, dog.debt]).toEqual([1, wasteOf(dog) - 5]);
});

test("a dog stands for as long as it thinks, and a pause has a limit", () => {
  const games = waiting(gameOn(bothWays("think: 1", 40)), LONGEST_THOUGHT + 1);
  expect(games[0].dogs[0]).toMatchObject({ search: { ticks: LONGEST_THOUGHT }, debt: 0 });
  expect(games.findIndex(({ dogs }) => dogs[0].at.x < 40)).toBe(LONGEST_THOUGHT);
});

test.each(Object.entries(DIFFICULTIES))("%s scales a level's rate", (difficulty, { thinking }) => {
  const dog = thinker(bothWays("think: 4"), { difficulty });
  expect(dog.search.ticks).toBe(Math.floor(wasteOf(dog) / (4 * thinking)));
});

test("on a large map, the same search takes a dog less time", () => {
  const ticksWith = (field) => thinker(`${bothWays("", 60)}\n#\n${field}`).search.ticks;
  expect(ticksWith(`${road(200)}\n`.repeat(20))).toBeLessThan(ticksWith("#"));
});

test("patrols pay nothing", () => {
  const games = waiting(gameOn("think: 0.01\n@#.......\n##...M...\n##......>"), 20);
  expect(new Set(games.map(({ dogs }) => dogs[0].at.x)).size).toBeGreaterThan(1);
  for (const { dogs } of games) expect(dogs[0]).toMatchObject({ debt: 0, busyUntil: 0 });
});

test("a thinking dog does not bite until it has done, but stepping into it is a bite", () => {
  const beside = after(gameOn("bones: 1\nthink: 0.25\n@..S...>", atWeight(0)), ".ll");
  const left = thinkingLeft(beside, beside.dogs[0]);
  expect(left).toBeGreaterThan(2);
  expect(waiting(beside, left).map(({ cat }) => cat.bones)).toEqual([...Array(left - 1).fill(1), 0]);
  expect(after(beside, "l").cat).toMatchObject({ at: { x: 3 }, bones: 0 });
});
