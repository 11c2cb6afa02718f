import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dogstar, jsonOf, levelFile, PROGRAM, scratch } from "../support/program.js";

const shareLine = (...args) => /Share it: (.*?) *[│|]$/m.exec(dogstar(["play", ...args]).stdout)?.[1];

/** What bash prints for a line that is pasted into it. */
function pasted(line, cwd = scratch()) {
  const script = `dogstar() { "${process.execPath}" "${PROGRAM}" "$@" --saves .; }; asciinema() { ls "$2"; }; ${line}`;
  return spawnSync("bash", ["-c", script], { cwd, encoding: "utf8" });
}

test("the share line gives the game as it began, whatever was tuned later", () => {
  expect(shareLine("--seed", "7", "--weight", "2", "--keys", ".[[[m")).toBe("dogstar play --seed 7 --weight 2");
});

test.skipIf(process.platform === "win32").each([
  ["héllo 猫", ["--ascii"]],
  ["héllo 猫", []],
  ["it's a; b", []],
  ['"$x" 5%!', []],
  ["two  gaps", []],
  ["-x", []],
])("the share line for the seed %j gives that seed (%j)", (seed, flags) => {
  const line = shareLine("--seed", seed, ...flags, "--keys", "m");
  expect(JSON.parse(pasted(`${line} --json`).stdout).seed).toBe(seed);
  // cmd.exe knows no single quotes, and expands % even between double ones.
  expect(line.replace(/"[^"%]*"/g, "")).toMatch(/^[\w -]+$/);
});

test.skipIf(process.platform === "win32").each(["my run; x.cast", "it's $5.cast", "a\x1b[2Jb\n.cast", "-a.cast"])(
  "the command that plays the cast %j can be pasted",
  (name) => {
    const saves = scratch();
    const [, line] = /with: (.*)\n$/.exec(dogstar(["replay", "loss", "--cast", name], { saves }).stdout);
    expect([existsSync(join(saves, name)), pasted(line, saves).status]).toEqual([true, 0]);
    expect(line).not.toMatch(/\p{Cc}/u);
  },
);

test("help and the death text come from the game as it is", () => {
  const level = levelFile("alarm: on\nthink: 6\n@...T>");
  expect(dogstar(["play", level, "--difficulty", "hard", "--keys", "?  "]).stdout).toMatch(/every\s+12\s+tiles/);
  const { stdout } = dogstar(["play", level, "--weight", "0", "--keys", "........"]);
  expect(stdout).toMatch(/Caught[^]*terrier is tuned to weight 0/);
  expect(stdout).not.toContain("at once");
});

test.each([
  [{}, false],
  [{ FORCE_COLOR: "1" }, true],
  [{ FORCE_COLOR: "0" }, false],
])("piped with %j, path is coloured: %s", (env, coloured) => {
  const { stdout } = dogstar(["path", "cat-maze"], { env: { FORCE_COLOR: undefined, NO_COLOR: undefined, ...env } });
  expect(stdout.includes("\x1b[")).toBe(coloured);
});

test.each(["play", "solve", "simulate"])("%s refuses a map that has pieces but no cat", (command) => {
  expect(dogstar([command, levelFile("..%.W.$.>\n........."), "--json"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no cat (@)"),
  });
});

test("simulate allows a long level more time, and counts games that run out apart", () => {
  const rows = (map) => jsonOf(["simulate", levelFile(map), "--seeds", "1..1"]).rows;
  expect(rows(`@${".".repeat(600)}>`)).toMatchObject(Array(4).fill({ winRate: 1, unfinished: 0 }));
  expect(rows("@.#>")).toMatchObject(Array(4).fill({ wins: 0, unfinished: 1 }));
});
