import { expect, test } from "vitest";
import { generateFloor } from "../../src/dungeon/floors.js";
import { play } from "../../src/game/commands.js";
import { around, keyOf } from "../../src/game/compass.js";
import { inSight } from "../../src/game/sight.js";
import { after, atWeight, gameOn, mapOf, waiting } from "../support/scenes.js";

const corridor = (dog) => `alarm: on\nthink: 1000\n@${".".repeat(30)}${dog}>`;
const states = (game) => game.dogs.map((dog) => dog.state);

const RIDGE = `
  alarm: on
  think: 1
  @..^^^^^..T>
  ............`;

test("at its own weight a terrier goes over a ridge; at weight 1 it thinks longer and goes round", () => {
  const [hasty, careful] = [gameOn(RIDGE), gameOn(RIDGE, atWeight(1))].map((game) => after(game, ".").dogs[0].search);
  expect(hasty.route).toBe("wwwwwwwwww");
  expect(careful.route).toMatch(/^w*sw{6,}nw*$/);
  expect(careful.ticks).toBeGreaterThan(hasty.ticks);
});

test.each([
  ["T", 10],
  ["S", 12],
  ["G", 16],
])("in eight ticks %s runs %i tiles", (dog, tiles) => {
  expect(after(gameOn(corridor(dog)), "........").dogs[0].at.x).toBe(31 - tiles);
});

test("whatever a dog believes, it pays the true cost", () => {
  expect(mapOf(after(gameOn("alarm: on\nthink: 1000\n@.....^^G>"), "...."))).toBe("@...G.^^.>");
});

test("tuning takes no time, and holds from the next search", () => {
  const running = after(gameOn(RIDGE), ".");
  const tuned = play(running, ["tune", atWeight(1).tuning]).game;
  expect([tuned.tick, tuned.dogs]).toEqual([running.tick, running.dogs]);
  expect(after(play(gameOn(RIDGE), ["tune", atWeight(1).tuning]).game, ".").dogs[0].search.mind.weight).toBe(1);
});

test("a dog beside the cat bites with no search, eats for 20 ticks, and then catches a cat with no bone", () => {
  const games = waiting(gameOn("bones: 1\nthink: 0.01\n@M>"), 25);
  expect(games[0]).toMatchObject({ cat: { bones: 0 }, dogs: [{ state: "eating" }] });
  expect(games.map((game) => game.dogs[0].state).lastIndexOf("eating")).toBe(19);
  expect(games.at(-1)).toMatchObject({ outcome: "caught", tick: 22 });
});

test("a sleeper wakes when the cat is within 2, and loses a beat", () => {
  const game = gameOn("think: 1000\n@...t>");
  expect(mapOf(after(game, "l"))).toBe(".@..t>");
  expect(mapOf(after(game, "ll"))).toBe("..@.T>");
  expect(states(after(game, "ll"))).toEqual(["hunting"]);
});

test("a mountain hides the cat from sight, but not from a hound's nose", () => {
  expect(["@...T>", "@.^.T>", "@.#.....H>"].map((map) => states(after(gameOn(map), "."))[0])).toEqual([
    "hunting",
    "patrolling",
    "hunting",
  ]);
});

test("a bark tells the awake dogs within 10", () => {
  expect(states(after(gameOn("@.....T#m.......MM.>"), "."))).toEqual(["hunting", "asleep", "hunting", "patrolling"]);
});

test("the theft wakes every dog on the next tick, and the alarm rings again every 8", () => {
  const robbed = after(gameOn(`@$#${".".repeat(20)}m>`), "l");
  expect(states(robbed)).toEqual(["hunting"]);
  expect([robbed.alarmAt, after(robbed, "........").alarmAt]).toEqual([9, 17]);
});

test("a collie aims six tiles ahead, but at the cat when close", () => {
  const goalOf = (map) => after(gameOn(`alarm: on\n${map}`), ".").dogs[0].search.goal;
  expect([goalOf("C....@.........$>"), goalOf("..C..@.........$>")]).toEqual([
    { x: 11, y: 0 },
    { x: 5, y: 0 },
  ]);
});

test("sight is mutual", () => {
  const { terrain, cat } = generateFloor("sight", 1);
  const tiles = around(cat, 9).filter((tile) => terrain.isOpen(tile));
  const pairs = tiles.flatMap((a) => tiles.map((b) => [inSight(terrain, a, b, 9), inSight(terrain, b, a, 9)]));
  expect(new Set(pairs.map(String))).toEqual(new Set(["true,true", "false,false"]));
});

test("with two equal ways round a pillar, a dog commits to one", () => {
  const game = gameOn(`
    alarm: on
    ..........
    @.######.S
    .........>`);
  const places = waiting(game, 14).map(({ dogs }) => dogs[0].at);
  expect(new Set(places.filter(({ x }) => x > 1 && x < 8).map(({ y }) => y)).size).toBe(1);
  expect(places.map(({ x }) => x)).toEqual(places.map(({ x }) => x).sort((a, b) => b - a));
  expect(after(game, ".".repeat(20)).outcome).toBe("caught");
});

test("a pack in a corridor never shares a tile, and passes a dog that is still thinking", () => {
  const game = gameOn("alarm: on\nthink: 50\n@..............MTSHG>");
  game.dogs[0].state = "eating";
  game.dogs[0].busyUntil = 100;
  const games = waiting(game, 15);
  for (const { dogs } of games) expect(new Set(dogs.map((dog) => keyOf(dog.at))).size).toBe(5);
  expect(games.at(-1).outcome).toBe("caught");
});

test("dogs plan round a watchdog", () => {
  const game = gameOn(`
    alarm: on
    @.W.S>
    .....#`);
  expect(after(game, ".").dogs[1].search.route).toMatch(/^w?swww?nw?$|^swwwwn$/);
});

test("a dog with no way to the cat goes as near as it can, sniffs, and gives up", () => {
  // One sniff of the cat, who then steps out of range of its nose.
  const games = waiting(after(gameOn("think: 1000\n.@########H..>"), ".h"), 12);
  const story = games.map((game) => states(game)[0]);
  expect(games[0].dogs[0]).toMatchObject({ at: { x: 10, y: 0 }, search: { goal: { x: 1, y: 0 }, route: "" } });
  expect([...new Set(story)]).toEqual(["sniffing", "patrolling"]);
  expect(mapOf(after(gameOn("alarm: on\nthink: 1000\n@#......S>"), "....."))).toBe("@#S......>");
});

test("patrols follow the seed", () => {
  const room = (seed) => `seed: ${seed}\n@#.......\n##...T...\n##......>`;
  const walk = (seed) => waiting(gameOn(room(seed)), 30).map(mapOf);
  expect(walk("a")).toEqual(walk("A"));
  expect(walk("a")).not.toEqual(walk("b"));
});
