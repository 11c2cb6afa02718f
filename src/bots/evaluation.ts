import { type Direction, distance, keyOf, step } from "../game/compass.js";
import { plannerFor } from "../game/planner.js";
import { walkerOf } from "../game/routes.js";
import { type Dog, type Game, isChasing, lootOf, thinkingLeft } from "../game/state.js";

/** How near a hunting dog must be, in steps and ticks of thinking, to worry about. */
export const WORRY_RANGE = 8;
/** How much of a dog's route is read, as a player reads it from the overlay. */
const STEPS_READ = 4;

/** The ticks that the rest of the heist would take with no dogs; `Infinity` if walls forbid it. */
export function ticksLeft(game: Game): number {
  const planner = plannerFor(game.level.terrain);
  const loot = lootOf(game);
  const toStairs = planner.fieldTo(game.level.stairs).from(loot ?? game.cat.at);
  return loot ? planner.fieldTo(loot).from(game.cat.at) + toStairs : toStairs;
}

/** How hard the pack presses the cat, roughly in ticks. A dog that is thinking, or must climb or go round, presses less. */
export function danger(game: Game): number {
  let danger = 0;
  for (const dog of game.dogs) {
    if (dog.state !== "hunting") continue;
    const nearness = WORRY_RANGE - distance(dog.at, game.cat.at) - thinkingLeft(game, dog) - dog.owed;
    if (nearness <= 0) continue;
    const detour =
      plannerFor(game.level.terrain).dogWalk(dog.at, game.cat.at, walkerOf(dog)) - distance(dog.at, game.cat.at);
    danger += Math.max(0, nearness - Math.max(detour, climbAhead(game, dog)));
  }
  return danger;
}

function climbAhead(game: Game, dog: Dog): number {
  let climb = 0;
  for (let i = 0, tile = dog.at; i < STEPS_READ && i < dog.route.length; i++) {
    tile = step(tile, dog.route[i] as Direction);
    climb += game.level.terrain.costAt(tile, walkerOf(dog)) - 1;
  }
  return climb;
}

/** A number for what the cat holds. */
export function inventoryKey({ cat }: Game): number {
  return cat.spent.length * 8 + cat.bones * 2 + Number(cat.loot);
}

/** A number for where the cat is and what it holds. */
export function positionKey(game: Game): number {
  return keyOf(game.cat.at) * 128 + inventoryKey(game);
}

/** The same number for two games at one tick that are, as far as a bot cares, the same. */
export function fingerprint(game: Game): number {
  // Two 32-bit hashes, since the remainder of one larger number is slow.
  let [high, low] = [0, 0];
  const stir = (value: number): void => {
    high = Math.imul(high ^ (high >>> 15) ^ value, 0x85ebca6b);
    low = Math.imul(low ^ (low >>> 13) ^ value, 0xc2b2ae35);
  };
  stir(keyOf(game.cat.at));
  stir(inventoryKey(game));
  for (const bone of game.taken.toSorted((a, b) => keyOf(a) - keyOf(b))) stir(keyOf(bone));
  for (const { tiles, until } of game.ground.patches) stir(keyOf(tiles[0]) + until);
  for (const dog of game.dogs) {
    stir(dog.state === "gone" ? 0 : keyOf(dog.at) + 1);
    stir(dog.busyUntil * 4 + (isChasing(dog) ? 2 : 0) + Number(dog.state === "hunting"));
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
