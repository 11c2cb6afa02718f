import { type Command, type Played, play, refusal } from "./commands.js";
import { DIRECTIONS, distance, type Point, type Route } from "./compass.js";
import { CAT_SIGHT } from "./content/rules.js";
import type { GameEvent } from "./events/events.js";
import type { Game } from "./state.js";
import { Turn } from "./turn.js";
import { withinBudget } from "./work.js";
import { runWorld } from "./world.js";

/** What a command brings the cat. */
export type Risk = "safe" | "bitten" | "caught" | "blocked";

const MOVE_NAMES = [...DIRECTIONS, "wait"] as const;
export type Move = (typeof MOVE_NAMES)[number];

export type Forecast = Record<Move, Risk>;

/** What a dog will do if the cat stands still. */
export interface Approach {
  /** Where it will be after one tick. */
  next: Point;
  /** The part of its route that it will walk before it thinks again. */
  walks: Route;
  /** The ticks until it bites, if that is within the horizon. */
  bitesIn: number | undefined;
}

/** How many ticks ahead `approaches` looks. */
export const HORIZON = 24;

/** Each is some tens of milliseconds at most. */
const FORECAST_BUDGET = 1_000_000;
const APPROACH_BUDGET = 300_000;

/** After any of these a dog no longer follows the route that it had. */
const CHANGES_OF_PLAN: readonly GameEvent[0][] = ["search", "drop", "track", "patrol", "sniff", "eat", "lure"];

/** Plays each move on a copy of the game. It gives `null` once the floor is over, and where that is too much work. */
export const forecast = remembered((game): Forecast | null => {
  if (game.outcome !== "playing") return null;
  const risks = (): Forecast => Object.fromEntries(MOVE_NAMES.map((move) => [move, riskOn(game, move)])) as Forecast;
  return withinBudget(FORECAST_BUDGET, risks) ?? null;
});

/** The moves that are safe, but after which no step or wait would be. */
export const deadEnds = remembered((game): Move[] => {
  const isSafe = (from: Game, move: Move): boolean => riskOn(from, move) === "safe";
  const isDeadEnd = (move: Move): boolean => {
    const after = forecast(game)?.[move] === "safe" ? play(game, commandFor(move)).game : undefined;
    return after?.outcome === "playing" && !MOVE_NAMES.some((next) => isSafe(after, next));
  };
  const isChased = game.dogs.some((dog) => dog.state === "hunting" && distance(dog.at, game.cat.at) <= CAT_SIGHT);
  return (isChased && withinBudget(APPROACH_BUDGET, () => MOVE_NAMES.filter(isDeadEnd))) || [];
});

/** By the dogs' ids. It plays on with a cat that waits and never runs out of bones, or gives `null` if that is too much work. */
export const approaches = remembered((start): Approach[] | null => {
  if (start.outcome !== "playing") return null;
  return withinBudget(APPROACH_BUDGET, () => standStill(start)) ?? null;
});

export function riskOf({ game, events }: Played): Risk {
  if (game.outcome === "caught") return "caught";
  return events.some(([kind]) => kind === "bite") ? "bitten" : "safe";
}

function commandFor(move: Move): Command {
  return move === "wait" ? ["wait"] : ["step", move];
}

function riskOn(game: Game, move: Move): Risk {
  return refusal(game, commandFor(move)) ? "blocked" : riskOf(play(game, commandFor(move)));
}

function standStill(start: Game): Approach[] {
  const turn = new Turn(start);
  turn.game.cat.bones = Infinity;
  const result = start.dogs.map(({ at, route }): Approach => ({ next: at, walks: route, bitesIn: undefined }));
  const stepsOnPlan = start.dogs.map((): number | undefined => 0);
  for (let tick = 1; tick <= HORIZON; tick++) {
    runWorld(turn, 1);
    if (tick === 1) for (const { id, at } of turn.game.dogs) result[id].next = at;
    for (const [kind, subject] of turn.events.splice(0)) {
      const id = subject as number;
      if (kind === "bite") result[id].bitesIn ??= tick;
      if (kind !== "step" && !CHANGES_OF_PLAN.includes(kind)) continue;
      const steps = stepsOnPlan[id];
      if (steps === undefined) continue;
      if (kind !== "step") result[id].walks = start.dogs[id].route.slice(0, steps);
      stepsOnPlan[id] = kind === "step" ? steps + 1 : undefined;
    }
  }
  return result;
}

/** A frame asks several times, and a game that has been played never changes. */
function remembered<Result>(compute: (game: Game) => Result): (game: Game) => Result {
  const results = new WeakMap<Game, Result>();
  return (game) => {
    if (!results.has(game)) results.set(game, compute(game));
    return results.get(game) as Result;
  };
}
