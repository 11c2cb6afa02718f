import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { Session } from "../../src/runs/session.js";
import { dogstar, fileWith, jsonOf, levelFile, PROGRAM, scratch } from "../support/program.js";
import { playOn, savedRunOn } from "../support/runs.js";
import { AS_SAVED } from "../support/saving.js";
import { atWeight } from "../support/scenes.js";

/** The dogs hunt and search from the first tick, but cannot get at the cat. */
const YARD = levelFile("alarm: on\n...@..>\n.......\n=======\n.^^.^..\nT..^..S");
const state = (report) => ({ ...report, save: undefined });
const recorded = (keys = "hl..].") => jsonOf(["play", YARD, "--keys", keys]);

test("resume, leave and resume again is the same as one unbroken run", () => {
  const saves = scratch();
  jsonOf(["play", YARD, "--keys", "hl.[qhhh"], { saves });
  jsonOf(["resume", "--keys", "....jk"], { saves });
  expect(state(jsonOf(["resume", "--keys", "..]."], { saves }))).toEqual(state(recorded("hl.[....jk..].")));
  expect(readdirSync(saves).length).toBe(1);
});

test("a refused or cancelled move is not recorded", () => {
  expect(jsonOf(["play", levelFile("@..>"), "--keys", "ktlt\x1b0x\x1bl"])).toMatchObject({
    turn: 1,
    tick: 1,
    cat: { x: 1 },
  });
});

test("a run goes down the stairs with its tuning, and is taken up again if it was cut off there", async () => {
  const file = savedRunOn("@>");
  const below = await playOn(file, ["tune", atWeight(7).tuning], "l", ["pick", 0]);
  const report = jsonOf(["replay", file]);
  expect(report).toMatchObject({ depth: 2, outcome: "playing", cat: { loot: false } });
  expect(report.dogs.map(({ weight }) => weight)).toEqual(below.game.dogs.map(() => 7));
  writeFileSync(file, readFileSync(file).subarray(0, -100));
  expect(jsonOf(["resume", file])).toEqual(report);
});

test("a torn last line is cut off, and play goes on from the turn before", () => {
  const { save } = recorded();
  appendFileSync(save, Buffer.from('{"turn":7,"command":["wait"],"ev猫').subarray(0, -1));
  expect(jsonOf(["replay", save]).turn).toBe(6);
  expect(state(jsonOf(["resume", "--keys", "."], { saves: dirname(save) }))).toEqual(state(recorded("hl..]..")));
  expect(jsonOf(["replay", save, "--verify"])).toMatchObject({ turn: 7, divergedAt: null });
});

test.each(Object.entries(AS_SAVED))("a run file saved with %s is listed, and goes on", (_, change) => {
  const saves = scratch();
  const file = fileWith(change(readFileSync(recorded().save, "utf8")), "猫 é.jsonl", saves);
  expect(jsonOf(["resume", "--keys", "."], { saves }).turn).toBe(7);
  expect(jsonOf(["replay", file, "--verify"])).toMatchObject({ turn: 7, divergedAt: null });
});

test.each([
  ["garbage", (lines) => lines.with(5, "{oops"), /line 6 .*not a whole JSON/, 3],
  ["a lost line", (lines) => lines.toSpliced(4, 1), /line 5 .*expected turn 3/, 2],
  [
    "a dog that is not there",
    (lines) => lines.with(4, lines[4].replace('["tick"]', '["tick"],["step",99]')),
    /line 5 .*dog 99/,
    2,
  ],
  [
    "a point off the map",
    (lines) => lines.with(4, lines[4].replace('["tick"]', '["tick"],["lure",0,900,1]')),
    /line 5 .*off the map/,
    2,
  ],
  ["a lost event", (lines) => lines.with(4, lines[4].replace('["tick"]', '["alarm",9]')), /line 5 .*tick/, 2],
  [
    "a newer release",
    (lines) => lines.with(0, lines[0].replace('"version":2', '"version":3')),
    /line 1 .*newer release/,
    undefined,
  ],
])("%s is refused, with line and cause, and left byte for byte", (_, damage, message, shown) => {
  const text = damage(readFileSync(recorded().save, "utf8").split("\n")).join("\n");
  const file = fileWith(text, "run.jsonl");
  expect(dogstar(["resume", "--keys", "."], { saves: dirname(file) })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
  const replay = dogstar(["replay", file, "--json"]);
  expect(replay.stderr).toMatch(message);
  expect(replay.stdout === "" ? undefined : JSON.parse(replay.stdout).turn).toBe(shown);
  expect([readFileSync(file, "utf8"), readdirSync(dirname(file))]).toEqual([text, ["run.jsonl"]]);
});

test("two processes never write one file, and a dead one's lock blocks nobody", async () => {
  const { save } = recorded();
  const session = await Session.resume(save, { saves: scratch(), live: false });
  expect(dogstar(["resume", save, "--keys", "."])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("in use"),
  });
  expect(jsonOf(["replay", save]).turn).toBe(6);
  session.close();

  const dead = spawnSync(process.execPath, ["-e", ""]).pid;
  writeFileSync(join(dirname(save), `.${basename(save)}.${dead}-1.lock`), "");
  expect(jsonOf(["resume", save, "--keys", "."]).turn).toBe(7);
  expect(readdirSync(dirname(save))).toEqual([basename(save)]);
});

