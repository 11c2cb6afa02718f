import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { advance, floorBelow } from "../../src/runs/progress.js";
import { descend } from "../../src/runs/run.js";
import { dailyResult } from "../../src/runs/sharing.js";
import { runOn } from "../support/runs.js";
import { atWeight, gameOn } from "../support/scenes.js";

const DAY = "2026-03-14";

beforeEach(() => void vi.setSystemTime(`${DAY}T12:00:00Z`));
afterEach(() => void vi.useRealTimers());

/** Walks east over one drawn floor after another. On hard the cat has no bone, so a watchdog ends the run. */
function resultOf([first, ...below], request = {}) {
  const cross = (run) => (run.game.outcome === "playing" ? cross(advance(run, ["step", "e"], false).run) : run);
  const start = cross(runOn(first, { seed: DAY, ...request }).run);
  return dailyResult(below.reduce((run, map) => cross(descend(run, floorBelow(run, gameOn(map).level))), start));
}

test("a win marks each floor, with a star for its fish", () => {
  expect(resultOf(["@*>", ...Array(6).fill("@>"), "@*>"])).toBe(`dogstar ${DAY} [*>>>>>>*] got away, 2 fish, 10 ticks`);
});

test("a loss says where and to whom, and on what terms", () => {
  expect(resultOf(["@>", "@*>", "@W>"], { difficulty: "hard", ...atWeight(2) })).toBe(
    `dogstar ${DAY} [>*x.....] caught by the watchdog, 1 fish, 3 ticks, hard, tuned`,
  );
  expect(resultOf(["@>"], { depth: 8 })).toBe(`dogstar ${DAY} [.......>] got away, 0 fish, 1 tick, practice`);
});

test("there is none for a run that is unfinished, or on another day's seed", () => {
  expect([resultOf(["@>"]), resultOf(["@>"], { depth: 8, seed: "2026-03-13" })]).toEqual([undefined, undefined]);
});
