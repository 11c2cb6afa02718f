import { around, distance, type Point, same } from "./compass.js";
import { BREEDS } from "./content/breeds.js";
import { CHARMS } from "./content/charms.js";
import { ALARM_TICKS, BARK_RANGE, WAKE_RANGE } from "./content/rules.js";
import { inSight } from "./sight.js";
import { type Dog, type Game, hasCharm, isAfterMouse, isAlert, isBoxed } from "./state.js";
import type { Turn } from "./turn.js";
import { spend } from "./work.js";

/** How far a dog sees and smells. */
function rangesOf(game: Game, dog: Dog): { sight: number; smell: number } {
  const { sight, smell = 0 } = BREEDS[dog.breed];
  const shorter = hasCharm(game, "soot") ? CHARMS.soot.shorter : 0;
  return { sight: sight - shorter, smell: smell - shorter };
}

/** Whether a dog that is alert would see or smell the cat on a tile. */
export function notices(game: Game, dog: Dog, tile: Point): boolean {
  const { sight, smell } = rangesOf(game, dog);
  return distance(dog.at, tile) <= smell || inSight(game.level.terrain, dog.at, tile, sight);
}

/** The tiles on which a dog would notice the cat, or be woken by it. */
export function watchedBy(game: Game, dog: Dog): Point[] {
  const { terrain } = game.level;
  if (dog.state === "asleep") return around(dog.at, WAKE_RANGE).filter((tile) => terrain.isOpen(tile));
  const { sight, smell } = rangesOf(game, dog);
  return isAlert(dog)
    ? around(dog.at, Math.max(sight, smell)).filter((tile) => terrain.isOpen(tile) && notices(game, dog, tile))
    : [];
}

export function alarmInterval(game: Game): number {
  return hasCharm(game, "muffler") ? CHARMS.muffler.every : ALARM_TICKS;
}

export function ringAlarm(turn: Turn): void {
  const { game } = turn;
  if (game.tick !== game.alarmAt) return;
  turn.happen(["alarm", game.tick + alarmInterval(game)]);
  if (isBoxed(game)) return;
  const wakes = !hasCharm(game, "lullaby") || game.rings > CHARMS.lullaby.rings;
  for (const dog of game.dogs) if (isAlert(dog) || (dog.state === "asleep" && wakes)) tell(turn, dog);
}

export function sense(turn: Turn, dog: Dog): void {
  const { game } = turn;
  const isHidden = isBoxed(game);
  if (dog.state === "asleep" && !isHidden && distance(dog.at, game.cat.at) <= WAKE_RANGE) turn.happen(["wake", dog.id]);
  if (!isAlert(dog)) return;
  if (game.mouse && isAfterMouse(game, dog)) {
    if (!same(dog.target, game.mouse.at)) turn.happen(["hear", dog.id, game.mouse.at.x, game.mouse.at.y]);
  } else if (!isHidden && notices(game, dog, game.cat.at)) {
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
  if (!knows && !isAfterMouse(turn.game, dog)) turn.happen(["learn", dog.id]);
}
