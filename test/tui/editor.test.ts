import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { emptyField } from "../../src/maps/edits.js";
import { LabScreen } from "../../src/tui/lab/lab-screen.js";
import { onTerminal } from "../support/emulator.js";
import { dogstar, fileWith, jsonOf, scratch } from "../support/program.js";

const [DOWN, ENTER] = ["\x1b[B", "\r"];
const mouse = (code, x, y) => `\x1b[<${code};${x};${y}M`;

/** The file that some keys leave, in a lab that began with none. */
function made(keys, name = "new.txt", options = []) {
  const file = join(scratch(), name);
  expect(dogstar(["lab", file, ...options, "--keys", `${keys}s${ENTER}`])).toMatchObject({ status: 0, stderr: "" });
  return { file, text: readFileSync(file, "utf8") };
}

test("a level is made from nothing, with its size, title, hint and tricks, and can be played", () => {
  const form = `e6x2${DOWN}The shed${DOWN}Go right.${DOWN}Box, box${ENTER}`;
  const { file, text } = made(`${form}x>hhhh@`);
  expect(text).toMatch(/^title: The shed\nhint: Go right.\ntricks: box, box\n[^]*\n\n\.{6}\n\.@\.\.\.>\n$/);
  expect(jsonOf(["play", file, "--keys", "llll"])).toMatchObject({
    outcome: "escaped",
    cat: { tricks: [{ name: "box", charges: 2 }] },
  });
});

test("a saved file opens on the same demonstration", () => {
  const { file } = made("kkhahj]]{", "new.txt", ["--new", "16x8"]);
  expect(jsonOf(["lab", file])).toMatchObject({
    from: { x: 1, y: 5 },
    to: { x: 12, y: 2 },
    panes: [
      { weight: 1, mountainCost: 3 },
      { weight: 3, mountainCost: 2 },
    ],
  });
  expect(jsonOf(["path", file]).cost).toBe(14);
});

test("a drag paints a line that not even a diagonal step can cross, and one undo takes it back", () => {
  const drag = `#${mouse(0, 15, 3)}${mouse(32, 24, 9)}${mouse(32, 13, 14)}`;
  const isCrossed = (keys) => dogstar(["path", made(keys).file, "--diagonals", "always"]).status === 0;
  expect([isCrossed(drag), isCrossed(`${drag}u`)]).toEqual([false, true]);
});

test.each(["##", "x#", "x=", "ax#"])("%s does not shut in the start or the goal", (keys) => {
  expect(made(keys).text).not.toMatch(/[#=]/);
});

test("a field that cannot be read is named, and the form stays", async () => {
  const user = await onTerminal((app) => new LabScreen(app, { draft: emptyField(9, 3), name: "field", seed: "1" }));
  await user.type(`e9999x3${ENTER}`);
  await user.sees(/This map[^]*from 1 to 4096/);
  await user.type(`\x7f\x7f\x7f\x7f\x7fx1${ENTER}`);
  await user.sees(/A \d,0 · B \d,0 · unsaved/);
});

test("a map of costs is saved as CSV, and never under a name that would not open", () => {
  expect(made("xh^h#", "new.csv", ["--new", "5x1"]).text).toBe("1,1,0,3,1\n");
  const folder = scratch();
  expect(dogstar(["lab", "--new", "5x1", "--keys", `sout.csv${ENTER}`], { saves: folder }).stderr).toContain(
    "as a .txt file",
  );
  expect(existsSync(join(folder, "out.csv"))).toBe(false);
});

test("--new does not go with a file that exists", () => {
  expect(dogstar(["lab", fileWith("@.>"), "--new", "5x5", "--keys", ""])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("exists"),
  });
});

test("tiles show g, h or f with an arrow to the parent, or are two columns wide", () => {
  const shown = (keys) =>
    dogstar(["lab", fileWith(".^..\n####"), "--from", "0,0", "--to", "3,0", "--keys", keys]).stdout;
  expect(shown("v")).toContain("A0  ←3  ←4  B5");
  expect(shown("vv")).toContain("A3  ←2  ←1  B0");
  expect(shown("vvv")).toMatch(/A3 {2}←5 {2}←5 {2}B5 +A4\.5←6 {2}←5\.5B5/);
  expect(shown("t")).toContain("A ══━━B");
});

test("a search too long for one frame goes on between keys, and ends as it would have", async () => {
  const ends = { from: { x: 0, y: 0 }, to: { x: 699, y: 699 } };
  const minds = [0, 1].map((weight) => ({ weight, mountainCost: 3 }));
  const user = await onTerminal((app) => {
    const lab = new LabScreen(app, { draft: emptyField(700, 700), name: "field", seed: "1", ends, minds });
    expect(app.frame({ width: 80, height: 24 }, lab).glyphs.join("")).toContain("searching…");
    return lab;
  });
  await user.type("h");
  await user.sees(/48999\d tiles, cost 1397, the best +1397 tiles[^]*extra/);
});
