import { expect, test } from "vitest";
import { play, refusal } from "../../src/game/commands.js";
import { approaches, forecast } from "../../src/game/forecast.js";
import { playing } from "../support/emulator.js";
import { dogstar, jsonOf, levelFile, scratch } from "../support/program.js";
import { after, gameOn } from "../support/scenes.js";

const CORNERED = `
  alarm: on
  ########.
  #T.@....>
  ###^#####`;

const FIELD = `
  alarm: on
  ${".".repeat(30)}
  ${".".repeat(30)}
  ....M.......@................>
  ${".".repeat(30)}
  ${".".repeat(30)}`;

const frameOf = (level, keys) => dogstar(["play", levelFile(level), "--keys", keys]).stdout;
const mapPart = (frame) =>
  frame
    .split("\n")
    .slice(1, 21)
    .map((row) => row.slice(0, 56))
    .join("\n");

test.each([
  [0, "caught", "CAUGHT"],
  [1, "bitten", "BITTEN"],
])("with %i bones, the forecast says which moves are %s", (bones, risk, word) => {
  const level = `bones: ${bones}\n${CORNERED}`;
  expect(jsonOf(["play", levelFile(level), "--keys", "."]).forecast).toEqual({
    n: "blocked",
    e: "safe",
    s: risk,
    w: risk,
    wait: risk,
  });
  expect(frameOf(level, ".")).toContain(`← ${word}  ↑ blocked  ↓ ${word}  → safe  . wait ${word}`);
});

test("in a chase, each forecast and each time to a bite comes true", () => {
  let game = gameOn("bones: 3\nalarm: on\nG....^^....T\n..=..@.^^...\nS.=....^...>");
  let bites = 0;
  for (const key of "..l.h..j..k....l.....") {
    if (game.outcome !== "playing") break;
    const command = key === "." ? ["wait"] : ["step", { h: "w", j: "s", k: "n", l: "e" }[key]];
    const next = refusal(game, command) ? game : play(game, command).game;
    const came =
      next === game
        ? "blocked"
        : next.outcome === "caught"
          ? "caught"
          : next.cat.bones < game.cat.bones
            ? "bitten"
            : "safe";
    expect(forecast(game)[command[1] ?? "wait"]).toBe(came);
    if (key === ".") expect(approaches(game).some(({ bitesIn }) => bitesIn === 1)).toBe(came !== "safe");
    if (key === "." && came === "safe")
      expect(approaches(game).map((each) => each.next)).toEqual(next.dogs.map(({ at }) => at));
    bites += Number(came === "bitten");
    game = next;
  }
  expect(bites).toBeGreaterThan(1);
});

test("a safe move that leaves no safe move is marked", () => {
  expect(frameOf("alarm: on\nT..@.#>", "..")).toMatch(/→ cornered +\. wait CAUGHT/);
});

test("looking ahead changes nothing in the game", () => {
  const [looked, unlooked] = [gameOn(FIELD), gameOn(FIELD)];
  forecast(looked);
  approaches(looked);
  expect(after(looked, "...l").dogs).toEqual(after(unlooked, "...l").dogs);
});

test("with a huge pack the forecast is left out, and the screen says so", () => {
  const rows = Array.from({ length: 150 }, (_, y) => (y < 2 ? "M" : ".").repeat(150));
  const level = `alarm: on\n${rows.join("\n")}\n@${".".repeat(148)}>`;
  expect(jsonOf(["play", levelFile(level), "--keys", ""]).forecast).toBeNull();
  expect(frameOf(level, "")).toContain("No forecast");
});

test("a search spreads while its dog stands, and then becomes its route", () => {
  const { thinking } = jsonOf(["play", levelFile(FIELD), "--keys", "."]).dogs[0];
  const maps = [1, 3, thinking - 1, thinking + 1].map((waits) => mapPart(frameOf(FIELD, ".".repeat(waits))));
  const [first, second, third, last] = maps.map((map) => map.split("∙").length - 1);
  expect([first > 0, second > first, third > second, last]).toEqual([true, true, true, 0]);
  expect(maps.map((map) => map.includes("━"))).toEqual([false, false, false, true]);
  expect(maps[3]).toMatch(/M◆━+1━*@/);
});

