import { describe, expect, test } from "vitest";
import { BOTS, playOut } from "../../src/bots/bots.js";
import { play, refusal } from "../../src/game/commands.js";
import { startGame, thinkingLeft } from "../../src/game/state.js";
import { afterTuningStep, setting } from "../../src/game/tuning.js";
import { shippedLevels } from "../../src/maps/level-loader.js";
import { requestForShipped } from "../../src/runs/requests.js";
import { wrapped } from "../../src/tui/drawing/text.js";
import { LessonsScreen } from "../../src/tui/menus/lessons.js";
import { onTerminal } from "../support/emulator.js";

const MOVES = {
  up: ["step", "n"],
  down: ["step", "s"],
  left: ["step", "w"],
  right: ["step", "e"],
  wait: ["wait"],
  throw: ["throw", "e"],
  low: ["trick", "whistle", "s"],
  high: ["trick", "whistle", "n"],
  pepper: ["trick", "pepper", null],
  marbles: ["trick", "marbles", null],
};

/**
 * `idea` is how the hint says to begin, and it must win for every n in `slack`. `straight` is the walk that loses,
 * where that is not the cheapest one.
 */
// biome-ignore format: a table
const LESSONS = [
  { name: "lesson-1-bones",     slack: [0, 5],  idea: (n) => `${n} wait, 2 right, 5 down, 2 left` },
  { name: "lesson-2-mountains", slack: [0, 8],  idea: (n) => `${n} right`, straight: "23 right" },
  { name: "lesson-3-terrier",   slack: [0, 12], idea: (n) => `${n} wait, 8 down, 30 right` },
  { name: "lesson-4-mastiff",   slack: [0, 13], idea: (n) => `${n} right, up, ${20 - n} right` },
  { name: "lesson-5-shepherd",  slack: [0, 10], idea: (n) => `${n} wait, 3 left, 7 down` },
  { name: "lesson-6-greyhound", slack: [0, 6],  idea: (n) => `${n} wait, 4 up, 36 right` },
  { name: "lesson-7-throwing",  slack: [8, 12], idea: (n) => `${n} wait, throw` },
  { name: "lesson-8-tuning",    slack: [0, 4],  idea: (n) => `${n} wait, 7 lower` },
  { name: "lesson-9-railings",  slack: [0, 10], idea: (n) => `${n} wait, 3 up, 32 right` },
  { name: "lesson-10-whistle",  slack: [2, 10], idea: (n) => `${n} right, low` },
  { name: "lesson-11-pepper",   slack: [0, 12], idea: (n) => `${n} right, pepper` },
  { name: "lesson-12-marbles",  slack: [0, 16], idea: (n) => `${n} right, marbles` },
];

const start = (name, options = {}) => startGame(requestForShipped(name).only.level, options);
const atWeight = (name, weight) => start(name, { tuning: setting("weight", () => weight) });

function move(game, word) {
  const command = word === "lower" ? ["tune", afterTuningStep(game.tuning, { dial: "weight", by: -1 })] : MOVES[word];
  return refusal(game, command) ? game : play(game, command).game;
}

/** The game after a plan such as "3 right, pepper". */
function following(game, plan) {
  return [...plan.matchAll(/(?:(\d+) )?([a-z]+)/g)]
    .flatMap(([, times = "1", word]) => Array(Number(times)).fill(word))
    .reduce(move, game);
}

/** How it ends if the cat follows a plan, and then takes the cheapest route whatever is in the way. */
const outcomeOf = (game, plan) => playOut(following(game, plan), BOTS.naive).outcome;

test("the lessons are listed by number, and then the maze", () => {
  expect(shippedLevels()).toEqual([...LESSONS.map(({ name }) => name), "cat-maze"]);
});

describe.each(LESSONS)("$name", ({ name, slack: [least, most], idea, straight = "" }) => {
  test("is lost by walking straight", () => {
    expect(outcomeOf(start(name), straight)).toBe("caught");
  });

  test("is won by its idea, early or late", () => {
    const plans = Array.from({ length: most - least + 1 }, (_, i) => idea(least + i));
    expect(plans.filter((plan) => outcomeOf(start(name), plan) !== "escaped")).toEqual([]);
  });

  test("fits on the screen with its hint, and keeps the usual thinking rate", () => {
    const { terrain, header } = start(name).level;
    expect(terrain.width).toBeLessThanOrEqual(56);
    expect(terrain.height).toBeLessThanOrEqual(15);
    expect(header.hint).toMatch(/\w/);
    expect(wrapped(header.hint, 54).length).toBeLessThanOrEqual(4);
    expect(header.think).toBeUndefined();
  });
});

describe("what the hints say is so", () => {
  const longestThought = (game) => Math.max(...game.dogs.map((dog) => thinkingLeft(game, dog)));

  test("the way round that loses the terrier does not lose the shepherd", () => {
    expect(outcomeOf(start("lesson-5-shepherd"), "8 down, 30 right")).toBe("caught");
  });

  test("across the railing, the shepherd expands far more tiles than its route has", () => {
    const { expanded, route } = following(start("lesson-9-railings"), "3 up, 32 right").dogs[0].hardestSearch;
    expect(expanded).toBeGreaterThan(2 * route.length);
  });

  test("the high note does not stop the greyhound", () => {
    expect(outcomeOf(start("lesson-10-whistle"), "5 right, high")).toBe("caught");
  });

  test("pepper stops a dog of weight 1, and hardly one of weight 5", () => {
    const pause = (weight) => longestThought(following(atWeight("lesson-11-pepper", weight), "3 right, pepper"));
    expect(pause(1)).toBeGreaterThan(12);
    expect(pause(5)).toBeLessThan(2);
  });

  test.each([1, 5])("on marbles, a dog of weight %i skids for as many beats", (weight) => {
    const owed = [];
    const spilt = following(atWeight("lesson-12-marbles", weight), "3 right, marbles");
    playOut(spilt, BOTS.naive, (game) => owed.push(...game.dogs.map((dog) => dog.owed)));
    expect(Math.max(...owed)).toBe(weight);
  });
});

test("the menu shows every level and the whole of each hint at 80x24", async () => {
  const user = await onTerminal((app) => new LessonsScreen(app));
  for (const name of shippedLevels()) {
    const { title, hint } = start(name).level.header;
    await user.sees(`▸ [ ] ${title}`);
    expect(user.text().match(/\[ \]/g)).toHaveLength(shippedLevels().length);
    expect(user.text().replace(/\s+/g, " ")).toContain(hint);
    await user.type("j");
  }
});
