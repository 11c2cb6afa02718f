import { expect, test } from "vitest";
import { isBlunder } from "../../src/game/commands.js";
import { after, gameOn, waiting } from "../support/scenes.js";

const withBones = (bones, map) => gameOn(`bones: ${bones}\nthink: 1000\n${map}`);

test("a second bone draws a dog away from the first", () => {
  expect(after(withBones(2, "@..........M>"), "tlltl").dogs[0]).toMatchObject({ state: "lured", target: { x: 6 } });
});

test("a second bone does not make a meal last longer", () => {
  const game = withBones(2, "@.....T>");
  const meal = (keys) => waiting(after(game, keys), 22).map(({ dogs }) => dogs[0].state);
  expect(meal("tltl")).toEqual(meal("tl."));
});

test("a lured dog ignores the alarm", () => {
  expect(after(withBones(1, "alarm: on\n@..........M>"), "tl").dogs[0].state).toBe("lured");
});

test("a lured collie goes to the bone, not ahead of it", () => {
  expect(after(withBones(1, "@..........C....$>"), "tl").dogs[0].search.goal).toEqual({ x: 5, y: 0 });
});

test("with no bone left, stepping into a dog that is eating is safe", () => {
  const game = after(withBones(1, "@T..>"), ".");
  expect([game.cat.bones, isBlunder(game, ["step", "e"]), after(game, "l").outcome]).toEqual([0, false, "playing"]);
});
