import { distance, keyOf, type Point } from "../game/compass.js";
import { BREEDS, type BreedName } from "../game/content/breeds.js";
import { FLOOR_PLANS } from "../game/content/rules.js";
import { PLAIN } from "../game/content/terrain.js";
import type { DogSpawn, Level, LevelHeader } from "../game/level.js";
import { plannerFor } from "../game/planner.js";
import type { Random } from "../game/random.js";
import type { Terrain } from "../game/terrain.js";
import { spend } from "../game/work.js";
import { largestRegion, type Region } from "../maps/largest-region.js";
import type { Field } from "../search/index.js";
import { withRailings } from "./railings.js";

type Range = readonly [least: number, most: number];

// In ticks of walking. A detour is what a visit to a tile adds to the shortest heist.
const TO_LOOT: Range = [30, 45];
const LOOT_TO_STAIRS: Range = [35, 50];
const START_TO_STAIRS: Range = [20, Infinity];
const BONE_DETOUR: Range = [4, 20];
const FISH_DETOUR: Range = [10, 20];
const DOG_DETOUR: Range = [0, 16];
const RAILING_DETOUR: Range = [0, 6];
/** The first dog that is awake patrols across the way to the loot. */
const SENTRY_DETOUR: Range = [0, 4];
/** On a large map the heist takes place within this many ticks of the cat. */
const STAGE = 90;

// In tiles.
const HEAD_START: Range = [12, Infinity];
const START_TO_FISH: Range = [14, Infinity];
const FISH_TO_KEEPER: Range = [1, 2];
const LOOT_TO_SIRIUS: Range = [8, 14];
/** A sentry any nearer to the loot would leave no quiet way to it. */
const LOOT_TO_SENTRY: Range = [9, Infinity];

/** A larger map gets no railings, since each draw would have to copy it. */
export const LARGEST_RAILED = 2 ** 16;

/** Draws places for everything on one terrain, as often as asked. */
export class Placer {
  private readonly land: Region;

  constructor(
    private readonly terrain: Terrain,
    private readonly random: Random,
  ) {
    this.land = largestRegion(terrain);
  }

  /** Gives nothing if this draw left no room. A `scale` below 1 shrinks the least distances, for small maps. */
  draw(depth: number, pack: readonly BreedName[], header: LevelHeader, scale: number): Level | undefined {
    const { terrain, random, land } = this;
    if (land.size === 0) return undefined;
    const cat = land.at(random.between(0, land.size - 1));
    if (terrain.at(cat) !== PLAIN) return undefined;
    const fromCat = this.fieldFrom(cat);
    const plains = fromCat.tiles().filter((tile) => terrain.at(tile) === PLAIN);
    const free = new Map(
      plains
        .slice(1)
        .sort((a, b) => keyOf(a) - keyOf(b))
        .map((tile) => [keyOf(tile), tile]),
    );
    spend(20 * plains.length);
    const within = (value: number, [least, most]: Range): boolean =>
      value >= Math.floor(least * scale) && value <= most;
    const take = (suits: (tile: Point) => boolean): Point | undefined => {
      const tile = random.pick([...free.values()].filter(suits));
      if (tile) free.delete(keyOf(tile));
      return tile;
    };

    const loot = take((tile) => within(fromCat.costAt(tile), TO_LOOT));
    if (!loot) return undefined;
    const fromLoot = this.fieldFrom(loot);
    const stairs = take(
      (tile) => within(fromLoot.costAt(tile), LOOT_TO_STAIRS) && within(fromCat.costAt(tile), START_TO_STAIRS),
    );
    if (!stairs) return undefined;
    const fromStairs = this.fieldFrom(stairs);
    const detourIn = (tile: Point): number => fromCat.costAt(tile) + fromLoot.costAt(tile) - fromCat.costAt(loot);
    const detour = (tile: Point): number =>
      Math.min(detourIn(tile), fromLoot.costAt(tile) + fromStairs.costAt(tile) - fromLoot.costAt(stairs));

    const fish = take((tile) => within(detour(tile), FISH_DETOUR) && within(distance(tile, cat), START_TO_FISH));
    const bones = Array.from({ length: FLOOR_PLANS[depth - 1].bones }, () =>
      take((tile) => within(detour(tile), BONE_DETOUR)),
    );
    if (!fish || !bones.every((bone) => bone !== undefined)) return undefined;

    const dogs: DogSpawn[] = [];
    for (const [i, breed] of pack.entries()) {
      const { guards, properName } = BREEDS[breed];
      const asleep = i % 2 === 1 || properName !== undefined;
      const isSentry = !asleep && depth > 1 && dogs.every((dog) => dog.asleep);
      const suitsPost = (tile: Point): boolean => {
        if (properName) return within(distance(tile, loot), LOOT_TO_SIRIUS);
        if (i === 1) return within(distance(tile, fish), FISH_TO_KEEPER);
        if (guards) return distance(tile, stairs) <= guards;
        if (isSentry) return within(detourIn(tile), SENTRY_DETOUR) && within(distance(tile, loot), LOOT_TO_SENTRY);
        return within(detour(tile), DOG_DETOUR);
      };
      const at = take((tile) => within(distance(tile, cat), HEAD_START) && suitsPost(tile));
      if (!at) return undefined;
      dogs.push({ breed, at, asleep });
    }
    bones.sort((a, b) => keyOf(a) - keyOf(b));
    dogs.sort((a, b) => keyOf(a.at) - keyOf(b.at));

    const middles = [...free.values()].filter((tile) => within(detour(tile), RAILING_DETOUR));
    const railed =
      terrain.kinds.length > LARGEST_RAILED
        ? terrain
        : withRailings(terrain, middles, (tile) => free.has(keyOf(tile)), random);
    return { header, terrain: railed, cat, stairs, loot, fish, bones, dogs };
  }

  private fieldFrom(origin: Point): Field {
    return plannerFor(this.terrain).finderFor("cat").fieldFrom(origin, { maxCost: STAGE });
  }
}
