import { expect, test } from "vitest";
import { formatLevel, parseLevel } from "../../src/maps/level-file.js";
import { gameOn } from "../support/scenes.js";

const kitFrom = (header) => gameOn(`${header}\n@>`).cat.kit;

test("tricks fill the slots in order, a repeat is another charge, and the default is none", () => {
  expect(kitFrom("tricks: pepper, whistle, pepper\ncharms: soot, riddle, soot")).toEqual({
    tricks: [
      { name: "pepper", charges: 2 },
      { name: "whistle", charges: 1 },
    ],
    charms: ["soot", "riddle"],
  });
  for (const header of ["", "tricks: none\ncharms: None", "tricks:\ncharms: "])
    expect(kitFrom(header)).toEqual({ tricks: [], charms: [] });
});

test.each([
  "TRICKS: Box,MOUSE\nCharms:SOOT",
  " tricks :\tbox ,  mouse, \ncharms: soot ",
  "tricks: box mouse\ncharms: soot",
])("case and spacing do not matter: %j", (header) => {
  expect(kitFrom(header)).toEqual(kitFrom("tricks: box, mouse\ncharms: soot"));
});

test.each([
  ["tricks: wistle", /level:1:9: unknown trick "wistle". Did you mean "whistle"\?/],
  ["tricks: soot", /unknown trick "soot"/],
  ["charms: box", /unknown charm "box"/],
  ["tricks: constructor", /unknown trick/],
  ["tricks: box, mouse, pepper, pounce", /only 3 slots/],
  ["tricks: box, box, box, box", /at most 3 charges/],
])("%s is refused", (header, message) => {
  expect(() => parseLevel(`${header}\n@>`, "level")).toThrow(message);
});

test.each(["tricks: box, mouse, box\ncharms: soot\n\n@=*BDOXbdox>\n", "tricks: none\n\n@>\n"])(
  "a level is written as it was read: %j",
  (text) => {
    expect(formatLevel(parseLevel(text, "level"))).toBe(text);
  },
);
