import { directionTo, distance, type Point, same } from "./compass.js";
import { BREEDS } from "./content/breeds.js";
import { CHARMS } from "./content/charms.js";
import { CAT_PACE, DIFFICULTIES, MEAL_TICKS, PATROL_PACE, SNIFF_TICKS } from "./content/rules.js";
import { MOUNTAIN } from "./content/terrain.js";
import { TRICKS } from "./content/tricks.js";
import { isUnder } from "./ground.js";
import { canEnter, isSearchDue, patrolRoute, presentMind, scentDirection, searchBy, walkerOf } from "./routes.js";
import { type Dog, type Game, hasCharm, isAfterMouse, isAlert, isChasing, isDistracted, nextTile } from "./state.js";
import type { Turn } from "./turn.js";

/** Gives a dog its beats for this tick. */
export function act(turn: Turn, dog: Dog): void {
  const { game } = turn;
  if (!isAlert(dog) && !isDistracted(dog)) return;
  const pace = paceOf(game, dog);
  const beats = Math.floor((game.tick * pace) / CAT_PACE) - Math.floor(((game.tick - 1) * pace) / CAT_PACE);
  for (let i = 0; i < beats && game.outcome === "playing"; i++) beat(turn, dog);
}

/** A bite costs a bone, or else the run. */
export function bite(turn: Turn, dog: Dog): void {
  if (turn.game.cat.bones === 0) {
    turn.happen(["catch", dog.id]);
  } else {
    turn.happen(["bite", dog.id]);
    turn.happen(dog.state === "chained" ? ["leave", dog.id] : ["eat", dog.id, mealTicks(turn.game)]);
  }
}

/** Moves a dog to the neighbouring tile that whoever takes its place has left. */
export function shove(turn: Turn, dog: Dog, to: Point): void {
  turn.happen(["shove", dog.id, directionTo(dog.at, to)]);
  payForTile(turn, dog);
}

export function paceOf(game: Game, dog: Dog): number {
  if (dog.state === "patrolling") return PATROL_PACE;
  return BREEDS[dog.breed].pace + (dog.state === "hunting" ? DIFFICULTIES[game.difficulty].pace : 0);
}

export function mealTicks(game: Game): number {
  return hasCharm(game, "marrow") ? CHARMS.marrow.meal : MEAL_TICKS;
}

/** The beats that a dog loses on each tile of marbles. */
export function skidOf(game: Game, dog: Dog): number {
  return Math.min(TRICKS.marbles.mostBeats, Math.floor(presentMind(game, dog).weight));
}

function beat(turn: Turn, dog: Dog): void {
  const { game } = turn;
  if (dog.owed > 0) turn.happen(["pay", dog.id]);
  else if (game.tick < dog.busyUntil) return;
  else if (isAtTheCat(game, dog)) bite(turn, dog);
  else if (dog.state === "eating") turn.happen(["sniff", dog.id, SNIFF_TICKS]);
  else if (dog.state === "lured" && distance(dog.at, dog.target) <= 1) turn.happen(["eat", dog.id, mealTicks(game)]);
  else if (isChasing(dog)) chase(turn, dog);
  else patrol(turn, dog);
}

function isAtTheCat(game: Game, dog: Dog): boolean {
  return dog.state === "hunting" && distance(dog.at, game.cat.at) === 1;
}

function chase(turn: Turn, dog: Dog): void {
  const { game } = turn;
  const scent = scentDirection(game, dog);
  if (scent) {
    turn.happen(["track", dog.id, scent]);
  } else if (isSearchDue(game, dog)) {
    const { goal, mind, expanded, ticks, route, debt } = searchBy(game, dog, dog.target);
    turn.happen(["search", dog.id, goal.x, goal.y, mind, expanded, ticks, route, debt]);
    if (ticks > 0) return;
  } else if (dog.route === "" && !isAfterMouse(game, dog)) {
    turn.happen(["sniff", dog.id, SNIFF_TICKS]);
  }
  advance(turn, dog);
}

function patrol(turn: Turn, dog: Dog): void {
  const route = dog.route || patrolRoute(turn.game, dog);
  if (route !== dog.route || dog.state !== "patrolling") turn.happen(["patrol", dog.id, route]);
  advance(turn, dog);
}

function advance(turn: Turn, dog: Dog): void {
  const { game } = turn;
  const to = nextTile(dog);
  if (!to || same(to, game.cat.at)) return;
  // A dog that was swapped off a railing cannot step back onto it.
  if (!canEnter(game, walkerOf(dog), to)) {
    turn.happen(["drop", dog.id]);
    return;
  }
  const blocker = turn.dogAt(to);
  if (blocker && (blocker.state === "chained" || isAtTheCat(game, blocker) || isWorthWaitingFor(game, blocker, dog)))
    return;
  if (blocker) shove(turn, blocker, dog.at);
  turn.happen(["step", dog.id]);
  payForTile(turn, dog);
}

/** A step takes one beat. A dog owes the rest of what its new tile costs, or of its skid on marbles. */
function payForTile(turn: Turn, dog: Dog): void {
  const { game } = turn;
  const { terrain } = game.level;
  const cost = terrain.costAt(dog.at, walkerOf(dog));
  const slips =
    terrain.at(dog.at) === MOUNTAIN &&
    hasCharm(game, "scree") &&
    presentMind(game, dog).weight >= CHARMS.scree.fromWeight;
  const climb = (cost < Infinity ? cost - 1 : 0) + (slips ? CHARMS.scree.beats : 0);
  const skid = isUnder(game.ground, "marbles", dog.at) ? skidOf(game, dog) : 0;
  if (Math.max(skid, climb) > dog.owed) turn.happen(skid > climb ? ["skid", dog.id, skid] : ["owe", dog.id, climb]);
}

function isWorthWaitingFor(game: Game, blocker: Dog, dog: Dog): boolean {
  const next: Point | null = game.tick < blocker.busyUntil ? null : nextTile(blocker);
  const moving = next !== null && !same(next, game.cat.at);
  return moving && !same(next, dog.at) && paceOf(game, blocker) >= paceOf(game, dog);
}
