import { expect, test } from "vitest";
import { isBlunder, refusal } from "../../src/game/commands.js";
import { after, gameOn, mapOf } from "../support/scenes.js";

test("a step takes the cost of the tile entered, and a wait one tick", () => {
  expect(["l", "ll", "lll", "lll."].map((keys) => after(gameOn("@.^..>"), keys).tick)).toEqual([1, 4, 5, 6]);
});

test("what cannot be done is refused, with the reason", () => {
  expect(refusal(gameOn("@.>"), ["step", "n"])).toMatch("wall");
  expect(refusal(gameOn("@.>"), ["throw", "e"])).toMatch("no bone");
  expect(refusal(gameOn("bones: 1\n@.>"), ["throw", "w"])).toMatch("wall");
});

test("the stairs are locked until the loot is taken", () => {
  const game = gameOn("@>$");
  expect(after(game, "l").outcome).toBe("playing");
  expect(after(game, "llh")).toMatchObject({ outcome: "escaped", tick: 3, cat: { loot: true } });
});

test("open stairs end the floor before any dog acts", () => {
  expect(after(gameOn("alarm: on\n@>G"), "l")).toMatchObject({ outcome: "escaped", tick: 1 });
});

test("a fourth bone stays on the ground", () => {
  const game = after(gameOn("@%%%%.>"), "lllll");
  expect([game.cat.bones, mapOf(game)]).toEqual([3, "....%@>"]);
});

test("stepping into a dog is a bite and a swap; stepping into it as it eats is free", () => {
  const bitten = after(gameOn("bones: 2\n@t..>"), "l");
  expect([mapOf(bitten), bitten.cat.bones, bitten.dogs[0].state]).toEqual(["T@..>", 1, "eating"]);
  const back = after(bitten, "h");
  expect([mapOf(back), back.cat.bones]).toEqual(["@T..>", 1]);
});

test("with no bone, that step is fatal", () => {
  const game = gameOn("@t..>");
  expect(isBlunder(gameOn(".@t..>"), ["step", "e"])).toBe(true);
  expect(after(game, "l")).toMatchObject({ outcome: "caught", caughtBy: 0 });
});

test("a watchdog bites only when stepped into, and leaves once paid", () => {
  const waited = after(gameOn("bones: 2\nalarm: on\n@W..>"), "tl.........");
  expect([mapOf(waited), waited.cat.bones]).toEqual(["@W..>", 1]);
  const paid = after(waited, "l");
  expect([mapOf(paid), paid.cat.bones]).toEqual([".@..>", 0]);
});

test("a bone flies five tiles or to a wall, and lures only the awake dogs within six of it", () => {
  const game = gameOn(`
    bones: 1
    @..........MM..>
    #####.s#########`);
  const thrown = after(game, "tl");
  expect(thrown.dogs.map((dog) => dog.state)).toEqual(["lured", "patrolling", "asleep"]);
  expect(thrown.dogs[0].target).toEqual({ x: 5, y: 0 });
  expect(after(gameOn("bones: 1\n@..#.T>"), "tl").dogs[0].target).toEqual({ x: 2, y: 0 });
  expect(after(gameOn("bones: 1\n@......>"), "tlllllll").cat.bones).toBe(0);
});

test("one well-thrown bone gets past a pack that one bite does not", () => {
  const game = gameOn(`
    bones: 1
    alarm: on
    #.#######
    #@..TTT.>`);
  expect(after(game, "llllllllll").outcome).toBe("caught");
  expect(after(game, "tklllllll").outcome).toBe("escaped");
});
