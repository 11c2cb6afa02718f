import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { Problem } from "../../src/input/problem.js";
import { Journal } from "../../src/runs/journal.js";
import { clickAt, playing } from "../support/emulator.js";

const RIDGE = `
  title: Over or around
  hint: Put the ridge between you.
  alarm: on
  think: 4
  ##################
  #@....^^^^^.....T#
  #.....^^^^^......#
  #...............>#
  ##################`;

const beside = ({ x, y }, dx, dy = 0) => ({ x: x + dx, y: y + dy });
const catOf = (user) => user.screen.session.run.game.cat.at;

test("the screen shows the level, its hint, and each dog's figures, in 256 colours", async () => {
  const user = await playing(RIDGE);
  await user.type(".");
  expect(user.text()).toMatch(
    /Over or around.*seed 0 · rules \d[^]*Bones 0[^]*T1 terrier +weight 5*\n.*hunting +bite in \d+[^]*tiles expanded +15\n.*extra cost +\+32%[^]*Put the ridge/,
  );
  expect(user.text()).toContain("the terrier sets off at once");
  expect(user.cell(user.find("@")).getBgColor()).toBe(32);
  expect(user.text()).toContain("═══");
});

test("tuning shows the new search at once, takes no time, and never hides the dog", async () => {
  const user = await playing(RIDGE);
  await user.type(".");
  const dog = user.find("T━".slice(0, 1));
  await user.type("[[[[[");
  expect(user.text()).toMatch(/tick 1\b[^]*weight 1\n[^]*would search[^]*extra cost +none[^]*now at weight 1,/);
  expect(user.text()).toMatch(/∙|○/);
  expect(user.text()).not.toContain("═");
  expect(user.find("T")).toEqual(dog);
  expect(user.text()).toMatch(/━T∙#/);
});

test("the overlay cycles through routes, the search, and nothing", async () => {
  const user = await playing(RIDGE);
  const marks = [];
  for (const key of ".ooo") {
    await user.type(key);
    marks.push([user.text().includes("━"), user.text().includes("○")]);
  }
  expect(marks).toEqual([
    [true, false],
    [true, true],
    [false, false],
    [true, false],
  ]);
});

test("the cursor reads g, h and f, and Enter travels there", async () => {
  const user = await playing(RIDGE);
  await user.type(".x\r");
  expect(user.text()).toContain("already there");
  await user.type("ll");
  expect(user.text()).toMatch(/3,1: plain[^]*g=23 h=2 f=33, closed/);
  await user.type("\r");
  await vi.waitFor(() => expect(catOf(user)).toEqual({ x: 3, y: 1 }));
});

test("a click travels by the cheapest route; its own tile, a wall and a sealed room each get an answer", async () => {
  const user = await playing("@^^.#.\n...>##".replace(">", ".").replace("#.\n", "#>\n"));
  const home = user.find("@");
  await user.click(home);
  expect([user.text().includes("already there"), user.bells]).toEqual([true, 0]);
  await user.click(beside(home, 4));
  expect([user.text().includes("wall"), user.bells]).toEqual([true, 1]);
  await user.click(beside(home, 5));
  expect([user.text().includes("no way"), user.bells]).toEqual([true, 2]);
  await user.click(beside(home, 3));
  await user.sees("tick 5");
  expect(catOf(user)).toEqual({ x: 3, y: 0 });
});

test("travel stops when a dog comes into view, and at any key", async () => {
  const user = await playing(`@${".".repeat(15)}t${".".repeat(20)}>`);
  await user.type(">");
  await user.sees("comes into view");
  expect(catOf(user).x).toBe(4);
  await user.type(">h");
  await user.sees(/You stop\.\s*$/m);
  expect(catOf(user).x).toBe(5);
});

test("a step that must end the run asks first, and the end screen says who and how", async () => {
  const user = await playing(".@t.>");
  await user.type("l");
  expect(user.text()).toContain("(y/n)");
  await user.type("n");
  expect(user.screen.session.run.turn).toBe(0);
  await user.type("ly");
  expect(user.text()).toMatch(/Caught by the terrier[^]*never had to[^]*watch the replay/);
  await user.type("r");
  await user.sees("turn 1/1");
  await user.type("\x1b");
  await user.type("g");
  await user.sees("Reach the stairs");
});

test.each([
  ["a step toward a hunter", "l"],
  ["a wait", "."],
  ["travel", ">"],
])("%s asks first if the cat would be caught", async (_, key) => {
  const user = await playing("alarm: on\nthink: 1000\n..@.G..>");
  await user.type(key);
  expect([user.text().includes("(y/n)"), user.screen.session.run.turn]).toEqual([true, 0]);
});

test("nothing is asked where every move is fatal", async () => {
  const user = await playing("alarm: on\n@G.>");
  await user.type(".");
  expect(user.text()).toContain("Caught");
});

test("a large map scrolls with the cat, and clicks follow it", async () => {
  const user = await playing(`${".".repeat(100)}@${".".repeat(100)}>`);
  const place = user.find("@");
  await user.click(beside(place, 3));
  await user.sees("tick 3");
  expect([user.find("@"), catOf(user).x]).toEqual([place, 103]);
});

test("split sequences, the keypad, and keys that share a read with the mouse all arrive", async () => {
  const user = await playing("@........>");
  user.input.write("\x1b");
  await user.type("[C");
  await user.type(`\x1bOv${clickAt({ x: 79, y: 23 })}6${clickAt({ x: 79, y: 23 })}l`);
  expect([catOf(user).x, user.screen.session.run.retuned]).toEqual([4, false]);
});

test("a turn is in the file before its frame is drawn, and one that cannot be saved is not played", async () => {
  const user = await playing("@....>");
  await user.type("l");
  expect(readFileSync(user.screen.session.file, "utf8")).toContain('"turn":1');
  vi.spyOn(Journal.prototype, "append").mockImplementationOnce(() => {
    throw new Problem("cannot save: the disk is full");
  });
  await user.type("l");
  expect([user.text().includes("the disk is full"), catOf(user).x, user.bells]).toEqual([true, 1, 1]);
  await user.type("l");
  expect(user.screen.session.run.turn).toBe(2);
});

test("a terminal that is too small gets a note, and keys wait until it is large enough", async () => {
  const user = await playing("@....>");
  await user.resize(1, 1);
  await user.resize(60, 10);
  await user.type("l");
  expect(user.text()).toContain("Too small");
  await user.resize(120, 40);
  expect([user.text().includes("@"), catOf(user).x]).toEqual([true, 0]);
});

test("with no colour and only ASCII, every mark can still be told apart", async () => {
  const user = await playing(RIDGE, { colour: false, ascii: true });
  await user.type(".");
  expect(user.text()).toMatch(/\*+&{5}[*1]+\+T/);
  await user.type("[[[[[");
  for (const mark of ",n'*")
    expect(
      user
        .lines()
        .slice(1, 19)
        .map((line) => line.slice(0, 56))
        .join(""),
    ).toContain(mark);
  expect(user.text()).toMatch(/^[\n -~]*$/);
  expect([user.cell(user.find("@")).isFgDefault(), user.cell(user.find("@")).isBgDefault()]).toEqual([true, true]);
});

test("a title in any script stays text, and keeps its columns", async () => {
  const user = await playing("title: {red-fg}猫の迷路{/} \x1b[31mé\n@.>");
  await user.type("?\x1b");
  expect(user.lines()[0]).toContain("{red-fg}猫の迷路{/} [31mé");
  expect(user.cell({ x: 63, y: 0 }).getChars()).toBe("s");
});

test("help explains every glyph that the map can show", async () => {
  const user = await playing(RIDGE);
  await user.type("?");
  await user.sees("page 1 of 5");
  let text = "";
  for (let page = 0; page < 5; page++) {
    text += user.text();
    await user.type(" ");
  }
  for (const glyph of '@$>%*!·^▲#╫:Λ━═∙∆○△◆╌"°▒~Tt') expect(text).toContain(glyph);
  expect(text).toMatch(/T terrier[^]*W watchdog[^]*Whistle[^]*Pantry/);
  expect(text).not.toContain("…");
});

test.each([
  ["q", undefined],
  ["\x03", "SIGINT"],
])("%j restores the terminal", async (key, signal) => {
  const user = await playing("@.>");
  const modes = () => [user.term.buffer.active.type, user.term.modes.mouseTrackingMode, user.input.raw];
  expect(modes()).toEqual(["alternate", "drag", true]);
  await user.type(key);
  expect([await user.ended, modes()]).toEqual([signal, ["normal", "none", false]]);
});

test("an unexpected error restores the terminal too", async () => {
  const user = await playing("@.>");
  user.screen.beforeKey = () => {
    throw new Error("a bug");
  };
  const failure = expect(user.ended).rejects.toThrow("a bug");
  await user.type("l");
  await failure;
  expect([user.term.buffer.active.type, user.input.raw]).toEqual(["normal", false]);
});
