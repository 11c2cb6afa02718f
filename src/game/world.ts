import { same, step } from "./compass.js";
import { CHARMS } from "./content/charms.js";
import { MAX_BONES } from "./content/rules.js";
import { act } from "./dogs.js";
import { ringAlarm, sense } from "./senses.js";
import { fishOf, type Game, hasBone, hasCharm, lootOf } from "./state.js";
import type { Turn } from "./turn.js";
import { spend } from "./work.js";

/** One tick of one dog, apart from its searches. */
const WORK_PER_DOG = 16;

/** Lets time pass. */
export function runWorld(turn: Turn, ticks: number): void {
  const { game } = turn;
  for (let tick = 0; tick < ticks && game.outcome === "playing"; tick++) {
    spend(WORK_PER_DOG * (game.dogs.length + 1));
    turn.happen(["tick"]);
    if (hasExpired(game)) turn.happen(["expire"]);
    if (game.mouse && game.level.terrain.isOpen(step(game.mouse.at, game.mouse.direction))) turn.happen(["scurry"]);
    ringAlarm(turn);
    for (const dog of game.dogs) sense(turn, dog);
    for (const dog of game.dogs) act(turn, dog);
  }
}

/** The cat has come to a tile. It takes what is there, and then leaves by the stairs, or the world runs. */
export function arrive(turn: Turn, ticks: number): void {
  const { game } = turn;
  const { at } = game.cat;
  if (game.cat.bones < MAX_BONES && hasBone(game, at)) turn.happen(["bone"]);
  if (same(at, fishOf(game))) turn.happen(["fish"]);
  if (same(at, lootOf(game))) {
    turn.happen(["loot"]);
    if (hasCharm(game, "muffler")) turn.happen(["muffle", game.tick + CHARMS.muffler.first]);
  }
  if (same(at, game.level.stairs) && !lootOf(game)) {
    turn.happen(["tick"]);
    turn.happen(["escape"]);
  } else {
    runWorld(turn, ticks);
  }
}

function hasExpired({ tick, mouse, ground }: Game): boolean {
  return (
    (mouse !== null && mouse.until < tick) ||
    (ground.patches.length > 0 && ground.patches.some(({ until }) => until < tick))
  );
}
