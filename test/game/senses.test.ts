import { expect, test } from "vitest";
import { after, gameOn, road } from "../support/scenes.js";

test("a hound smells the cat at 9 tiles, and not at 10", () => {
  const stateAt = (tiles) => after(gameOn(`think: 0.01\n@${"#".repeat(tiles - 1)}H>`), ".").dogs[0].state;
  expect([9, 10].map(stateAt)).toEqual(["hunting", "patrolling"]);
});

test("a dog barks once, and again only when it has lost the cat and found it", () => {
  // The hound smells as far as x = 2. The terrier knows only what it hears.
  const game = gameOn("think: 0.01\n...@#######H#T#>");
  const heard = (keys) => after(game, keys).dogs[1].target.x;
  expect([".", ".h", ".hh", ".hhl"].map(heard)).toEqual([3, 3, 3, 2]);
});

test("the alarm neither cuts a dog's thinking short nor starts it again", () => {
  const thinking = after(gameOn(`alarm: on\nthink: 2\n@${road(30)}M${road(30)}>`), ".");
  const { ticks } = thinking.dogs[0].search;
  expect(ticks).toBeGreaterThan(8);
  expect(after(thinking, road(ticks - 1)).dogs[0].at.x).toBe(31);
  expect(after(thinking, road(ticks)).dogs[0].at.x).toBeLessThan(31);
});

test("a sniffing dog that sees the cat sets off at once", () => {
  const sniffing = after(gameOn("bones: 1\nthink: 1000\n@.....T>"), `tl${road(20)}`);
  expect(sniffing.dogs[0]).toMatchObject({ state: "sniffing", at: { x: 6 } });
  expect(after(sniffing, ".").dogs[0]).toMatchObject({ state: "hunting", at: { x: 5 } });
});

test("a dog searches again only if the cat is farther from its goal than half its remaining steps", () => {
  // By the second alarm the cat has gone 8 tiles, and the terrier 10.
  const goalFrom = (tiles) =>
    after(gameOn(`alarm: on\nthink: 1000\n>${road(9)}@${road(tiles - 1)}T`), ".hhhhhhhh").dogs[0].search.goal.x;
  expect([25, 26].map(goalFrom)).toEqual([2, 10]);
});
