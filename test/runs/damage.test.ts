import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { dogstar, fileWith, jsonOf, levelFile } from "../support/program.js";

/** The header, the floor and two steps east. */
let lines = [];

beforeAll(() => {
  const { save } = jsonOf(["play", levelFile("bones: 3\nthink: 1000\n@........t>"), "--keys", "ll"]);
  lines = readFileSync(save, "utf8").trimEnd().split("\n");
});

function withEvents(...events) {
  const turn = JSON.parse(lines[3]);
  return JSON.stringify({ ...turn, events: [...turn.events, ...events] });
}

test.each([
  ["walks the cat into a wall", () => withEvents(["walk", "n"]), "into a wall"],
  ["gives the cat a bone that it does not count", () => withEvents(["bone"]), "bones 4"],
  ["moves a dog that has no route", () => withEvents(["step", 0]), "no route"],
  [
    "sends a dog through a wall",
    () => withEvents(["search", 0, 0, 0, { weight: 1, mountainCost: 3 }, 1, 0, "wn", 0]),
    "into a wall",
  ],
  ["starts a floor before the stairs", () => JSON.stringify({ ...JSON.parse(lines[1]), floor: 2 }), "out of place"],
  ["is not UTF-8", () => Buffer.from(lines[3].replace("{", '{"note":"\xff",'), "latin1"), "not UTF-8"],
  ["is ended but not whole", () => lines[3].slice(0, -5), "not a whole JSON"],
])("a last line that %s is reported, and none of it is shown", (_, last, cause) => {
  const parts = [`${lines.slice(0, 3).join("\n")}\n`, last(), "\n"];
  const file = fileWith(Buffer.concat(parts.map((part) => Buffer.from(part))), "run.jsonl");
  const { stdout, stderr } = dogstar(["replay", file, "--json"]);
  expect(stderr).toMatch(new RegExp(`line 4 .*${cause}`));
  expect(JSON.parse(stdout)).toMatchObject({ turn: 1, tick: 1, cat: { x: 1, y: 0, bones: 3 } });
});

test("a what-if is not judged against a turn that is damaged", () => {
  const damaged = withEvents(["catch", 0], ["step", 99]);
  const verdictOn = (...last) => {
    const file = fileWith(`${[...lines.slice(0, 3), ...last].join("\n")}\n`, "run.jsonl");
    return jsonOf(["replay", file, "--weight", "1"]).verdict;
  };
  expect(verdictOn(damaged)).toBe(verdictOn());
});
