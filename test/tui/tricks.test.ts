import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { STEP_KEYS } from "../../src/tui/keys.js";
import { playing } from "../support/emulator.js";
import { dogstar, fileWith, jsonOf, levelFile, ROOT, scratch } from "../support/program.js";

const yard = (tricks, dog = "S") => `
  alarm: on
  tricks: ${tricks}
  .....................
  .....................
  ${dog}.......@...........>
  .....................
  .....................`;

const after = (level, keys) => jsonOf(["play", levelFile(level), "--keys", keys]);

test.each([
  ["whistle", "ej"],
  ["whistle", "e\x1b[A"],
  ["pepper", "ee"],
  ["marbles", "e\r"],
  ["crates", "eh"],
  ["pounce", "el"],
  ["mouse", "ek"],
  ["box", "ee"],
])("the %s is used by %j, and not by its first key alone", (name, keys) => {
  const charges = (typed) => after(yard(name), `.${typed}`).cat.tricks;
  expect([charges("e"), charges(keys)]).toEqual([[{ name, charges: 1 }], [{ name, charges: 0 }]]);
});

test("each slot has its key, and the second key of a spent trick is not taken for a step", () => {
  const { cat, turn } = after(yard("box, pepper, pounce", "."), "flflrr");
  expect([cat.x, turn, cat.tricks.map(({ charges }) => charges)]).toEqual([11, 2, [1, 0, 0]]);
});

test("the preview of a whistle gives the pause that it then brings", async () => {
  const user = await playing(yard("whistle"));
  await user.type(".e");
  const [, pause] = /low note +safe\n.*S1 thinks (\d+) walks \d+ *\n.*high note +safe\n.*S1 no pause/.exec(user.text());
  expect(user.screen.session.run.turn).toBe(1);
  await user.type("j");
  expect(user.text()).toMatch(new RegExp(`whistle 0[^]*weight 0\\n.*thinking ${pause} `));
});

test("the preview of a throw says which ways lure a dog, and draws its route", async () => {
  const user = await playing(`bones: 1\n${yard("box")}`);
  await user.type(".t");
  expect(user.text()).toMatch(/Right +safe\n.*changes no dog's plan[^]*▸Left +safe\n.*S1 eats at once/);
});

test("marbles show the skid, and crates the way round", async () => {
  const user = await playing(yard("marbles, crates", "T"));
  await user.type(".e");
  expect(user.text()).toContain("T1 skids 5 a tile");
  await user.type("er");
  expect(user.text()).toMatch(/▒@°°[^]*▸Left/);
});

test("between floors the offers stand beside the next pack, and a number takes one", () => {
  const saves = scratch();
  const { keys } = jsonOf(["solve", "--seed", "picks"]);
  const { offers, outcome, depth, forecast } = jsonOf(["play", "--seed", "picks", "--keys", `${keys}hl`], { saves });
  expect([offers.length, outcome, depth, forecast]).toEqual([3, "playing", 1, null]);
  const { stdout } = dogstar(["resume", "--keys", ""], { saves });
  expect(stdout.toLowerCase()).toMatch(
    new RegExp(`1 +${offers[0]}[^]*3 +${offers[2]}[^]*waiting on floor 2[^]*wt \\d`),
  );
  const next = jsonOf(["resume", "--keys", "2"], { saves });
  expect([next.depth, next.offers]).toEqual([2, null]);
  expect([...next.cat.tricks.map(({ name }) => name), ...next.cat.charms]).toContain(offers[1]);
});

test("the first floors prompt the whistle, and later ones do not", () => {
  const isPrompted = (depth) =>
    ["a", "b", "c", "d"].some((seed) =>
      ["$$$>", "$$$$>>"].some((keys) =>
        dogstar(["play", "--seed", seed, "--depth", depth, "--keys", keys]).stdout.includes(
          "Whistle! Press e, then Down",
        ),
      ),
    );
  expect([isPrompted("1"), isPrompted("3")]).toEqual([true, false]);
});

test("a run that is won ends on the roofs, with something left to try", () => {
  const lines = readFileSync(join(ROOT, "saves/examples/win.jsonl"), "utf8").trimEnd().split("\n");
  const lastStep = STEP_KEYS[JSON.parse(lines.pop()).command[1]][0];
  const { stdout } = dogstar(["resume", fileWith(`${lines.join("\n")}\n`, "win.jsonl"), "--keys", lastStep]);
  expect(stdout.replace(/ *│\n│ /g, " ")).toMatch(/You escaped![^]*█[^]*Sirius is still looking[^]*on hard\?/);
});
