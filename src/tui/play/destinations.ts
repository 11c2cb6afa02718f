import { distance, type Point } from "../../game/compass.js";
import { MAX_BONES } from "../../game/content/rules.js";
import { fishOf, type Game, hasBone, lootOf } from "../../game/state.js";
import type { Key } from "../terminal/input.js";

/** Of a level's bones, travel considers the nearest this many. */
const MOST_BONES = 64;

/** For each travel key, the tiles that it leads to, or else why there are none. */
export const DESTINATIONS: Record<Key, (game: Game) => Point[] | string> = {
  $(game) {
    const loot = lootOf(game);
    return loot ? [loot] : game.cat.loot ? "You have the loot already." : "There is no loot here.";
  },
  ">": (game) => [game.level.stairs],
  "%"(game) {
    if (game.cat.bones === MAX_BONES) return "You cannot carry another bone.";
    const gap = (tile: Point): number => distance(tile, game.cat.at);
    const bones = game.level.bones.filter((tile) => gap(tile) > 0 && hasBone(game, tile));
    return bones.length > 0
      ? bones.sort((a, b) => gap(a) - gap(b)).slice(0, MOST_BONES)
      : "There is no bone left here.";
  },
  "*"(game) {
    const fish = fishOf(game);
    return fish ? [fish] : game.cat.hasFloorFish ? "You have the fish already." : "There is no fish here.";
  },
};
