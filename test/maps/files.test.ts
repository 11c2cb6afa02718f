import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseLevel } from "../../src/maps/level-file.js";
import { findLevel, shippedLevels } from "../../src/maps/level-loader.js";
import { dogstar, fileWith, ROOT } from "../support/program.js";
import { AS_SAVED } from "../support/saving.js";

const LEVEL = "title: Over or around\nbones: 1\nalarm: on\n\n######\n#@.^T#\n#%t$>#\n######\n";
const MOVING_AI = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOT.W\n";

const load = (text) => findLevel(fileWith(text));

test("a level gives its heading, its ground and its pieces, with dogs in reading order", () => {
  const { terrain, ...draft } = load(LEVEL);
  expect([terrain.width, terrain.height, terrain.kindAt({ x: 3, y: 1 }).name]).toEqual([6, 4, "mountain"]);
  expect(draft).toEqual({
    header: { title: "Over or around", bones: 1, alarm: true },
    cat: { x: 1, y: 1 },
    stairs: { x: 4, y: 2 },
    loot: { x: 3, y: 2 },
    fish: null,
    bones: [{ x: 1, y: 2 }],
    dogs: [
      { breed: "terrier", at: { x: 4, y: 1 }, asleep: false },
      { breed: "terrier", at: { x: 2, y: 2 }, asleep: true },
    ],
  });
});

test("a Moving AI map is bare terrain", () => {
  expect(load(MOVING_AI)).toMatchObject({ cat: null, terrain: { kinds: Uint8Array.of(1, 1, 1, 0, 0, 0, 1, 0) } });
});

describe("files as people save them", () => {
  const shipped = shippedLevels().map((name) => readFileSync(join(ROOT, "levels", `${name}.txt`), "utf8"));

  test.each(Object.entries(AS_SAVED))("%s", (_, change) => {
    for (const text of [LEVEL, MOVING_AI, ...shipped]) expect(load(change(text))).toEqual(load(text));
  });

  test.each([
    ["keys in any case or spacing", LEVEL.replace("title:", "  TITLE :").replace("bones: ", "Bo nes:\t")],
    ["yes for on", LEVEL.replace(": on", ": Yes")],
    ["true for on", LEVEL.replace(": on", ": TRUE")],
    ["no blank line before the map", LEVEL.replace("\n\n", "\n")],
    ["spaces for walls, and ragged rows", LEVEL.replace("#@.^T#", " @.^T")],
  ])("%s", (_, text) => {
    expect(load(text)).toEqual(load(LEVEL));
  });

  test("UTF-16 with a byte-order mark, as PowerShell writes it", () => {
    for (const text of [LEVEL, MOVING_AI]) {
      const bytes = Buffer.from(`\ufeff${AS_SAVED.CRLF(text)}`, "utf16le");
      expect([load(bytes), load(bytes.swap16())]).toEqual([load(text), load(text)]);
    }
  });

  test("titles and file names in any script", () => {
    expect(findLevel(fileWith("title: Cafe\u0301 猫の迷路\n@>", "château 猫.txt")).header.title).toBe("Café 猫の迷路");
  });
});

test.each([
  ["titel: x\n@>", /level.txt:1:1: unknown key "titel". Did you mean "title"\?/],
  ["\nbones: many\n@>", /:2:8: bones must be a whole number from 0 to 3/],
  ["think: 1,5\n@>", /:1:8: .*comma/],
  ["bones: 1\nBones: 2\n@>", /:2:1: bones is given twice/],
  ["@.\r\n.z>", /:2:2: unknown tile "z"/],
  ["@\t.>", /:1:2: a tab/],
  ["@\u00a0.>", /:1:2: unknown tile U\+00A0/],
  ["@.@>", /:1:3: a second "@"/],
  ["@**>", /:1:3: a second "\*"/],
  ["@>\ntitle: late", /:2:2: .*must come before the map/],
  ["title: nothing\n", /no map/],
  [`title: ${"\u0958".repeat(600)}\n@>`, /at most 1000/],
  [Buffer.from("title: caf\xe9\n@>", "latin1"), /:1:11: this is not UTF-8/],
  [Buffer.from("@.>", "utf16le"), /not UTF-8/],
  [`@${".".repeat(4096)}`, /:1:4097: .*4096/],
  [".\n".repeat(4097), /:4097:1: .*4096/],
  [`${"T".repeat(4000)}\n`.repeat(3), /:3:2001: .*10,000 dogs/],
  ["type octile\nheight 1000000000\nwidth 4\nmap\n", /:2:1: height must be from 1 to 4096/],
  [MOVING_AI.replace("height 2", "height 3"), /ends after 2 of its 3 rows/],
  [MOVING_AI.replace("OT", "O?"), /:6:2: unknown tile "\?"/],
])("a broken file is refused with its place and cause: %#", (text, message) => {
  expect(() => load(text)).toThrow(message);
});

test("a file past its limit is refused under a small heap", () => {
  for (const [command, name, megabytes] of [
    ["path", "big.txt", 32],
    ["replay", "big.jsonl", 256],
  ]) {
    const file = fileWith("", name);
    truncateSync(file, megabytes * 2 ** 20 + 1);
    expect(dogstar([command, file], { node: ["--max-old-space-size=32"] })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`${megabytes} MB`),
    });
  }
});

test("titles and hints stay text", () => {
  expect(parseLevel("title: \x1b[31m{red-fg}a\x07\x9b\u202e\n@>", "level").header.title).toBe("[31m{red-fg}a");
});