test("ten dogs and the largest kit fit at 80×24, nearest threat first", () => {
  const kit =
    "tricks: whistle, marbles, pounce\ncharms: riddle, scree, foothold, muffler, lullaby, soot, marrow, pantry";
  const frame = frameOf(`${kit}\nalarm: on\nSSSSSMMMM.............@.....T.>`, ".\t");
  expect(frame.match(/ [SMT]\d[ ▸]\d/g).map((row) => row.slice(1, 3))).toEqual(
    expect.arrayContaining(["T0", "S1", "M9"]),
  );
  expect(frame.match(/ [SMT]\d[ ▸]\d/g)).toHaveLength(10);
  expect(frame).toMatch(/pounce 1[^]*pantry\n.*bite in\n.*T0▸[^]*tiles expanded[^]*extra cost/);
});

test("a patrol's way is drawn, and so is where a dog was last seen", () => {
  const level = `${".".repeat(8)}S${".".repeat(10)}@${".".repeat(30)}>`;
  expect(mapPart(frameOf(level, ""))).toContain("╌");
  expect(mapPart(frameOf(level, "l".repeat(15)))).toMatch(/^[^S]*\?[^S]*$/);
});

test("travel goes round a sleeper, and has keys for the nearest bone and the fish", () => {
  const level = levelFile("%...........\n............\n............\n............\n@....t.....*\n..%........>");
  const { cat, dogs } = jsonOf(["play", level, "--keys", "*"]);
  expect([cat.fish, dogs[0].state]).toEqual([1, "asleep"]);
  expect(jsonOf(["play", level, "--keys", "%"]).cat).toMatchObject({ x: 2, y: 5, bones: 1 });
});

test.each([
  [139, 1],
  [140, 2],
])("at %i columns a tile is %i wide, for the eye and the mouse", async (cols, wide) => {
  const user = await playing("@........>", { cols, rows: 45 });
  const cat = user.find("@");
  expect(user.lines()[cat.y].indexOf(">", cat.x) - cat.x).toBe(9 * wide);
  await user.click({ x: cat.x + 3 * wide, y: cat.y });
  await user.sees("tick 3");
  expect(user.screen.session.run.game.cat.at.x).toBe(3);
});

test("after a death the last way out is shown, and can be watched or tried", async () => {
  const user = await playing("alarm: on\nT........@....>");
  while (user.screen.session.run.game.outcome === "playing") await user.type(".y");
  await user.sees(/could still have escaped after turn \d+[^]*step[ │\n]+right/);
  const { turn } = user.screen.postMortem.wayOut;
  await user.type("v");
  await user.sees(`turn ${turn}/`);
  await user.type("\x1b");
  await user.type("u");
  await user.sees("practice");
  await user.type("lllll");
  await user.sees("You escaped");
  const late = jsonOf(["play", levelFile("alarm: on\nT........@....>"), "--keys", `${".".repeat(turn + 1)}lllll`]);
  expect(late.outcome).toBe("caught");
});

test("a what-if in the player leaves the past alone, and a run taken over from it verifies", () => {
  const saves = scratch();
  const { save } = jsonOf(["play", levelFile(FIELD.replace("M", "T")), "--keys", "lllllll"], { saves });
  const at = (keys) =>
    /terrier +weight (\S+)/.exec(dogstar(["replay", save, "--at", "3", "--keys", keys], { saves }).stdout)[1];
  expect([at("[["), at("[[h"), at("[[l")]).toEqual(["2", "5", "2"]);
  expect(jsonOf(["replay", save, "--at", "1", "--weight", "2"], { saves }).dogs[0].weight).toBe(2);
  at("[[[[[[[[llTl");
  expect(dogstar(["replay", "--verify"], { saves }).status).toBe(0);
  expect(jsonOf(["replay"], { saves })).toMatchObject({ practice: true, turn: 6, dogs: [{ weight: 0 }] });
});

test("the title points a newcomer to the lessons, until there is a run", () => {
  const saves = scratch();
  const isPointed = () => dogstar(["--keys", ""], { saves }).stdout.includes("New here?");
  expect(isPointed()).toBe(true);
  dogstar(["play", "lesson-1-bones", "--keys", "l"], { saves });
  expect(isPointed()).toBe(false);
});
