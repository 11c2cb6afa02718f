import { readFileSync } from "node:fs";
import { join } from "node:path";
import xterm from "@xterm/headless";
import { expect, test } from "vitest";
import { findRun } from "../../src/runs/listing.js";
import { App } from "../../src/tui/app.js";
import { recordCast } from "../../src/tui/cast.js";
import { Canvas } from "../../src/tui/drawing/canvas.js";
import { changedCells, colouredRows } from "../../src/tui/drawing/printing.js";
import { BOLD, DEFAULT_COLOUR, style } from "../../src/tui/drawing/style.js";
import { SMALLEST } from "../../src/tui/screen.js";
import { dogstar, scratch } from "../support/program.js";

const outputOf = (cast) =>
  cast
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => JSON.parse(line)[2]);

/** Every cell of a terminal that was sent this text. */
async function cellsAfter(text) {
  const term = new xterm.Terminal({ cols: SMALLEST.width, rows: SMALLEST.height, allowProposedApi: true });
  await new Promise((done) => term.write(text, done));
  return Array.from({ length: term.cols * term.rows }, (_, i) => {
    const cell = term.buffer.active.getLine(Math.floor(i / term.cols)).getCell(i % term.cols);
    const flags = [cell.isBold(), cell.isUnderline(), cell.isInverse()];
    return [cell.getChars(), cell.getFgColor(), cell.getBgColor(), ...flags].join();
  });
}

const cellsOf = (frame) => cellsAfter(colouredRows(frame).join("\r\n"));

function recorded(...args) {
  const file = join(scratch(), "part.cast");
  expect(dogstar(["replay", "loss", "--cast", file, ...args]).status).toBe(0);
  return outputOf(readFileSync(file, "utf8"));
}

test.each([
  [{}, true],
  [{ from: 5, to: 30, overlay: "search" }, true],
  [{ to: 30, overlay: "search" }, false],
])("playing a cast gives its last frame, colours included: %j", async (viewing, colour) => {
  const saves = scratch();
  const app = new App({ saves, live: false }, { colour, ascii: false });
  await app.go("replay", findRun("loss", saves), viewing);
  const output = outputOf(await recordCast(app, "test"));
  expect(await cellsAfter(output.join(""))).toEqual(await cellsOf(app.frame(SMALLEST)));
});

test("only the cells that change are written, wide characters and the last column too", async () => {
  const frames = ["a犬b猫", "犬ab猫", "ab犬c", "abcde"].map((text, i) => {
    const canvas = Canvas.blank(SMALLEST);
    canvas.write(75, 0, text, style(i % 2 ? DEFAULT_COLOUR : 3, 4));
    canvas.write(0, 1, text, style(5, DEFAULT_COLOUR, i % 2 ? BOLD : 0));
    return canvas.frame;
  });
  let text = "";
  for (const [i, frame] of frames.entries()) {
    text += changedCells(frames[i - 1], frame);
    expect(await cellsAfter(text)).toEqual(await cellsOf(frame));
    expect(changedCells(frame, frame)).toBe("");
  }
  const [last] = frames.slice(-1);
  expect(changedCells(last, { ...last, glyphs: last.glyphs.with(81, "x") })).toBe("\x1b[2;2H\x1b[0;1;38;5;5mx");
});

test("--from and --to choose the turns, and --overlay what is drawn", async () => {
  const textOf = async (output) => (await cellsAfter(output.join(""))).map((cell) => cell[0]).join("");
  const output = recorded("--from", "5", "--to", "30");
  expect(output.length).toBe(26 + 2);
  expect(await textOf(output.slice(0, 2))).toContain("turn 5/");
  expect(await textOf(output)).toContain("turn 30/");
  expect(recorded("--from", "5", "--to", "5").length).toBe(1 + 2);
  const [usual, routes, search, off] = [[], ...["routes", "search", "off"].map((name) => ["--overlay", name])].map(
    (args) => recorded(...args).join(""),
  );
  expect([usual === routes, new Set([routes, search, off]).size]).toEqual([true, 3]);
});

test.each([
  [["--from", "3"], /need --cast/],
  [["--cast", "a.cast", "--from", "9", "--to", "3"], /--from 9 is after --to 3/],
  [["--cast", "a.cast", "--to", "99999"], /--to 99999 is past the end/],
  [["--cast", "a.cast", "--overlay", "maps"], /routes/],
])("replay %j is refused", (args, message) => {
  expect(dogstar(["replay", "loss", ...args])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
