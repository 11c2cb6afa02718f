import { type Command, play } from "../game/commands.js";
import { directionTo, type Point, same } from "../game/compass.js";
import { MAX_BONES } from "../game/content/rules.js";
import { plannerFor } from "../game/planner.js";
import { bonesAtHand, type Game, objectiveOf } from "../game/state.js";
import { withinBudget } from "../game/work.js";
import { lookingAhead } from "./careful.js";
import { ticksLeft } from "./evaluation.js";

/** Picks the next command. */
export type Bot = (game: Game) => Command;

/** A bot is given this many ticks, and more for each tick of the shortest heist. */
const PATIENCE = { least: 600, perTick: 5 };
/** The work that one game may take: a few seconds. Each trick allows as much again, since a bot looks ahead from it too. */
const GAME_BUDGET = 100_000_000;

/** Walks the cheapest route to the loot and then to the stairs, whatever is in the way. */
export const naive: Bot = (game) => stepToward(game, objectiveOf(game));

/** Like `naive`, but before the theft it fetches the nearest bone until it can carry no more. */
const hoarder: Bot = (game) => {
  if (game.cat.loot || game.cat.bones >= MAX_BONES) return naive(game);
  const costTo = (bone: Point): number => plannerFor(game.level.terrain).fieldTo(bone).from(game.cat.at);
  // A bone underfoot is picked up only by stepping onto it.
  const [nearest] = bonesAtHand(game)
    .filter((bone) => costTo(bone) > 0 && costTo(bone) < Infinity)
    .sort((a, b) => costTo(a) - costTo(b));
  return nearest ? stepToward(game, nearest) : naive(game);
};

/** Each makes a bot for one floor. */
export const BOTS = {
  naive: (): Bot => naive,
  hoarder: (): Bot => hoarder,
  casual: (): Bot => lookingAhead({ commandsAhead: 3, beamWidth: 3, trickThreshold: 8 }),
  careful: (): Bot => lookingAhead({ commandsAhead: 8, beamWidth: 7, trickThreshold: 14 }),
};
export type BotName = keyof typeof BOTS;
export const BOT_NAMES = Object.keys(BOTS) as BotName[];

/** Has a bot play a floor to its end. If its ticks or its budget of work run out first, the game is still playing. */
export function playOut(start: Game, makeBot: () => Bot, watch?: (game: Game) => void): Game {
  const bot = makeBot();
  const shortest = ticksLeft(start);
  const lastTick = shortest === Infinity ? PATIENCE.least : Math.max(PATIENCE.least, PATIENCE.perTick * shortest);
  let game = start;
  withinBudget(GAME_BUDGET * (1 + start.cat.kit.tricks.length), () => {
    while (game.outcome === "playing" && game.tick < lastTick) {
      game = play(game, bot(game)).game;
      watch?.(game);
    }
  });
  return game;
}

function stepToward(game: Game, goal: Point): Command {
  const next = plannerFor(game.level.terrain).fieldTo(goal).nextStep(game.cat.at);
  return same(next, game.cat.at) ? ["wait"] : ["step", directionTo(game.cat.at, next)];
}
