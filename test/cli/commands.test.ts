import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dogstar, fileWith, jsonOf, levelFile, ROOT, scratch } from "../support/program.js";

const COMMANDS = readdirSync(join(ROOT, "src/cli/commands")).map((file) => file.replace(".ts", ""));
const RIDGE = "@^^^>\n.....";

test.each(COMMANDS)("%s --help has an example", (command) => {
  expect(dogstar([command, "--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Examples:\n {2}dogstar/),
  });
});

test("--help lists every command, and --version gives a version", () => {
  expect(
    dogstar(["--help"])
      .stdout.match(/(?<=^ {2})[a-z]+(?= \[)/gm)
      .sort(),
  ).toEqual([...COMMANDS, "help"].sort());
  expect(dogstar(["--version"]).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test.each([
  [["plya"], /Did you mean "play"\?/],
  [["play", "cat-mase"], /Did you mean "cat-maze"\?/],
  [["play", "--weight", "terier=2"], /Did you mean "terrier"\?/],
  [["play", "--wieght", "2"], /Did you mean --weight\?/],
  [["play", "--weight", "1,5"], /comma.*1\.5/],
  [["play", "--weight", "101"], /from 0 to 100/],
  [["play", "--weight", ""], /from 0 to 100/],
  [["play", "--mountain-cost", "0"], /from 1 to 100/],
  [["play", "--depth", "9"], /from 1 to 8/],
  [["play", "--difficulty", "brutal"], /easy, normal, hard/],
  [["play"], /needs a terminal.*--keys/],
  [[], /needs a terminal.*--keys/],
  [["resume", "--keys", "."], /no unfinished run/],
  [["replay", "nothing"], /no such run/],
  [["path", "cat-maze", "--from", "99,0"], /99,0 is off the \d+×\d+ map/],
  [["path", "cat-maze", "--to", "1;2"], /X,Y/],
  [["sweep", "--seeds", "0..1000000"], /a million/],
  [["sweep", "--seeds", "9..1"], /counts up/],
  [["sweep", "--max-error", "5"], /ambiguous/],
  [["simulate", "--bot", "carefull"], /Did you mean "careful"\?/],
  [["lab", "--weights", "1,2,3,4,5"], /at most 4/],
])("%j is refused with a short message", (args, message) => {
  const saves = scratch();
  const { status, stdout, stderr } = dogstar(args, { saves });
  expect({ status, stdout, saved: readdirSync(saves) }).toEqual({ status: 2, stdout: "", saved: [] });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("play --json reports the cat and the dogs", () => {
  expect(
    jsonOf([
      "play",
      levelFile("alarm: on\nbones: 1\n@.....T>"),
      "--weight",
      "terrier=2",
      "--weight",
      "1",
      "--mountain-cost",
      "5",
      "--keys",
      "l",
    ]),
  ).toMatchObject({
    seed: "0",
    depth: 1,
    turn: 1,
    tick: 1,
    outcome: "playing",
    cat: { x: 1, y: 0, bones: 1, loot: false },
    dogs: [
      {
        id: 0,
        breed: "terrier",
        x: 5,
        y: 0,
        state: "hunting",
        weight: 2,
        mountainCost: 5,
        expanded: 5,
        route: [4, 3, 2, 1].map((x) => ({ x, y: 0 })),
      },
    ],
  });
});

test("every set of movement keys moves, and keys after the end are ignored", () => {
  const room = levelFile("...\n.@.\n..>");
  for (const keys of ["khjjll", "wassdd", "842266", "\x1b[A\x1b[D\x1b[B\x1bOr\x1b[C\x1bOv"]) {
    expect(jsonOf(["play", room, "--keys", `.5${keys}hnr`])).toMatchObject({ outcome: "escaped", turn: 8 });
  }
});

test("the tuning keys move the pack a notch, or the selected breed", () => {
  const minds = (keys) =>
    jsonOf(["play", levelFile("@#T.G>"), "--keys", keys])
      .dogs.map(({ weight, mountainCost }) => `${weight}/${mountainCost}`)
      .join(" ");
  expect(["", "[", "]]", "{}}", "\t[[", "\t\t]\x1b[", "[{0"].map(minds)).toEqual([
    "5/3 3/1",
    "3/3 2/1",
    "10/3 10/1",
    "5/5 3/3",
    "2/3 3/1",
    "3/3 3/1",
    "5/3 3/1",
  ]);
});

test("--keys travels, never asks, and prints the last frame", () => {
  expect(jsonOf(["play", levelFile(">.@^^$\n......"), "--keys", "$>"])).toMatchObject({ outcome: "escaped", tick: 12 });
  const { status, stdout } = dogstar([
    "play",
    levelFile("title: Rash\n@t>"),
    "--keys",
    "l",
    "--difficulty",
    "hard",
    "--weight",
    "2",
  ]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Rash[^]*Caught by the terrier[^]*--seed 0 --difficulty hard --weight 2/);
  expect(stdout.match(/@/g).length).toBe(1);
});

test("each run gets a fresh seed, and the daily one gets the date", () => {
  expect(jsonOf(["play"]).seed).not.toBe(jsonOf(["play"]).seed);
  expect(jsonOf(["play", "--daily"], { env: { TZ: "Pacific/Kiritimati" } }).seed).toBe(
    new Date().toISOString().slice(0, 10),
  );
});

test("path gives the true cost of what the planner believed in", () => {
  const path = (...args) => jsonOf(["path", levelFile(RIDGE), ...args]);
  expect(path()).toMatchObject({ found: true, cost: 6, optimalCost: 6 });
  expect([path("--weight", "5"), path("--mountain-cost", "1")]).toMatchObject([
    { cost: 10, optimalCost: 6, expanded: 4 },
    { cost: 10 },
  ]);
  const { status, stdout } = dogstar(["path", levelFile("@#>"), "--json"]);
  expect([status, JSON.parse(stdout)]).toEqual([
    1,
    { found: false, cost: null, optimalCost: null, expanded: 1, path: [] },
  ]);
});

test("path draws its search, or traces it", () => {
  expect(dogstar(["path", levelFile(RIDGE), "--ascii"]).stdout).toMatch(/^AnNNB\n\*{5}\n[^]*cost 6/);
  expect(dogstar(["path", levelFile("@^>"), "--trace", "--weight", "1.1"]).stdout).toBe(
    "pos=[0;0] g=0 h=2 f=2.2\npos=[1;0] g=3 h=1 f=4.1\npos=[2;0] g=4 h=0 f=4\n",
  );
});

test.each([
  [
    ["path", "cat-maze"],
    ["commander", "get-east-asian-width"],
  ],
  [["level"], ["commander", "rot-js"]],
  [
    ["replay", "win", "--json"],
    ["commander", "get-east-asian-width", "valibot"],
  ],
  [
    ["play", "cat-maze", "--keys", "l"],
    ["commander", "get-east-asian-width", "imurmurhash", "signal-exit", "write-file-atomic"],
  ],
])("%j loads no library that it does not use", (args, allowed) => {
  const spy = fileWith(
    `const session = new (require("node:inspector").Session)();
     session.connect();
     session.on("Debugger.scriptParsed", ({ params }) => console.error(params.url));
     session.post("Debugger.enable");`,
    "spy.cjs",
  );
  const loaded = dogstar(args, { node: ["--require", spy] }).stderr.match(/(?<=node_modules.)[@\w-]+/g);
  expect([...allowed, "@exodus"]).toEqual(expect.arrayContaining([...new Set(loaded)]));
});

test("--json follows the run that the menu starts, and practice is shared with its floor", () => {
  expect(jsonOf(["play", "--seed", "7", "--keys", ".mg..."])).toMatchObject({ seed: "7", turn: 3 });
  expect(dogstar(["play", "--seed", "7", "--depth", "4", "--keys", "m"]).stdout).toContain(
    "dogstar play --seed 7 --depth 4",
  );
});

test("the lab opens on the floor as it is played, and a trial of it is not the run to resume", () => {
  const saves = scratch();
  const floor = ["--seed", "7", "--depth", "3"];
  jsonOf(["play", "--seed", "mine", "--keys", ".."], { saves });
  expect(dogstar(["lab", ...floor, "--keys", "p"], { saves }).stdout).toMatch(/hound/);
  expect(jsonOf(["resume"], { saves }).seed).toBe("mine");
  expect(jsonOf(["lab", ...floor, "--weight", "2"]).panes).toMatchObject([
    { weight: 1, extra: 0 },
    { weight: 2, bound: 2 },
  ]);
});
