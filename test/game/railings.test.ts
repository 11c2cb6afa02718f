import { expect, test } from "vitest";
import { after, gameOn, road, waiting } from "../support/scenes.js";

test("the cat takes 2 ticks to enter a railing", () => {
  expect(["l", "ll"].map((keys) => after(gameOn("@=.>"), keys).tick)).toEqual([2, 3]);
});

test("a dog sees through a railing, but must go round", () => {
  expect(after(gameOn("@=T>\n.=..\n...."), ".").dogs[0]).toMatchObject({
    state: "hunting",
    search: { route: "sswwnn" },
  });
  expect(after(gameOn("@=T>"), road(20))).toMatchObject({ outcome: "playing", dogs: [{ at: { x: 2 } }] });
});

test("a route to a cat on a railing stops one short, and the dog bites from there", () => {
  const perched = after(gameOn("@=.....T>"), "l");
  expect(perched.dogs[0].search).toMatchObject({ goal: { x: 1 }, route: "wwwww" });
  expect(after(perched, road(5))).toMatchObject({ outcome: "caught", dogs: [{ at: { x: 2 } }] });
});

test("a dog that cannot reach the near side of the cat's railing goes round to the far one", () => {
  const game = gameOn(`
    alarm: on
    think: 1000
    @==....S>
    .#######.
    .........`);
  expect(after(game, `l${road(20)}`)).toMatchObject({ outcome: "caught", dogs: [{ at: { x: 0, y: 0 } }] });
});

test("a bone flies through a railing, and one that lands on it is eaten from beside it", () => {
  expect(after(gameOn("bones: 1\n@=.......T>"), "tl").dogs[0].target).toEqual({ x: 5, y: 0 });
  expect(after(gameOn("bones: 1\n@....=...T>"), "tl....").dogs[0]).toMatchObject({ state: "eating", at: { x: 6 } });
});

test("a dog that is swapped onto a railing walks off it, and never back on", () => {
  const game = gameOn(`bones: 3\nalarm: on\nthink: 1000\n@=t${road(40)}>`);
  const swapped = after(game, `ll${"l".repeat(16)}`);
  expect(swapped.dogs[0]).toMatchObject({ at: { x: 1 }, state: "eating" });
  expect(waiting(swapped, 20).at(-1).dogs[0].at.x).toBeGreaterThan(2);
});
