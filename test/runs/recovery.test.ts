import { execFileSync, spawn } from "node:child_process";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { listRuns } from "../../src/runs/listing.js";
import { readWholeRun } from "../../src/runs/reading.js";
import { Session } from "../../src/runs/session.js";
import { dogstar, fileWith, jsonOf, levelFile, scratch } from "../support/program.js";

const recorded = (keys = "ll.") => jsonOf(["play", levelFile("title: 猫\n@.....#.T\n.....>#.."), "--keys", keys]).save;
const resume = (file) => Session.resume(file, { saves: dirname(file), live: false });
const turnsIn = (file) => readWholeRun(file).timeline.turns;

test("a tear at any byte costs only that turn, through resume, play and resume", async () => {
  const whole = fs.readFileSync(recorded());
  const lineEnds = [...whole.keys()].filter((i) => whole[i] === 10);
  for (let length = 0; length <= whole.length; length++) {
    const file = fileWith(whole.subarray(0, length), "run.jsonl");
    // The header and the floor come before the first turn.
    const kept = lineEnds.filter((end) => end <= length).length - 2;
    if (kept < 0) {
      await expect(resume(file)).rejects.toThrow(/run\.jsonl: /);
      expect(fs.statSync(file).size).toBe(length);
      continue;
    }
    for (const played of [0, 1]) {
      const session = await resume(file);
      expect([length, session.run.turn]).toEqual([length, kept + played]);
      session.play(["wait"]);
      session.close();
    }
    expect([turnsIn(file), listRuns(dirname(file))[0].summary.turn]).toEqual([kept + 2, kept + 2]);
  }
});

test.each([2, 4, 5])("a file with a lone brace as line %i, as 0.1.0 left some, opens whole", (line) => {
  const lines = fs.readFileSync(recorded(), "utf8").split("\n");
  const saves = dirname(fileWith(lines.toSpliced(line, 0, "{").join("\n"), "run.jsonl"));
  expect(jsonOf(["resume", "--keys", "."], { saves }).turn).toBe(4);
  expect(jsonOf(["runs"], { saves }).runs).toMatchObject([{ turn: 4 }]);
});

const MEDDLING = {
  "replaced by a copy": (file) => {
    fs.copyFileSync(file, `${file}~`);
    fs.renameSync(`${file}~`, file);
  },
  deleted: (file) => fs.rmSync(file),
  "deleted with its folder": (file) => fs.rmSync(dirname(file), { recursive: true }),
  emptied: (file) => fs.writeFileSync(file, ""),
  "cut short": (file) => fs.truncateSync(file, 500),
  "added to": (file) => fs.appendFileSync(file, "a note\n"),
  "saved with CRLF": (file) => fs.writeFileSync(file, fs.readFileSync(file, "utf8").replaceAll("\n", "\r\n")),
};

test.each(Object.entries(MEDDLING))("a run that is %s while it is open keeps every turn", async (_, meddle) => {
  const file = recorded();
  const session = await resume(file);
  meddle(file);
  session.play(["wait"]);
  expect(turnsIn(file)).toBe(4);
  expect(dogstar(["resume", file, "--keys", "."]).stderr).toContain("in use");
  meddle(file);
  session.close();
  expect(turnsIn(file)).toBe(4);
});

test("something else that is put in an open run's place is kept beside it", async () => {
  const file = recorded();
  const session = await resume(file);
  fs.writeFileSync(file, "somebody's work");
  session.close();
  expect([turnsIn(file), fs.readFileSync(`${file}.other-1`, "utf8")]).toEqual([3, "somebody's work"]);
});

test.skipIf(process.platform === "win32")("what is not a run is passed over, but a damaged run is reported", () => {
  const file = recorded();
  const saves = dirname(file);
  fileWith("\0\x05\x16\x07 Mac OS X", `._${basename(file)}`, saves);
  fileWith('{"some":"log"}\n', "other.jsonl", saves);
  fileWith("", "empty.jsonl", saves);
  fs.mkdirSync(join(saves, "folder.jsonl"));
  fs.symlinkSync("loop.jsonl", join(saves, "loop.jsonl"));
  execFileSync("mkfifo", [join(saves, "pipe.jsonl")]);
  expect([jsonOf(["resume"], { saves }).save, jsonOf(["replay"], { saves }).save]).toEqual([file, file]);
  expect(jsonOf(["runs"], { saves }).runs.length).toBe(1);
  expect(dogstar(["resume", "pipe.jsonl", "--json"], { saves }).stderr).toContain("not a plain file");

  fileWith(fs.readFileSync(file).subarray(30), "headless.jsonl", saves);
  expect(dogstar(["resume", "--json"], { saves }).stderr).toMatch(/headless.jsonl: line 1/);
});

test.skipIf(process.platform === "win32")("off Linux, a lock is held by its process, not by its number", async () => {
  const { platform } = process;
  const node = ["--import", 'data:text/javascript,Object.defineProperty(process, "platform", { value: "darwin" })'];
  Object.defineProperty(process, "platform", { value: "darwin" });
  onTestFinished(() => void Object.defineProperty(process, "platform", { value: platform }));
  const file = recorded();
  const session = await resume(file);
  const claim = fs.readdirSync(dirname(file)).find((name) => name.endsWith(".lock"));
  expect(dogstar(["resume", file, "--json"], { node }).stderr).toContain("in use");
  session.close();

  const heir = spawn("sleep", ["30"]);
  onTestFinished(() => void heir.kill());
  fileWith("", claim.replace(/\d+-\d*\.lock/, `${heir.pid}-10000002020.lock`), dirname(file));
  expect(jsonOf(["resume", file], { node, saves: scratch() }).turn).toBe(3);
});
