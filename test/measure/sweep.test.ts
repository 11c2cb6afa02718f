import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dogstar, fileWith, jsonOf, PROGRAM, scratch } from "../support/program.js";
import { AS_SAVED } from "../support/saving.js";

const MAP = "type octile\nheight 3\nwidth 4\nmap\n....\n.@..\n....\n";
const row = (...numbers) => `0\twrong/folder/tiny.map\t4\t3\t${numbers.join("\t")}\n`;
const SCENARIOS = `version 1\n${row(0, 0, 3, 2, 4.41)}${row(0, 1, 2, 1, 4)}${row(2, 2, 2, 2, 0)}`;

function scenario(text) {
  const folder = scratch();
  fileWith(MAP, "tiny.map", folder);
  return fileWith(text, "tiny.map.scen", folder);
}

const untimed = ({ rows }) => rows.map((each) => ({ ...each, microsPerQuery: 0 }));

test("by default it shows both ways to trade accuracy for speed, and recommends one", () => {
  const { rows, recommended } = jsonOf(["sweep", "--max-error", "5%"]);
  const at = (weight, mountainCost = 3) =>
    rows.find((each) => each.weight === weight && each.mountainCost === mountainCost);
  expect(at(1)).toMatchObject({ queries: 4000, meanExtraCost: 0, bestShare: 1 });
  expect(at(1.5).meanExpanded).toBeLessThan(0.75 * at(1).meanExpanded);
  expect(at(1, 2).meanExpanded).toBeLessThan(at(1).meanExpanded);
  expect(Math.max(at(1.5).meanExtraCost, at(1, 2).meanExtraCost)).toBeLessThan(0.05);
  for (const { weight, mountainCost, maxExtraCost } of rows)
    expect(1 + maxExtraCost).toBeLessThanOrEqual((Math.max(1, weight) * 3) / mountainCost);
  expect(recommended).toEqual({ weight: 1.5, mountainCost: 3 });
});

test.each(["caves", "halls", "valley"])("in %s, weight 5 costs at least 12%% extra", (kind) => {
  expect(jsonOf(["sweep", "--kind", kind, "--weights", "5"]).rows[0].meanExtraCost).toBeGreaterThan(0.12);
});

test("results are the same on one thread and on several", () => {
  const on = (jobs) => untimed(jsonOf(["sweep", "--seeds", "1..200", "--jobs", jobs]));
  expect(on("3")).toEqual(on("1"));
});

test.each([["clean", (text) => text], ["spaces", (text) => text.replaceAll("\t", " ")], ...Object.entries(AS_SAVED)])(
  "a scenario file is checked against its lengths: %s",
  (_, change) => {
    expect(jsonOf(["sweep", scenario(change(SCENARIOS)), "--weights", "1"])).toMatchObject({
      mismatches: 0,
      recommended: null,
      rows: [{ queries: 3 }],
    });
  },
);

test.each([
  [row(0, 0, 3, 0, 3.5), 1, /line 5: the file says 3.5, but the best is 3/],
  [row(1, 1, 3, 0, 2), 0, /cannot be checked: 1.\n {2}line 5: it starts on a wall\n.* 0 mismatches/],
  [row(0, 0, 1, 1, 2), 0, /line 5: it ends on a wall/],
  [row(0, 0, 3, 0, 0), 0, /line 5: its length is 0 between different tiles/],
  [row(0, 0, 4, 0, 4), 2, /scen:5:1: the point 4,0 is off the 4×3 map tiny.map/],
  [row(0, 0, 1, 0, 1).replace("tiny", "lost"), 2, /scen:5:1: cannot find the map wrong\/folder\/lost.map .*--map/],
])("a bad row is named: %#", (bad, status, message) => {
  const result = dogstar(["sweep", scenario(SCENARIOS + bad)]);
  expect(result.status).toBe(status);
  expect(result.stdout + result.stderr).toMatch(message);
});

test("CSV and SVG carry the rows, and a name stays text", () => {
  const svg = join(scratch(), "trade.svg");
  const { stdout } = dogstar([
    "sweep",
    fileWith("..^..\n.....", "<b>&.txt"),
    "--weights",
    "1,2",
    "--mountain-costs",
    "2,3",
    "--csv",
    "--svg",
    svg,
  ]);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => line.split(",").slice(0, 2).join()),
  ).toEqual(["weight,mountainCost", "1,2", "2,2", "1,3", "2,3"]);
  expect(readFileSync(svg, "utf8")).toContain("on &#60;b&#62;&#38;.txt</title>");
  expect(readFileSync(svg, "utf8").match(/<polyline/g).length).toBe(4);
});

test.skipIf(process.platform === "win32")("a reader that stops early ends it quietly", () => {
  const { stderr, stdout } = spawnSync(
    "bash",
    ["-c", `"${process.execPath}" "${PROGRAM}" sweep --seeds 1..2 | true; echo \${PIPESTATUS[0]}`],
    { encoding: "utf8" },
  );
  expect([stderr, stdout]).toEqual(["", "0\n"]);
});
