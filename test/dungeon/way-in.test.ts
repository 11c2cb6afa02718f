import { expect, test } from "vitest";
import { hasQuietWay, isCheapestWalkNoticed } from "../../src/bots/stealth.js";
import { generateFloor } from "../../src/dungeon/floors.js";
import { MOVES, play, refusal } from "../../src/game/commands.js";
import { keyOf, same } from "../../src/game/compass.js";
import { startGame } from "../../src/game/state.js";
import { gameOn } from "../support/scenes.js";

test.each([
  ["a sleeper far from the walk", "@.......$>\n..........\n..........\n....t.....", false, true],
  ["a sleeper that can be walked round", "@.......$>\n....t.....\n..........\n..........\n..........", true, true],
  ["a sleeper beside the only passage", "@.......$>\n####t#####", true, false],
  ["a patrol in the only passage", "@...........T...$>", true, false],
])("%s", (_, map, isNoticed, isQuiet) => {
  expect([isCheapestWalkNoticed(gameOn(map)), hasQuietWay(gameOn(map))]).toEqual([isNoticed, isQuiet]);
});

/** Tries every walk through the real rules, and drops each that a dog notices. */
function canCreepToLoot(start) {
  const games = [start];
  const seen = new Set();
  for (const game of games) {
    for (const move of MOVES.filter((each) => each[0] !== "throw" && !refusal(game, each))) {
      const { game: next, events } = play(game, move);
      if (same(next.cat.at, start.level.loot)) return true;
      const key = `${next.tick} ${keyOf(next.cat.at)}`;
      if (next.tick > 90 || seen.has(key) || events.some(([name]) => ["spot", "wake", "bite"].includes(name))) continue;
      seen.add(key);
      games.push(next);
    }
  }
  return false;
}

test.each([2, 3, 4])("the quiet way of floor %i can really be walked", (depth) => {
  const game = startGame(generateFloor("quiet", depth));
  expect([isCheapestWalkNoticed(game), hasQuietWay(game), canCreepToLoot(game)]).toEqual([true, true, true]);
});
