import { distance, type Point, same } from "./compass.js";
import { BREEDS } from "./content/breeds.js";
import { ALARM_TICKS, BARK_RANGE, WAKE_RANGE } from "./content/rules.js";
import { inSight } from "./sight.js";
import { type Dog, type Game, isAlert } from "./state.js";
import type { Turn } from "./turn.js";
import { spend } from "./work.js";

/** Whether a dog that is alert would see or smell the cat on a tile. */
export function notices(game: Game, dog: Dog, tile: Point): boolean {
  const { sight, smell = 0 } = BREEDS[dog.breed];
  return distance(dog.at, tile) <= smell || inSight(game.level.terrain, dog.at, tile, sight);
}

export function ringAlarm(turn: Turn): void {
  const { game } = turn;
  if (game.tick !== game.alarmAt) return;
  turn.happen(["alarm", game.tick + ALARM_TICKS]);
  for (const dog of game.dogs) if (isAlert(dog) || dog.state === "asleep") tell(turn, dog);
}

export function sense(turn: Turn, dog: Dog): void {
  const { game } = turn;
  if (dog.state === "asleep" && distance(dog.at, game.cat.at) <= WAKE_RANGE) turn.happen(["wake", dog.id]);
  if (!isAlert(dog)) return;
  if (notices(game, dog, game.cat.at)) {
    if (!dog.watching) bark(turn, dog);
    tell(turn, dog);
  } else if (dog.watching) {
    turn.happen(["lose", dog.id]);
  }
}

function bark(turn: Turn, dog: Dog): void {
  spend(turn.game.dogs.length);
  turn.happen(["spot", dog.id]);
  for (const other of turn.game.dogs) if (isAlert(other) && distance(other.at, dog.at) <= BARK_RANGE) tell(turn, other);
}

function tell(turn: Turn, dog: Dog): void {
  const knows = dog.state === "hunting" && dog.news && same(dog.target, turn.game.cat.at);
  if (!knows) turn.happen(["learn", dog.id]);
}
