import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { bareFloor } from "../../src/dungeon/floors.js";
import { UNTUNED } from "../../src/game/tuning.js";
import { parseLevel } from "../../src/maps/level-file.js";
import { readRun } from "../../src/runs/reading.js";
import { LabScreen } from "../../src/tui/lab/lab-screen.js";
import { TitleScreen } from "../../src/tui/menus/title.js";
import { ReplayScreen } from "../../src/tui/replay/replay-screen.js";
import { onTerminal, playing } from "../support/emulator.js";
import { dogstar, fileWith, jsonOf, ROOT, scratch } from "../support/program.js";

const title = (options) =>
  onTerminal((app) => new TitleScreen(app, { difficulty: "normal", tuning: UNTUNED }), options);
const lab = (draft, options) =>
  onTerminal((app) => new LabScreen(app, { draft, name: "scene", seed: "1", ends: options?.ends }), options);
const ridgeLab = (options) =>
  lab(parseLevel(".^^^.\n.....", "scene"), { ends: { from: { x: 0, y: 0 }, to: { x: 4, y: 0 } }, ...options });

test("on the title, Enter starts a run, and next time continues it", async () => {
  const saves = scratch();
  const first = await title({ saves });
  await first.type("\r");
  await first.sees("Floor 1/8");
  await first.type("..q");
  const second = await title({ saves });
  await second.sees(/▸ Continue +seed \S+ unfinished/);
  await second.type("\r");
  await second.sees("tick 2");
});

test("a custom run takes its seed, difficulty and weights", async () => {
  const user = await title();
  await user.type("j\r");
  await user.type("Quick\x1b[B\x1b[C\x1b[B\x1b[B\x1b[D\r");
  await user.sees(/seed quick · rules \d · hard · tuned/);
  expect(user.app.top.session.run.game.tuning.weight.terrier).toBe(3);
});

test("a lesson that has been won is ticked, and leads to the next", async () => {
  const user = await title();
  await user.type("jjj\r");
  await user.sees("▸ [ ]");
  await user.type(`\r${jsonOf(["solve", "lesson-1-bones"]).keys}`);
  await user.sees("You escaped");
  await user.type("\r");
  await user.sees("Lesson 2");
  await user.type("mb");
  await user.sees(/\[✓\] Lesson 1.*\n.*▸ \[ \] Lesson 2/);
});

