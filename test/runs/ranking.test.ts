import { expect, test } from "vitest";
import { UNTUNED } from "../../src/game/tuning.js";
import { listRuns } from "../../src/runs/listing.js";
import { advance } from "../../src/runs/progress.js";
import { rank } from "../../src/runs/ranking.js";
import { isTuned } from "../../src/runs/run.js";
import { shortName } from "../../src/runs/saves.js";
import { scratch } from "../support/program.js";
import { playOn, runOn, savedRunOn } from "../support/runs.js";
import { atWeight } from "../support/scenes.js";

const TUNE = ["tune", atWeight(7).tuning];

test("runs rank by floors, then fish, then bones, then ticks, and a floor counts as soon as its offers are made", async () => {
  const saves = scratch();
  const best = { choosing: "...l", fish: "...hh", bones: "..h", quick: ".", slow: ".." };
  for (const [name, keys] of Object.entries(best))
    await playOn(savedRunOn(name === "fish" ? "*.@>" : ".%@>", {}, saves, name), keys);
  const ranked = rank(listRuns(saves));
  expect(ranked.map(({ file }) => shortName(file))).toEqual(Object.keys(best));
  expect(ranked.map(({ floorsCleared }) => floorsCleared)).toEqual([1, 0, 0, 0, 0]);
});

test.each([
  ["tuning alone", [TUNE], false],
  ["tuning that is undone", [TUNE, ["tune", UNTUNED], ["wait"]], false],
  ["a whistle", [["wait"], ["trick", "whistle", "s"], ["wait"]], false],
  ["a tick under tuning, though it is then undone", [TUNE, ["wait"], ["tune", UNTUNED], ["wait"]], true],
])("whether a run is tuned after %s", (_, commands, tuned) => {
  const start = runOn("@=T>").run;
  expect(isTuned(commands.reduce((run, command) => advance(run, command).run, start))).toBe(tuned);
});

test("a run that starts with tricks or charms of its own choosing is practice", () => {
  const requests = [{}, { tricks: [] }, { charms: ["soot"] }];
  expect(requests.map((request) => runOn("@>", request).run.options.practice)).toEqual([false, true, true]);
});
