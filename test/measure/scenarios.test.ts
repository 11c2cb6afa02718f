import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { dogstar, fileWith, jsonOf, scratch } from "../support/program.js";

const mapOf = (middle) => `type octile\nheight 2\nwidth 3\nmap\n.${middle}.\n...\n`;
const row = (map, length) => `0\t${map}\t3\t2\t0\t0\t2\t0\t${length}\n`;

function folderWith(files) {
  const root = scratch();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    fileWith(text, path, root);
  }
  return { saves: root };
}

test.each([
  ["maps/dao/a.map", "scen/dao/maps/dao/a.map"],
  ["maps/dao/a.map", "maps/dao/a.map"],
  ["maps\\dao\\a.map", "scen/maps/dao/a.map"],
  ["maps/dao/a.map", "scen/dao/a.map"],
])("a row that names %s finds %s", (name, path) => {
  const folder = folderWith({ "scen/dao/a.scen": row(name, 4), [path]: mapOf("@") });
  expect(jsonOf(["sweep", "scen/dao/a.scen"], folder).mismatches).toBe(0);
});

test("maps with one name in different folders are different maps", () => {
  const rows = row("x/a.map", 4) + row("y/a.map", 2);
  const folder = folderWith({ "s/a.scen": rows, "x/a.map": mapOf("@"), "y/a.map": mapOf("."), "s/a.map": mapOf(".") });
  expect(jsonOf(["sweep", "s/a.scen"], folder).mismatches).toBe(0);
});

test("--map takes the place of the map in the rows", () => {
  const folder = folderWith({ "a.scen": row("a.map", 4), "a.map": mapOf("."), "b.map": mapOf("@") });
  expect(dogstar(["sweep", "a.scen"], folder).status).toBe(1);
  expect(jsonOf(["sweep", "a.scen", "--map", "b.map"], folder).mismatches).toBe(0);
});

test.each([
  [["--diagonals", "no-corners"], 1],
  [["--diagonals", "never"], 0],
  [["--diagonals", "always"], 0],
  [["--costs", ".=2"], 0],
])("lengths are checked only under the published rules: %j", (args, status) => {
  const result = dogstar(["sweep", "a.scen", ...args], folderWith({ "a.scen": row("a.map", 9), "a.map": mapOf("@") }));
  expect([result.status, result.stdout.includes("were not checked")]).toEqual([status, status === 0]);
});
