import { directionTo, distance, type Point, same } from "./compass.js";
import { BREEDS } from "./content/breeds.js";
import { CAT_PACE, MEAL_TICKS, PATROL_PACE, SNIFF_TICKS } from "./content/rules.js";
import { isSearchDue, patrolRoute, searchBy } from "./routes.js";
import { type Dog, type Game, isAlert, isChasing, isDistracted, nextTile } from "./state.js";
import type { Turn } from "./turn.js";

/** Gives a dog its beats for this tick. */
export function act(turn: Turn, dog: Dog): void {
  const { game } = turn;
  if (!isAlert(dog) && !isDistracted(dog)) return;
  const pace = paceOf(dog);
  const beats = Math.floor((game.tick * pace) / CAT_PACE) - Math.floor(((game.tick - 1) * pace) / CAT_PACE);
  for (let i = 0; i < beats && game.outcome === "playing"; i++) beat(turn, dog);
}

/** A bite costs a bone, or else the run. */
export function bite(turn: Turn, dog: Dog): void {
  if (turn.game.cat.bones === 0) {
    turn.happen(["catch", dog.id]);
  } else {
    turn.happen(["bite", dog.id]);
    turn.happen(dog.state === "chained" ? ["leave", dog.id] : ["eat", dog.id, MEAL_TICKS]);
  }
}

function beat(turn: Turn, dog: Dog): void {
  const { game } = turn;
  if (dog.owed > 0) turn.happen(["pay", dog.id]);
  else if (dog.state === "hunting" && distance(dog.at, game.cat.at) === 1) bite(turn, dog);
  else if (game.tick < dog.busyUntil) return;
  else if (dog.state === "eating") turn.happen(["sniff", dog.id, SNIFF_TICKS]);
  else if (dog.state === "lured" && distance(dog.at, dog.target) <= 1) turn.happen(["eat", dog.id, MEAL_TICKS]);
  else if (isChasing(dog)) chase(turn, dog);
  else patrol(turn, dog);
}

function chase(turn: Turn, dog: Dog): void {
  if (isSearchDue(turn.game, dog)) {
    const { goal, mind, expanded, ticks, route } = searchBy(turn.game, dog, dog.target);
    turn.happen(["search", dog.id, goal.x, goal.y, mind, expanded, ticks, route]);
    if (ticks === 0) advance(turn, dog);
  } else if (dog.route === "") {
    turn.happen(["sniff", dog.id, SNIFF_TICKS]);
  } else {
    advance(turn, dog);
  }
}

function patrol(turn: Turn, dog: Dog): void {
  if (dog.route === "") turn.happen(["patrol", dog.id, patrolRoute(turn.game, dog)]);
  advance(turn, dog);
}

function advance(turn: Turn, dog: Dog): void {
  const to = nextTile(dog);
  if (!to || same(to, turn.game.cat.at)) return;
  const blocker = turn.dogAt(to);
  if (blocker && isWorthWaitingFor(turn.game, blocker, dog)) return;
  if (blocker) shove(turn, blocker, dog.at);
  turn.happen(["step", dog.id]);
  climb(turn, dog);
}

/** Moves a dog to the neighbouring tile that whoever takes its place has left. */
export function shove(turn: Turn, dog: Dog, to: Point): void {
  turn.happen(["shove", dog.id, directionTo(dog.at, to)]);
  climb(turn, dog);
}

/** A step takes one beat, and a dog owes the rest of what its new tile costs. */
function climb(turn: Turn, dog: Dog): void {
  const beats = turn.game.level.terrain.costAt(dog.at, BREEDS[dog.breed].walker ?? "dog") - 1;
  if (beats > dog.owed && beats < Infinity) turn.happen(["owe", dog.id, beats]);
}

function isWorthWaitingFor(game: Game, blocker: Dog, dog: Dog): boolean {
  const next: Point | null = game.tick < blocker.busyUntil ? null : nextTile(blocker);
  const moving = next !== null && !same(next, game.cat.at);
  return moving && !same(next, dog.at) && paceOf(blocker) >= paceOf(dog);
}

function paceOf(dog: Dog): number {
  return dog.state === "patrolling" ? PATROL_PACE : BREEDS[dog.breed].pace;
}
