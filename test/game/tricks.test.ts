import { describe, expect, test } from "vitest";
import { refusal } from "../../src/game/commands.js";
import { TRICK_NAMES, TRICKS } from "../../src/game/content/tricks.js";
import { tilesUnder } from "../../src/game/ground.js";
import { presentMind } from "../../src/game/routes.js";
import { chargesLeft, isAfterMouse } from "../../src/game/state.js";
import { aimsOf } from "../../src/game/tricks.js";
import { after, atWeight, gameOn, road, using, waiting } from "../support/scenes.js";

const scene = (trick, map, start) => gameOn(`tricks: ${trick}\nthink: 1000\n${map}`, start);
/** One tick in, with every dog hunting. */
const hunt = (trick, map, start) => after(scene(trick, `alarm: on\n${map}`, start), ".");
const why = (game, trick, aim = null) => refusal(game, ["trick", trick, aim]);
/** For how many ticks something holds after a trick, counting the trick's own. */
const lasting = (game, holds) => [game, ...waiting(game, 30)].findIndex((each) => !holds(each));

test.each(TRICK_NAMES)("the %s takes a tick and a charge, and is refused with none left", (trick) => {
  const game = hunt(`${trick}, ${trick}`, `@#T>\n${".\n".repeat(8)}`);
  const aim = aimsOf(trick).includes("s") ? "s" : null;
  const once = using(game, trick, aim);
  expect([once.tick, chargesLeft(once, trick)]).toEqual([2, 1]);
  expect(why(using(once, trick, aim), trick, aim)).toMatch(`no ${trick} left`);
  expect(why(gameOn("@...>"), trick, aim)).toMatch(`no ${trick} left`);
  expect(why(game, trick, aim ? null : "s")).toMatch("cannot be aimed");
});

describe("the whistle", () => {
  const { range, low, high } = TRICKS.whistle;

  test("is heard only by hunting dogs in range, and is refused if there are none", () => {
    const game = hunt("whistle", `@${"#".repeat(range - 1)}T#T#>`);
    expect(using(game, "whistle", "s").dogs.map(({ whistled }) => whistled !== null)).toEqual([true, false]);
    expect(why(hunt("whistle", `@${"#".repeat(range)}T#>`), "whistle", "s")).toMatch("No hunting dog");
    expect(why(scene("whistle", "@#T>"), "whistle", "n")).toMatch("No hunting dog");
  });

  test.each([
    ["low", "s", { weight: low.weight, mountainCost: 3 }, low.ticks],
    ["high", "n", { weight: high.weight, mountainCost: 1 }, high.ticks],
  ])("the %s note makes a dog search again with another mind, for a time", (_, note, mind, ticks) => {
    expect(using(hunt("whistle", `@${road(8)}S>`), "whistle", note).dogs[0].search.mind).toEqual(mind);
    const whistled = using(hunt("whistle", "@#S>"), "whistle", note);
    expect(lasting(whistled, (game) => presentMind(game, game.dogs[0]).weight === mind.weight)).toBe(ticks);
  });

  test("tells a dog where the cat is, and does not shorten its pause", () => {
    const thinking = after(gameOn("tricks: whistle\nalarm: on\nthink: 0.1\n.@.^..M......>"), ".h");
    const [dog] = using(thinking, "whistle", "n").dogs;
    expect(thinking.dogs[0].target.x).toBe(1);
    expect(dog).toMatchObject({ target: { x: 0 }, route: "", busyUntil: thinking.dogs[0].busyUntil, at: { x: 6 } });
  });
});

describe("pepper", () => {
  test("makes a careful dog drop a route through it, and go round", () => {
    const map = `${road(9)}@${road(9)}S>\n${`${road(21)}\n`.repeat(4)}`;
    const peppered = using(hunt("pepper", map), "pepper");
    const later = after(peppered, "hhhh");
    expect(peppered.dogs[0].search.ground).toBe(peppered.ground);
    later.dogs[0] = { ...later.dogs[0], route: "", news: true, target: later.cat.at };
    expect(after(later, ".").dogs[0].search.route.replace(/[^s]/g, "")).not.toBe("");
  });

  test("leaves alone a route that does not enter it", () => {
    const game = after(hunt("pepper", `${road(5)}@^${road(30)}S>`), "hhh");
    expect(using(game, "pepper").dogs[0].search).toBe(game.dogs[0].search);
  });

  test("costs nobody any time", () => {
    const game = hunt("pepper", `@${road(8)}S>`);
    expect(after(using(game, "pepper"), road(10)).tick).toBe(after(game, road(11)).tick);
    expect(after(using(scene("pepper", "@...>"), "pepper"), "ll").tick).toBe(3);
  });
});

describe("marbles", () => {
  const owedOnEntering = (tile, weight) => {
    const spilt = using(hunt("marbles", `@.${tile}....T>`, atWeight(weight)), "marbles");
    // A terrier has one beat in each of these ticks, so what it owes is seen before it pays.
    return waiting(spilt, 4).find(({ dogs }) => dogs[0].at.x <= 2).dogs[0].owed;
  };

  test.each([
    [".", 1.5, 1],
    [".", 5, 5],
    [".", 50, TRICKS.marbles.mostBeats],
    ["^", 1, 2],
    ["^", 5, 5],
  ])("entering %s at weight %d owes %i beats", (tile, weight, beats) => {
    expect(owedOnEntering(tile, weight)).toBe(beats);
  });

  test("are unknown to dogs, and do not slow the cat", () => {
    const game = hunt("marbles", `@${road(20)}S>`);
    const spilt = using(game, "marbles");
    expect(spilt.dogs).toEqual(after(game, ".").dogs);
    expect(after(spilt, "ll").tick).toBe(spilt.tick + 2);
  });
});

