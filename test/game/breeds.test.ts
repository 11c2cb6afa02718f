import { describe, expect, test } from "vitest";
import { refusal } from "../../src/game/commands.js";
import { BREEDS } from "../../src/game/content/breeds.js";
import { TRICKS } from "../../src/game/content/tricks.js";
import { after, gameOn, road, using, waiting } from "../support/scenes.js";

const hunt = (map) => gameOn(`alarm: on\nthink: 1000\n${map}`);

describe("the beagle", () => {
  test("gives up early, walks to the nearest tile that it expanded, and searches again with no news", () => {
    const { limit } = BREEDS.beagle;
    const game = gameOn(`charms: muffler\nthink: 1000\n@$${road(40)}B#>`);
    const games = waiting(after(game, "l"), 22).filter(({ dogs }) => dogs[0].search);
    const searches = [...new Set(games.map(({ dogs }) => dogs[0].search))];
    expect(searches[0]).toMatchObject({ expanded: limit, route: "w".repeat(limit - 1) });
    expect(searches[1].from.x).toBe(searches[0].from.x - (limit - 1));
    expect(games.at(-1).rings).toBe(1);
  });

  test("is trapped by a dead end that a shepherd walks out of", () => {
    const pocket = (dog) => `@#${dog}${road(14)}\n.${"#".repeat(15)}.\n${road(16)}>`;
    expect(["B", "S"].map((dog) => after(hunt(pocket(dog)), road(60)).outcome)).toEqual(["playing", "caught"]);
  });
});

describe("the dachshund", () => {
  test("takes railings for plains", () => {
    const run = (ground) => waiting(hunt(`@${ground.repeat(9)}D>`), 5).map(({ dogs }) => dogs[0].at.x);
    expect(run("=")).toEqual(run("."));
  });

  test("pays 5 for a mountain, and knows it", () => {
    expect(after(hunt("@..^D>"), ".").dogs[0]).toMatchObject({ owed: 4, search: { mind: { mountainCost: 5 } } });
  });
});

describe("the bloodhound", () => {
  /** The cat has walked east from beside a bloodhound that now begins to hunt. */
  function trailed(steps, tricks = "none") {
    const game = after(gameOn(`tricks: ${tricks}\nthink: 1000\n.@${road(steps)}>\n#\n#\n#o`), "l".repeat(steps));
    Object.assign(game.dogs[0], { at: { x: 0, y: 0 }, state: "hunting", target: game.cat.at, news: true });
    return game;
  }

  test("follows a fresh trail with no search, and searches if it is stale", () => {
    const { tracks } = BREEDS.bloodhound;
    expect(after(trailed(tracks - 1), "....").dogs[0]).toMatchObject({ at: { x: 5 }, search: null });
    expect(after(trailed(tracks), ".").dogs[0].search).not.toBeNull();
  });

  test("goes the way the cat went, though another is cheaper, and cuts a loop short", () => {
    const game = after(gameOn(".@^^...>\n#......\n#\n#\n#o"), "jkllll");
    Object.assign(game.dogs[0], { at: { x: 0, y: 0 }, state: "hunting", target: game.cat.at, news: true });
    expect(waiting(game, 6).map(({ dogs }) => dogs[0].at.y)).toEqual(Array(6).fill(0));
    expect(after(game, "......").dogs[0].at.x).toBeGreaterThan(2);
  });

  test.each([
    ["whistle", "s"],
    ["mouse", "e"],
  ])("searches under the %s", (trick, aim) => {
    expect(using(trailed(6, trick), trick, aim).dogs[0].search).not.toBeNull();
  });
});

describe("Sirius", () => {
  /** Any other dog would think for long here. */
  const chase = (tricks, gap) =>
    after(gameOn(`tricks: ${tricks}\nalarm: on\nthink: 0.5\n.@^^^${road(gap)}X${road(9)}>`), ".");

  test("searches at no cost", () => {
    const [{ search, debt }] = chase("none", 5).dogs;
    expect(search.expanded).toBeGreaterThan(search.route.length + 1);
    expect([search.ticks, debt]).toEqual([0, 0]);
  });

  test.each([
    ["pepper", null],
    ["marbles", null],
    ["crates", "w"],
  ])("drops his route and thinks when %s are laid, however far off", (trick, aim) => {
    const game = chase(trick, 30);
    const laid = using(game, trick, aim);
    expect(laid.dogs[0].route).toBe("");
    const moved = [laid, ...waiting(laid, 30)].findIndex(({ dogs }) => dogs[0].at.x !== game.dogs[0].at.x);
    expect(moved).toBe(BREEDS.sirius.relearns);
  });

  test("takes no notice of them in his sleep", () => {
    expect(using(gameOn("tricks: pepper\n@....x>"), "pepper").dogs[0]).toMatchObject({ state: "asleep", busyUntil: 0 });
  });

  test("heeds the low note, but not the high one", () => {
    const game = chase("whistle", 5);
    const { search } = using(game, "whistle", "s").dogs[0];
    expect(search.mind.weight).toBe(TRICKS.whistle.low.weight);
    expect(search.ticks).toBeGreaterThan(0);
    expect(refusal(game, ["trick", "whistle", "n"])).toMatch("No hunting dog");
  });
});

test("a bloodhound goes round a railing that the trail crosses", () => {
  const crossed = after(gameOn("alarm: on\nO..@=....>\n....=.....\n....=.....\n.........."), "lll");
  expect(waiting(crossed, 25).at(-1).outcome).toBe("caught");
});
