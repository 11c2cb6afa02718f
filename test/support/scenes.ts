import { readyToPlay } from "../../src/dungeon/floors.js";
import { play, refusal } from "../../src/game/commands.js";
import { bonesAtHand, lootOf, startGame } from "../../src/game/state.js";
import { setting } from "../../src/game/tuning.js";
import { parseLevel } from "../../src/maps/level-file.js";
import { rowsOf } from "../../src/maps/map-rows.js";

const DIRECTIONS = { h: "w", j: "s", k: "n", l: "e" };

/** The text of a level that is drawn, indented, in a test. */
export function drawn(text) {
  return text.trim().replace(/^ +/gm, "");
}

export function gameOn(text, start = {}) {
  return startGame(readyToPlay(parseLevel(drawn(text), "scene"), "scene", "0", 1), start);
}

export function commandsFor(keys) {
  return keys
    .match(/t?./g)
    .map((key) => (key === "." ? ["wait"] : [key[0] === "t" ? "throw" : "step", DIRECTIONS[key.at(-1)]]));
}

/** The game after some keys: hjkl step, a dot waits, and t throws. */
export function after(start, keys) {
  return commandsFor(keys).reduce((game, command) => (refusal(game, command) ? game : play(game, command).game), start);
}

/** The game after a trick that must not be refused. The whistle's low note is "s", and its high note "n". */
export function using(game, trick, aim = null) {
  const command = ["trick", trick, aim];
  const why = refusal(game, command);
  if (why) throw new Error(why);
  return play(game, command).game;
}

/** So many plains in a row, or as keys, so many waits. */
export const road = (length) => ".".repeat(length);

/** The start of a game in which every breed has this weight. */
export const atWeight = (weight) => ({ tuning: setting("weight", () => weight) });

/** The game after each of a number of waits. */
export function waiting(start, turns) {
  let game = start;
  return Array.from({ length: turns }, () => {
    game = after(game, ".");
    return game;
  });
}

export function mapOf(game) {
  const dogs = game.dogs
    .filter((dog) => dog.state !== "gone")
    .map((dog) => ({ ...dog, asleep: dog.state === "asleep" }));
  return rowsOf({ ...game.level, cat: game.cat.at, loot: lootOf(game), bones: bonesAtHand(game), dogs }).join("\n");
}
