import { type Command, play } from "../game/commands.js";
import { directionTo, type Point, same } from "../game/compass.js";
import { plannerFor } from "../game/planner.js";
import { MAX_BONES } from "../game/rules.js";
import { type Game, objectiveOf } from "../game/state.js";
import { careful } from "./careful.js";

/** Picks the next command. */
export type Bot = (game: Game) => Command;

/** A floor that a bot has not left after this many ticks is lost. */
const PATIENCE = 600;

/** Walks the cheapest route to the loot and then to the stairs, whatever is in the way. */
const naive: Bot = (game) => stepToward(game, objectiveOf(game));

/** Like `naive`, but before the theft it fetches the nearest bone until it can carry no more. */
const hoarder: Bot = (game) => {
  if (game.cat.loot || game.cat.bones >= MAX_BONES) return naive(game);
  const costTo = (bone: Point): number => plannerFor(game.level.terrain).slopeTo(bone).from(game.cat.at);
  // A bone underfoot is picked up only by stepping onto it.
  const [nearest] = game.bones
    .filter((bone) => costTo(bone) > 0 && costTo(bone) < Infinity)
    .sort((a, b) => costTo(a) - costTo(b));
  return nearest ? stepToward(game, nearest) : naive(game);
};

export const BOTS = { naive, hoarder, careful };
export type BotName = keyof typeof BOTS;
export const BOT_NAMES = Object.keys(BOTS) as BotName[];

/** Has a bot play a floor to its end, or until patience runs out. */
export function playOut(start: Game, bot: Bot): Game {
  let game = start;
  while (game.outcome === "playing" && game.tick < PATIENCE) game = play(game, bot(game)).game;
  return game;
}

function stepToward(game: Game, goal: Point): Command {
  const next = plannerFor(game.level.terrain).slopeTo(goal).downhill(game.cat.at);
  return same(next, game.cat.at) ? ["wait"] : ["step", directionTo(game.cat.at, next)];
}
