import { readFileSync } from "node:fs";
import { join } from "node:path";
import xterm from "@xterm/headless";
import { expect, onTestFinished, test } from "vitest";
import { BREEDS } from "../../src/game/content/breeds.js";
import { readWholeRun } from "../../src/runs/reading.js";
import { reportOn } from "../../src/runs/report.js";
import { whatIf } from "../../src/runs/what-if.js";
import { dogstar, fileWith, jsonOf, levelFile, ROOT, scratch } from "../support/program.js";

/** Won against a shepherd at weight 0, which thinks too long, and lost against a hasty one. */
const RACE = "alarm: on\nthink: 3\n@......>\n######.#\n......S.\n........\n........";
const race = (...args) => jsonOf(["play", levelFile(RACE), ...args]);

test("--at shows the run as it stood after any turn", () => {
  const level = levelFile("alarm: on\n@..^^^......S>\n.^.....^^..T.M");
  const play = (keys) => ({ ...jsonOf(["play", level, "--keys", keys]), save });
  const { save } = jsonOf(["play", level, "--keys", "..]...."]);
  for (const turn of [0, 3, 7])
    expect(jsonOf(["replay", save, "--at", `${turn}`])).toEqual(play("..]....".slice(0, turn)));
  expect(dogstar(["replay", save, "--at", "8"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("7 turns"),
  });
});

test("after a breed changes, a run still opens as it was played, and verifying finds the change", () => {
  const played = race("--weight", "5", "--keys", "lllll");
  const own = { ...BREEDS.shepherd };
  onTestFinished(() => void Object.assign(BREEDS.shepherd, own));
  Object.assign(BREEDS.shepherd, { pace: 1, weight: 7, mountainCost: 9 });
  const { timeline } = readWholeRun(played.save);
  expect(reportOn(timeline.last, played.save)).toEqual({ ...played, forecast: expect.anything() });
  expect(whatIf(timeline).divergedAt).toBe(5);
});

// These are never recorded again and never verified: they stand for the files that players already have.
test.each([
  [
    "version-1",
    {
      turn: 24,
      tick: 26,
      tuned: true,
      cat: { x: 13, y: 3 },
      dogs: [
        { x: 7, y: 1, state: "eating" },
        { x: 12, y: 3 },
        { x: 7, y: 2 },
      ],
    },
  ],
  ["version-1-win", { depth: 8, outcome: "escaped" }],
  ["version-1-floors", { seed: "kennel", depth: 2, turn: 172, tick: 180, cat: { x: 53, y: 13, loot: true } }],
])("the fixture %s opens, whole", (name, ending) => {
  expect(jsonOf(["replay", join(ROOT, `test/runs/${name}.jsonl`)])).toMatchObject({ outcome: "caught", ...ending });
});

test.each([
  ["win", "escaped", 8],
  ["loss", "caught", expect.any(Number)],
])("the example %s matches today's rules", (name, outcome, depth) => {
  expect(jsonOf(["replay", name, "--verify"])).toMatchObject({ divergedAt: null, outcome, depth });
});

test("--verify names the first turn that differs", () => {
  const text = readFileSync(race("--weight", "0", "--keys", "lllllll").save, "utf8").replace("think: 3", "think: 400");
  expect(dogstar(["replay", fileWith(text, "run.jsonl"), "--verify"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Turn 1 "),
  });
});

test("what if: recorded tuning gives way, it stops where the cat is caught, and the file is untouched", () => {
  const { save, outcome } = race("--keys", "[[lllllll");
  const before = readFileSync(save);
  expect(outcome).toBe("escaped");
  expect(jsonOf(["replay", save, "--weight", "shepherd=5"])).toMatchObject({
    outcome: "caught",
    divergedAt: 7,
    verdict: "caught on turn 8 instead of escaping",
  });
  expect(jsonOf(["replay", save, "--weight", "0"])).toMatchObject({ outcome: "escaped", divergedAt: null });
  expect(dogstar(["replay", save, "--weight", "5"]).stdout).toMatch(/\?[^]*caught on turn 8 instead of escaping/);
  expect(readFileSync(save)).toEqual(before);
});

test("taking over starts a practice run from that turn", () => {
  const saves = scratch();
  const { save } = race("--weight", "0", "--keys", "lllllll");
  dogstar(["replay", save, "--keys", "lllTh"], { saves });
  expect(jsonOf(["replay", "--verify"], { saves })).toMatchObject({
    practice: true,
    turn: 4,
    cat: { x: 2, y: 0 },
    divergedAt: null,
  });
});

test("a cast plays back to the last frame, and never overwrites a run", async () => {
  const { save } = race("--weight", "0", "--keys", "lllllll");
  const cast = join(scratch(), "race.cast");
  dogstar(["replay", save, "--cast", cast]);
  const [header, ...events] = readFileSync(cast, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const term = new xterm.Terminal({ cols: header.width, rows: header.height, allowProposedApi: true });
  await new Promise((done) => term.write(events.map(([, , text]) => text).join(""), done));
  const screen = Array.from({ length: 24 }, (_, y) => term.buffer.active.getLine(y).translateToString().trimEnd());
  expect(header.version).toBe(2);
  expect(`${screen.join("\n")}\n`).toBe(dogstar(["replay", save]).stdout);
  expect(dogstar(["replay", save, "--cast", save]).status).toBe(2);
});
