import { type Direction, type Point, type Route, step } from "../game/compass.js";
import type { GameEvent } from "../game/events.js";
import { MAX_BONES } from "../game/rules.js";
import type { Game } from "../game/state.js";
import type { Terrain } from "../game/terrain.js";

/**
 * Why a stored event cannot be applied to this game, or `undefined` if it can.
 * This guards the state, not the rules: an event from other rules must still pass.
 */
export function flawIn(game: Game, event: GameEvent): string | undefined {
  const { terrain } = game.level;
  const { cat } = game;
  const unless = (ok: boolean, flaw: string): string | undefined => (ok ? undefined : flaw);
  switch (event[0]) {
    case "tick":
    case "loot":
    case "escape":
    case "alarm":
    case "tune":
      return undefined;
    case "walk":
      return unless(staysOpen(terrain, cat.at, event[1]), "takes the cat into a wall or off the map");
    case "bone":
      return unless(cat.bones < MAX_BONES, "gives the cat too many bones");
    case "throw":
      return unless(cat.bones > 0, NO_BONE) ?? unless(terrain.isOpen({ x: event[1], y: event[2] }), OFF_THE_MAP);
  }
  const dog = game.dogs[event[1]];
  if (!dog) return `is about dog ${event[1]}, which is not on this floor`;
  switch (event[0]) {
    case "lure":
      return unless(terrain.isOpen({ x: event[2], y: event[3] }), OFF_THE_MAP);
    case "search": {
      const [, , x, y, , , , , route] = event;
      return unless(terrain.isOpen({ x, y }) && staysOpen(terrain, dog.at, route), OFF_THE_MAP);
    }
    case "patrol":
    case "shove":
      return unless(staysOpen(terrain, dog.at, event[2]), OFF_THE_MAP);
    case "step":
      return unless(dog.route !== "", "moves a dog that has no route");
    case "bite":
      return unless(cat.bones > 0, NO_BONE);
    default:
      return undefined;
  }
}

const OFF_THE_MAP = "points into a wall or off the map";
const NO_BONE = "spends a bone that the cat does not have";

function staysOpen(terrain: Terrain, from: Point, route: Route): boolean {
  let tile = from;
  for (const direction of route) {
    tile = step(tile, direction as Direction);
    if (!terrain.isOpen(tile)) return false;
  }
  return true;
}
