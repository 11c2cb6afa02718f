import { expect, test } from "vitest";
import { after, gameOn, road, waiting } from "../support/scenes.js";

const hunt = (map) => `bones: 3\nalarm: on\nthink: 1000\n${map}`;

test.each([
  ["a queue forms", `T.T.T${road(20)}@>`, road(25)],
  ["fast dogs overtake slow ones", `@${road(20)}MTSHG>`, road(25)],
  ["a pack pushes past dogs that are eating", `>${road(12)}@...TTSSGG`, "...hh....hh....hh...."],
  ["the cat pushes through a pack", `@TSG${road(12)}>`, "lllllhhlll"],
  ["the cat pays a watchdog", `G${road(9)}@W${road(12)}>`, "lllll....."],
])("when %s, forty more dogs shut away elsewhere change nothing", (_, map, keys) => {
  const few = gameOn(hunt(map));
  const many = gameOn(hunt(`${map}\n#\n${"t#".repeat(40)}`));
  const story = (start) =>
    [...keys].map((_, turn) => {
      const { cat, outcome, dogs } = after(start, keys.slice(0, turn + 1));
      return { cat, outcome, dogs: dogs.slice(0, few.dogs.length).map(({ at, state }) => ({ at, state })) };
    });
  expect(story(many)).toEqual(story(few));
});

test("twenty dogs in a corridor never share a tile", () => {
  for (const { dogs } of waiting(gameOn(hunt(`@${road(30)}${"MTSHG".repeat(4)}>`)), 25))
    expect(new Set(dogs.map(({ at }) => at.x)).size).toBe(20);
});

test("a dog waits behind one as fast as itself, and does not push it back", () => {
  const leader = (dogs) => waiting(gameOn(hunt(`${dogs}${road(40)}@>`)), 12).map((game) => game.dogs.at(-1).at.x);
  expect(leader("T.T")).toEqual(leader("..T"));
});

test("a dog passes a slower one", () => {
  const [greyhound, terrier] = after(gameOn(hunt(`G...T${road(40)}@>`)), road(12)).dogs;
  expect(greyhound.at.x).toBeGreaterThan(terrier.at.x);
});

test("once a watchdog is paid, other dogs come through where it stood", () => {
  const game = gameOn(`bones: 1\nalarm: on\nthink: 1000\nS${road(9)}W@....>`);
  expect(after(game, road(30)).outcome).toBe("playing");
  expect(after(game, `hlll${road(30)}`).outcome).toBe("caught");
});

test("a hunter beside the cat is never swapped, so it ends its climb and bites", () => {
  const games = waiting(gameOn(hunt("@^T.G>")), 3);
  expect(games.map(({ dogs }) => dogs.map(({ at }) => at.x))).toEqual(Array(3).fill([1, 2]));
  expect(games.map(({ cat }) => cat.bones)).toEqual([3, 3, 3]);
  expect(after(games[2], ".").dogs[0].state).toBe("eating");
});
