import { expect, test } from "vitest";
import { BREEDS } from "../../src/game/content/breeds.js";
import { CHARMS } from "../../src/game/content/charms.js";
import { DIFFICULTIES } from "../../src/game/content/rules.js";
import { floorBelow } from "../../src/runs/progress.js";
import { runOn } from "../support/runs.js";
import { after, gameOn, road } from "../support/scenes.js";

const bonesBelow = (run, bones) =>
  floorBelow({ ...run, game: { ...run.game, cat: { ...run.game.cat, bones } } }, run.game.level).bones;

test.each([
  ["easy", 3, 1],
  ["normal", 1, 1],
  ["hard", 1, 0],
])("on %s a run starts with %i whistles, and each floor with at least %i bones", (difficulty, charges, bones) => {
  const { run } = runOn("bones: 1\n@>", { difficulty });
  expect(run.game.cat).toMatchObject({ bones, kit: { tricks: [{ name: "whistle", charges }], charms: [] } });
  expect([0, 3].map((held) => bonesBelow(run, held))).toEqual([bones, 3]);
});

test("the pantry fills up on every floor, on hard too", () => {
  const { run } = runOn("@>", { difficulty: "hard", charms: ["pantry"] });
  const { bones } = CHARMS.pantry;
  expect([run.game.cat.bones, bonesBelow(run, 0), bonesBelow(run, 3)]).toEqual([bones, bones, 3]);
});

test("on hard, only dogs that are hunting are faster", () => {
  const tilesRun = (keys, difficulty) =>
    11 - after(gameOn(`bones: 1\nalarm: on\nthink: 1000\n@${road(10)}T>`, { difficulty }), keys).dogs[0].at.x;
  expect(tilesRun("....", "normal")).toBe(BREEDS.terrier.pace);
  expect(tilesRun("....", "hard")).toBe(BREEDS.terrier.pace + DIFFICULTIES.hard.pace);
  expect(tilesRun("tl..", "hard")).toBe(tilesRun("tl..", "normal"));
});