test.each([join(fileWith(""), "saves"), ...(existsSync("/proc") ? ["/proc/no/such"] : [])])(
  "a folder that cannot be made is reported before play: %#",
  (saves) => {
    expect(dogstar(["play", "--keys", ".", "--saves", saves])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("cannot make the folder"),
    });
  },
);

test.skipIf(process.platform === "win32")(
  "when the disk takes no more, play stops with the cause, and the file is whole",
  () => {
    const saves = scratch();
    const script = `ulimit -f 8; exec "${process.execPath}" "${PROGRAM}" play "${YARD}" --saves "${saves}" --keys ${"hl".repeat(99)}`;
    expect(spawnSync("bash", ["-c", script], { encoding: "utf8" })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("size limit"),
    });
    expect(readFileSync(join(saves, readdirSync(saves)[0]), "utf8").endsWith("}\n")).toBe(true);
    expect(jsonOf(["replay", "--verify"], { saves }).turn).toBeGreaterThan(10);
  },
);

test("2,000 turns of eight hunting dogs stay under 1 MB", () => {
  const rows = [
    "alarm: on",
    "#".repeat(41),
    `#@${".".repeat(38)}>`,
    "#".repeat(41),
    `#${".".repeat(39)}#`,
    `#.T.S.H.M.C.G.S.G${".".repeat(23)}#`,
  ];
  const { turn, save } = jsonOf([
    "play",
    levelFile(rows.join("\n")),
    "--keys",
    ("l".repeat(25) + "h".repeat(25)).repeat(40),
  ]);
  expect(turn).toBe(2000);
  expect(statSync(save).size).toBeLessThan(1e6);
});

test("a seed cannot steer the name of its save", () => {
  const saves = scratch();
  expect(jsonOf(["play", "--seed", "../../=x\x1b[2J"], { saves }).save).toMatch(
    new RegExp(`^${saves}.[\\w-]+\\.jsonl$`),
  );
});

test("runs ranks by floors, bones and ticks, with tuned and practice runs apart", () => {
  const saves = scratch();
  const play = (...args) => jsonOf(["play", ...args], { saves });
  play("--seed", "slow", "--keys", "....");
  play("--seed", "deep", "--keys", jsonOf(["solve", "--seed", "deep"]).keys);
  play("--seed", "quick", "--keys", ".");
  play("--seed", "retuned", "--keys", "].");
  play("--seed", "tuned", "--weight", "2", "--keys", "..");
  play("--seed", "practice", "--depth", "2");
  fileWith("junk", "junk.jsonl", saves);

  expect(jsonOf(["runs"], { saves }).runs.map(({ league, rank, seed }) => `${league} ${rank} ${seed}`)).toEqual([
    "ranked 1 deep",
    "ranked 2 quick",
    "ranked 3 slow",
    "tuned 1 retuned",
    "tuned 2 tuned",
    "practice 1 practice",
  ]);
  expect(jsonOf(["runs"], { saves }).runs.map(({ floorsCleared }) => floorsCleared)).toEqual([1, 0, 0, 0, 0, 0]);
  const { stdout, stderr } = dogstar(["runs"], { saves });
  expect(jsonOf(["replay", /^1 +(\w+)/m.exec(stdout)[1]], { saves }).seed).toBe("deep");
  expect(stdout).toMatch(/Tuned runs[^]*weight 2[^]*Practice/);
  expect(stderr).toContain("junk.jsonl is left out");
});
