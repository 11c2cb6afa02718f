import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { findLevel } from "../../src/maps/level-loader.js";
import { findMap, readCostTable } from "../../src/maps/map-loader.js";
import { costRows, loadMap } from "../support/map-files.js";
import { fileWith } from "../support/program.js";

const load = (text, costs?: string) => loadMap(text, "map.txt", costs);
const movingAi = (rows, height = 2) => `type octile\nheight ${height}\nwidth 3\nmap\n${rows}`;

test.each([
  [" 30 = 1 , 7=WALL,Other=2.5, ", { 30: 1, 7: Infinity, other: 2.5 }],
  ["==2,,=3,;=4", { "=": 2, ",": 3, ";": 4 }],
  ["T=0 t=1e2;SPACE=1", { T: Infinity, t: 100, space: 1 }],
  [" =1,🌲=2", { space: 1, "🌲": 2 }],
])("--costs %s", (text, table) => {
  expect(Object.fromEntries(readCostTable(text))).toEqual(table);
});

test.each([
  ["", /needs VALUE=COST/],
  ["1=1,2", /as 1=1\.2/],
  ["a=1,b", /needs VALUE=COST.*"b"/],
  ["a=-1", /cost of "a" must be/],
  ["a=1e101", /must be/],
  ["a=", /must be/],
  ["a=1,a=2", /"a" twice/],
])("--costs %s is refused", (text, message) => {
  expect(() => readCostTable(text)).toThrow(message);
});

test("without --costs a level loads as it does for play, and E is ground", async () => {
  expect(await findMap("cat-maze", {})).toMatchObject(findLevel("cat-maze"));
  const { terrain } = await load(movingAi("E.@\n...\n"));
  expect([terrain.costs, terrain.openTiles]).toEqual([undefined, 5]);
});

test("named characters override, the rest keep their cost, and pieces stand on plain ground", async () => {
  const draft = await load("title: A: b\n\n@.^=T>\n#t~**:\n", ".=2,T=5,*=6,:=7,other=9");
  expect(costRows(draft).join(" ")).toBe("2,2,3,0,5,2 0,2,9,6,6,7");
  expect(draft).toMatchObject({ header: { title: "A: b" }, cat: { x: 0, y: 0 }, stairs: { x: 5, y: 0 }, fish: null });
  expect(draft.dogs).toHaveLength(1);
});

test.each([
  ["g:g\n:::\n", "g=1,:=2", "1,2,1 2,2,2"],
  ["🌲⛰️.\n.e\u0301🌲\n", "🌲=2,⛰️=3,é=4", "2,3,1 1,4,2"],
  ["# #\n#\n\n###\n", "space=2", "0,2,0 0,2,2 2,2,2 0,0,0"],
  ["#  \n#  \n", "space=2", "0,2,2 0,2,2"],
  [movingAi("🌲T.\nS@\n"), "🌲=2,T=3", "2,3,1 1,0,0"],
  [movingAi("\n@ @\n\n", 3), "space=2", "2,2,2 0,2,0 2,2,2"],
])("%j with --costs %s", async (text, costs, rows) => {
  expect(costRows(await load(text, costs)).join(" ")).toBe(rows);
});

test("it tells when spaces were read as walls", async () => {
  expect((await load("@ >")).spacesAreWalls).toBe(true);
  expect((await load("@ >", "space=1")).spacesAreWalls).toBeUndefined();
  expect((await load("title: a b\n@#>  \n")).spacesAreWalls).toBeUndefined();
});

test.skipIf(process.platform === "win32")("unknown characters are counted, with a --costs to paste", async () => {
  const text = "-~~:!\n\"'`\\,\n;~\u00a0\u001b.\n";
  const { message } = await load(text).catch((problem) => problem);
  expect(message).toMatch(/:1:1: unknown tile "-".*~ \(3 tiles\)/);
  const pasted = execFileSync("sh", ["-c", `printf %s ${message.split("--costs ")[1]}`], { encoding: "utf8" });
  expect((await load(text, pasted)).terrain.openTiles).toBe(15);
});

test("mistakes are named", async () => {
  await expect(load("@.>", "30=1")).rejects.toThrow(/"30", but each tile/);
  await expect(load("**", ".=1")).rejects.toThrow(/:1:2: a second "\*".*--costs/);
  await expect(load("titel: x\n@>", "other=1")).rejects.toThrow(/unknown key/);
  await expect(loadMap("@>", "a.txt", undefined, "top")).rejects.toThrow(/--layer is for Tiled/);
  expect(() => findLevel(fileWith("@~>"))).toThrow(/--costs/);
  for (const name of ["a.CSV", "a.tmx"]) expect(() => findLevel(fileWith("1", name))).toThrow(/path, sweep or lab/);
});