test.each([
  ["pepper", null, 13],
  ["marbles", null, 13],
  ["crates", "e", 5],
])("%s cover their tiles for their time", (trick, aim, tiles) => {
  const laid = using(scene(trick, ".....\n.....\n..@..\n.....\n....>"), trick, aim);
  expect(tilesUnder(laid.ground, trick)).toHaveLength(tiles);
  expect(lasting(laid, ({ ground }) => ground.patches.length > 0)).toBe(TRICKS[trick].ticks);
});

describe("crates", () => {
  test("lie crosswise, and leave out walls, dogs, the loot and the stairs", () => {
    const { ground } = using(scene("crates", ".#\n.W\n@.\n.$\n.>"), "crates", "e");
    expect(tilesUnder(ground, "crates")).toEqual([{ x: 1, y: 2 }]);
  });

  test.each(["@#>", "@t>", "@$>", "@>"])("are refused on %s", (map) => {
    expect(why(scene("crates", map), "crates", "e")).toMatch("no room");
  });

  test.each(["T", "D"])("stop the cat and %s until they go, but not sight or bones", (dog) => {
    const walled = using(hunt("crates", `bones: 1\n@.....${dog}>`), "crates", "e");
    const later = after(walled, road(TRICKS.crates.ticks - 1));
    expect(refusal(later, ["step", "e"])).toMatch("A crate");
    expect(later).toMatchObject({ cat: { bones: 1 }, dogs: [{ at: { x: 2 }, watching: true }] });
    expect(after(later, "..").cat.bones).toBe(0);
    expect(after(walled, "tl").dogs[0].target.x).toBe(5);
  });

  test("a route to a crate stops one short", () => {
    const walled = using(scene("crates", "bones: 1\n@.#\n..#\n..#\n...\n.T>"), "crates", "e");
    expect(after(walled, "tl").dogs[0].search).toMatchObject({
      from: { x: 0, y: 4 },
      goal: { x: 1, y: 0 },
      route: "nnnn",
    });
  });
});

describe("pounce", () => {
  test.each([
    ["@....>", 3, 1],
    ["@^W..>", 3, 1],
    ["@..#>", 2, 1],
    ["@..W>", 2, 1],
    ["@..^>", 3, 3],
    ["@..=>", 3, 2],
  ])("on %s lands at %i in %i ticks", (map, x, tick) => {
    expect(using(scene("pounce", map), "pounce", "e")).toMatchObject({ tick, cat: { at: { x } } });
  });

  test.each(["@#..>", "@.#.>", "@.WW>"])("is refused on %s", (map) => {
    expect(why(scene("pounce", map), "pounce", "e")).toMatch("nowhere to land");
  });

  test("takes only what it lands on", () => {
    expect(using(scene("pounce", "@%.$>"), "pounce", "e").cat).toMatchObject({ bones: 0, loot: true });
    expect(using(scene("pounce", "@..>"), "pounce", "e").outcome).toBe("escaped");
  });
});

describe("the mouse", () => {
  const SHAFT = "\n.\n.\n.";

  test("runs a tile a tick until a wall, and is the only news for its time", () => {
    const fooled = using(hunt("mouse", `@#C#>${SHAFT}`), "mouse", "s");
    const games = [fooled, ...waiting(fooled, TRICKS.mouse.ticks - 1)];
    expect(games.map(({ mouse }) => mouse.at.y)).toEqual(games.map((_, i) => Math.min(i + 1, 3)));
    for (const { dogs, mouse } of games)
      expect(dogs[0]).toMatchObject({ state: "hunting", target: mouse.at, search: { goal: mouse.at } });
    expect(lasting(fooled, (game) => game.mouse || isAfterMouse(game, game.dogs[0]))).toBe(TRICKS.mouse.ticks);
  });

  test("fools only hunters in range", () => {
    const fooled = using(hunt("mouse", `@${"#".repeat(TRICKS.mouse.range - 1)}T#T#>${SHAFT}`), "mouse", "s");
    expect(fooled.dogs.map((dog) => isAfterMouse(fooled, dog))).toEqual([true, false]);
  });

  test("a dog that is after it still bites", () => {
    expect(after(using(hunt("mouse", `@...T>${SHAFT}`), "mouse", "s"), "...").outcome).toBe("caught");
  });

  test("a whistle or a bone ends its hold", () => {
    const fooled = using(hunt("mouse, whistle", `bones: 1\n@#T#>${SHAFT}`), "mouse", "s");
    for (const game of [using(fooled, "whistle", "s"), after(fooled, "tj")])
      expect(isAfterMouse(game, game.dogs[0])).toBe(false);
  });
});

describe("the box", () => {
  test.each([
    ["sight", "@=T#>", "patrolling"],
    ["smell", "@#H#>", "patrolling"],
    ["waking", "@#t#>", "asleep"],
  ])("hides the cat from %s for its time", (_, map, state) => {
    expect(lasting(using(scene("box", map), "box"), ({ dogs }) => dogs[0].state === state)).toBe(TRICKS.box.ticks);
  });

  test("the cat may move in it, and the alarm tells nothing", () => {
    expect(after(using(scene("box", "@$.#t#T#>"), "box"), "ll")).toMatchObject({
      rings: 1,
      cat: { at: { x: 2 } },
      dogs: [{ state: "asleep" }, { state: "patrolling" }],
    });
  });

  test("a hunter next to it still bites", () => {
    expect(using(hunt("box", "@.T>"), "box").outcome).toBe("caught");
  });
});
