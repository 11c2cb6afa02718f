import { play } from "../game/commands.js";
import { DIRECTIONS, keyOf, type Point, same, step } from "../game/compass.js";
import { plannerFor } from "../game/planner.js";
import { watchedBy } from "../game/senses.js";
import type { Game } from "../game/state.js";
import { naive } from "./bots.js";
import { ticksLeft } from "./evaluation.js";

// Whether the cat can get to the loot without any dog noticing.

/** A quiet way may take this many ticks more than the cheapest walk. */
const MOST_EXTRA_TICKS = 45;
const STEPS_AND_WAIT = [...DIRECTIONS, null];

/** Whether a dog wakes or notices the cat before the theft, if the cat takes the cheapest walk. */
export function isCheapestWalkNoticed(start: Game): boolean {
  for (let game = start; game.outcome === "playing" && game.tick < ticksLeft(start); ) {
    const played = play(game, naive(game));
    if (played.game.cat.loot) return false;
    if (played.events.some(([name]) => name === "spot" || name === "wake" || name === "bite")) return true;
    game = played.game;
  }
  return false;
}

/**
 * Whether some walk, with waits, reaches the loot unnoticed. Until they notice the cat, the dogs do the same whatever it
 * does. So this works out what they watch on each tick, and then where the cat can be.
 */
export function hasQuietWay(start: Game): boolean {
  const { terrain, loot } = start.level;
  if (!loot) return true;
  const toLoot = plannerFor(terrain).fieldTo(loot);
  const lastTick = toLoot.from(start.cat.at) + MOST_EXTRA_TICKS;
  const watched = watchedByTick(start, lastTick);
  const { width, height } = terrain;
  /** By tick, the tiles on which the cat can be ready to move, as a list and as marks. */
  const ready = Array.from({ length: lastTick + 1 }, (): Point[] => []);
  const isReady = new Uint8Array((lastTick + 1) * width * height);
  ready[0].push(start.cat.at);

  for (let tick = 0; tick < lastTick; tick++) {
    for (const from of ready[tick]) {
      for (const direction of STEPS_AND_WAIT) {
        const to = direction ? step(from, direction) : from;
        if (same(to, loot)) return true;
        const arrival = tick + (direction ? terrain.costAt(to, "cat") : 1);
        const tile = to.y * width + to.x;
        const mark = arrival * width * height + tile;
        if (arrival > lastTick || isReady[mark] || arrival + toLoot.from(to) > lastTick) continue;
        let isQuiet = true;
        for (let during = tick; during < arrival; during++) isQuiet &&= watched[during][tile] === 0;
        if (!isQuiet) continue;
        isReady[mark] = 1;
        ready[arrival].push(to);
      }
    }
  }
  return false;
}

/** For each tick, by tile, whether the dogs would notice the cat there on the next. */
function watchedByTick(start: Game, ticks: number): Uint8Array[] {
  const { terrain } = start.level;
  const byPlace = new Map<number, Point[]>();
  let game: Game = { ...start, cat: { ...start.cat, boxedUntil: Infinity } };
  return Array.from({ length: ticks }, () => {
    const watched = new Uint8Array(terrain.kinds.length);
    for (const dog of game.dogs) {
      const place = keyOf(dog.at) * game.dogs.length + dog.id;
      const tiles = byPlace.get(place) ?? watchedBy(game, dog);
      byPlace.set(place, tiles);
      for (const { x, y } of tiles) watched[y * terrain.width + x] = 1;
    }
    game = play(game, ["wait"]).game;
    return watched;
  });
}
