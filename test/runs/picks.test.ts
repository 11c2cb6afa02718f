import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { refusal } from "../../src/game/commands.js";
import { CHARM_NAMES } from "../../src/game/content/charms.js";
import { FLOORS } from "../../src/game/content/rules.js";
import { drawOffers, kitOf, PICK_NAMES, withPick } from "../../src/game/kit.js";
import { chargesLeft } from "../../src/game/state.js";
import { advance } from "../../src/runs/progress.js";
import { readRun, readWholeRun } from "../../src/runs/reading.js";
import { Session } from "../../src/runs/session.js";
import { whatIf } from "../../src/runs/what-if.js";
import { fileWith, jsonOf, scratch } from "../support/program.js";
import { playOn, runOn, savedRunOn } from "../support/runs.js";
import { atWeight } from "../support/scenes.js";

const EAST = ["step", "e"];
const SEEDS = Array.from({ length: 300 }, (_, seed) => `${seed}`);
const offeredTo = (kit) => new Set(SEEDS.flatMap((seed) => drawOffers(kit, seed, 1)));

test("three different offers follow from the seed and the depth", () => {
  const draws = (depth) => SEEDS.map((seed) => drawOffers(kitOf(), seed, depth));
  for (const offers of draws(1)) expect(new Set(offers).size).toBe(3);
  expect(draws(1)).toEqual(draws(1));
  expect(draws(1)).not.toEqual(draws(2));
});

test("what is offered is a charm that the cat lacks, a charge that fits, or a trick for a free slot", () => {
  expect(offeredTo(kitOf(["whistle"]))).toEqual(new Set(PICK_NAMES));
  const full = kitOf(["box", "box", "box", "mouse", "pepper", "pepper"], CHARM_NAMES.slice(2));
  expect(offeredTo(full)).toEqual(new Set(["mouse", "pepper", ...CHARM_NAMES.slice(0, 2)]));
});

test("the last floor brings no offers", () => {
  const { run } = advance(runOn("@>", { depth: FLOORS }).run, EAST);
  expect(run.game).toMatchObject({ outcome: "escaped", offers: null });
});

test("while choosing, only an offer can be taken", () => {
  const { run } = runOn("@>");
  const { game } = advance(run, EAST).run;
  expect([["wait"], ["pick", 3], ["pick", 2]].map((command) => refusal(game, command))).toEqual([
    "Take an offer first.",
    "There is no such offer.",
    undefined,
  ]);
  expect(refusal(run.game, ["pick", 0])).toMatch("no such offer");
});

test("the fish rings no alarm, and is taken once", () => {
  const { game } = [EAST, EAST, ["step", "w"]].reduce((run, step) => advance(run, step).run, runOn("@*..$>").run);
  expect(game).toMatchObject({ alarmAt: null, cat: { fish: 1 } });
});

test("a second pick is not offered where the first has filled the last slot", () => {
  const tricks = ["whistle", "box"];
  const isNew = (name) => ["pepper", "marbles", "crates", "pounce", "mouse"].includes(name);
  const seed = SEEDS.find((each) => drawOffers(kitOf(tricks), each, 1).map(isNew).join() === "true,true,false");
  const choosing = [EAST, EAST].reduce((run, step) => advance(run, step).run, runOn("@*>", { seed, tricks }).run);
  expect(advance(choosing, ["pick", 0]).run.game.offers).toEqual({ names: [choosing.game.offers.names[2]], picks: 1 });
});

test("one pick leads to the next floor, with every charge refilled", async () => {
  const file = savedRunOn("@>", { tricks: ["box"] });
  const { game } = await playOn(file, ["trick", "box", null], "l");
  const below = await playOn(file, ["pick", 1]);
  expect(below).toMatchObject({ depth: 2, game: { tick: 0, offers: null } });
  expect(below.game.cat.kit).toEqual(withPick(game.cat.kit, game.offers.names[1]));
  expect(chargesLeft(below.game, "box")).toBeGreaterThan(0);
});

test("the fish gives two picks, which are saved, resumed between, replayed and played again in a what-if", async () => {
  const file = savedRunOn("@*>");
  const { names } = (await playOn(file, "ll")).game.offers;
  expect(jsonOf(["resume", file])).toMatchObject({ depth: 1, outcome: "playing", offers: names, cat: { fish: 1 } });
  await playOn(file, ["pick", 1]);
  expect(jsonOf(["resume", file])).toMatchObject({ depth: 1, turn: 3, offers: [names[0], names[2]] });
  const below = await playOn(file, ["pick", 1], ".");
  const kit = [names[1], names[2]].reduce(withPick, kitOf(["whistle"]));
  expect(below).toMatchObject({ depth: 2, fishFloors: [1], game: { cat: { kit, fish: 1, hasFloorFish: false } } });

  const { timeline } = readWholeRun(file);
  expect([1, 2, 3, 4].map((turn) => timeline.at(turn).game.offers?.picks)).toEqual([undefined, 2, 1, undefined]);
  expect(jsonOf(["replay", file, "--verify"])).toMatchObject({ turn: 5, depth: 2, offers: null, divergedAt: null });
  expect(whatIf(timeline, atWeight(7).tuning).timeline.last).toMatchObject({ turn: 5, game: { cat: { kit } } });

  const practice = Session.takeOver(timeline, 3, { saves: scratch(), live: false });
  practice.play(["pick", 0]);
  practice.close();
  expect(readWholeRun(practice.file).timeline.last.game.cat.kit).toEqual(
    [names[1], names[0]].reduce(withPick, kitOf(["whistle"])),
  );
});

test.each([
  ["takes what was not offered", (line) => line.replace(/"gain","\w+"/, '"gain","box"')],
  ["no floor is in play", (line) => line.replace('["pick",0]', '["wait"]')],
])("a stored pick is damage where it is said that %s", async (cause, change) => {
  const file = savedRunOn("@*>", { tricks: ["box", "box", "box"] });
  await playOn(file, "ll", ["pick", 0]);
  const lines = readFileSync(file, "utf8").split("\n");
  expect(readRun(fileWith(lines.with(4, change(lines[4])).join("\n"))).damage.message).toMatch(cause);
});