test("the replay player steps, seeks and jumps", async () => {
  const opened = readRun(join(ROOT, "saves/examples/win.jsonl"));
  const { turns, highlights } = opened.timeline;
  const user = await onTerminal((app) => new ReplayScreen(app, opened, { at: 0 }));
  const turnAfter = async (keys) => {
    await user.type(keys);
    return Number(/turn (\d+)\//.exec(user.text())[1]);
  };
  expect([await turnAfter("lll"), await turnAfter("h"), await turnAfter("\x1b[F"), await turnAfter("\x1b[H")]).toEqual([
    3,
    2,
    turns,
    0,
  ]);
  expect(await turnAfter("$")).toBe(highlights.find(({ kind }) => kind === "theft").turn);
  await user.type(">");
  expect(user.text()).toContain("Floor 2/8");
  await user.click({ x: 78, y: 22 });
  expect(await turnAfter("")).toBe(turns);
  await user.type(" ");
  await user.sees(/▸ turn [1-9]\//);
  await user.type(" ]");
  await user.sees(/What if from \d+: /);
});

test("the lab opens on two weights that differ, with the bound and the chart", async () => {
  const user = await lab(bareFloor("7", 1));
  const [exact, hasty] = [...user.text().matchAll(/(\d+) tiles, cost (\d+)/g)].map((match) =>
    match.slice(1).map(Number),
  );
  expect([hasty[0] < exact[0], hasty[1] > exact[1]]).toEqual([true, true]);
  expect(user.text()).toMatch(/weight 1,.*weight 1\.5,[^]*at most 1×.*at most 1\.5×[^]*\[1\].*\[1\.5\]/);
  await user.type("]{");
  expect(user.text()).toContain("at most 3× the best");
  await user.type("c");
  expect(user.text()).toMatch(/Tiles expanded, by weight[^]*\[2\][^]*Cost over the best/);
});

test("the lab shows four panes where there is room, and always the active one", async () => {
  const user = await lab(bareFloor("7", 1));
  const panes = () =>
    user
      .text()
      .match(/\d(?=: weight)/g)
      .join("");
  await user.type("++");
  expect(panes()).toBe("34");
  await user.resize(160, 24);
  expect(panes()).toBe("1234");
  await user.resize(80, 45);
  expect(panes()).toBe("1234");
});

test("the lab steps through a search both ways, and says why each tile comes next", async () => {
  const user = await ridgeLab();
  await user.type("nn");
  expect(user.text()).toMatch(
    /1 of \d+ tiles[^]*1,0 f=7\.5 +0,1 f=8\.5[^]*1,0 is next: its f = 3 \+ 1\.5×3 = 7\.5 is the lowest/,
  );
  await user.type("N");
  expect(user.text()).toContain("0,0 is next");
  await user.type(" ");
  await user.sees("[1.5]");
  await user.type("xh");
  expect(user.text()).toMatch(/3,0: g=7 h=1 f=8, open/);
});

test("the goal follows keys and the mouse", async () => {
  const user = await ridgeLab();
  await user.type("j");
  expect(user.text()).toMatch(/B 4,1[^]*cost 5/);
  const start = user.find("A");
  await user.click({ x: start.x + 1, y: start.y });
  expect(user.text()).toMatch(/B 1,0[^]*cost 3/);
});

test("a level is painted, undone, saved without overwriting unasked, and played", async () => {
  const file = fileWith("precious");
  const user = await ridgeLab();
  await user.type("x>h#ujTzhhh@");
  await user.type(`s${file}\r`);
  await user.sees("Overwrite it?");
  await user.type("n");
  expect(readFileSync(file, "utf8")).toBe("precious");
  await user.type("\ry");
  expect(readFileSync(file, "utf8")).toBe("from: 0,0\nto: 4,0\nweights: 1, 1.5\n\n.^^^>\n@..t.\n");
  await user.type("p");
  await user.sees("Reach the stairs");
  await user.type("L");
  await user.sees("Lab: scene");
});

test.each(["q", "\x03"])("unsaved work survives %j as a draft", async (key) => {
  const saves = scratch();
  const user = await ridgeLab({ saves });
  await user.type(`xj#${key}`);
  await user.ended;
  const draft = join(saves, readdirSync(saves)[0]);
  expect([readFileSync(draft, "utf8"), user.app.exitMessages.join().includes(draft)]).toEqual([".^^^.\n....#\n", true]);
});

test("a draft is on disk from the first edit, and goes once the level is saved, here under ~", async () => {
  const [saves, home] = [scratch(), scratch()];
  vi.stubEnv("HOME", home).stubEnv("USERPROFILE", home);
  onTestFinished(() => void vi.unstubAllEnvs());
  const user = await ridgeLab({ saves });
  await user.type("x^j^");
  expect(readdirSync(saves).map((name) => readFileSync(join(saves, name), "utf8"))).toEqual([".^^^^\n....^\n"]);
  await user.type("s\x1b[200~~/my level.txt\n\x1b[201~\r");
  expect([readdirSync(saves), readdirSync(home)]).toEqual([[], ["my level.txt"]]);
});

test("with no terminal, the lab says where its draft went", () => {
  const { stderr } = dogstar(["lab", "cat-maze", "--keys", "x^"]);
  expect(existsSync(/dogstar lab (\S+)/.exec(stderr)[1])).toBe(true);
});

test("one key opens the lab on a dog's search, and one returns", async () => {
  const user = await playing("alarm: on\nthink: 1\n@..^^^..T>\n..........");
  await user.type(".L");
  await user.sees(/A 8,0 · B 0,0[^]*weight 5[^]*8 tiles, cost 14/);
  await user.type("L");
  await user.sees("T1 terrier");
});

test("a drag paints one stroke, which one undo takes back, even if it began on the same tile", async () => {
  const user = await ridgeLab();
  const { x, y } = user.find("A");
  const mouse = (code, dx) => `\x1b[<${code};${x + dx + 1};${y + 2}M`;
  await user.type(`xj#${mouse(0, 4)}${mouse(32, 3)}${mouse(32, 2)}`);
  expect(user.lines()[y + 1].slice(x + 2, x + 5)).toBe("###");
  await user.type("u");
  expect(user.lines()[y + 1].slice(x + 2, x + 5)).toMatch(/^[^#]{2}#$/);
});
