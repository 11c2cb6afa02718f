import { distance, keyOf, type Point } from "../game/compass.js";
import { BREED_NAMES, BREEDS, type BreedName } from "../game/content/breeds.js";
import { PLAIN } from "../game/content/terrain.js";
import type { DogSpawn, Level, LevelHeader } from "../game/level.js";
import { plannerFor } from "../game/planner.js";
import type { Random } from "../game/random.js";
import type { Terrain } from "../game/terrain.js";
import { largestRegion, type Region } from "../maps/largest-region.js";
import type { Field } from "../search/index.js";

type Span = readonly [least: number, most: number];

// In ticks of walking.
const TO_LOOT: Span = [35, 55];
const LOOT_TO_STAIRS: Span = [35, 50];
const START_TO_STAIRS: Span = [20, Infinity];
const BONE_DETOUR: Span = [4, 20];

/** Tiles between the cat and any dog at the start. */
const HEAD_START: Span = [12, Infinity];

/** On a large map the heist takes place within this many ticks of the cat. */
const STAGE = 90;

/** The dogs of a floor, in the order in which they joined. */
function packAt(depth: number): BreedName[] {
  const floors = Array.from({ length: depth }, (_, i) => i + 1);
  return floors.flatMap((floor) => BREED_NAMES.filter((breed) => BREEDS[breed].joins.includes(floor)));
}

/** Draws places for the cat, the loot, the stairs, the bones and the dogs on one terrain, as often as asked. */
export class Placer {
  private readonly land: Region;

  constructor(
    private readonly terrain: Terrain,
    private readonly random: Random,
  ) {
    this.land = largestRegion(terrain);
  }

  /** Gives nothing if this draw left no room. A `scale` below 1 shrinks the least distances, for small maps. */
  draw(depth: number, header: LevelHeader, scale: number): Level | undefined {
    if (this.land.size === 0) return undefined;
    const cat = this.land.at(this.random.between(0, this.land.size - 1));
    if (this.terrain.at(cat) !== PLAIN) return undefined;
    const stage = this.fieldFrom(cat);
    const fromCat = (tile: Point): number => stage.costAt(tile);
    const plains = stage.tiles().filter((tile) => this.terrain.at(tile) === PLAIN);
    const free = new Set(plains.slice(1).sort((a, b) => keyOf(a) - keyOf(b)));
    const within = (value: number, [least, most]: Span): boolean => value >= Math.floor(least * scale) && value <= most;
    const take = (suits: (tile: Point) => boolean): Point | undefined => {
      const tile = this.random.pick([...free].filter(suits));
      if (tile) free.delete(tile);
      return tile;
    };

    const loot = take((tile) => within(fromCat(tile), TO_LOOT));
    if (!loot) return undefined;
    const fromLoot = this.costsFrom(loot);
    const stairs = take((tile) => within(fromLoot(tile), LOOT_TO_STAIRS) && within(fromCat(tile), START_TO_STAIRS));
    if (!stairs) return undefined;
    const fromStairs = this.costsFrom(stairs);
    const detour = (tile: Point): number =>
      fromLoot(tile) + Math.min(fromCat(tile) - fromCat(loot), fromStairs(tile) - fromLoot(stairs));

    const bones: Point[] = [];
    while (bones.length < (depth <= 4 ? 2 : 3)) {
      const bone = take((tile) => within(detour(tile), BONE_DETOUR));
      if (!bone) return undefined;
      bones.push(bone);
    }
    const dogs: DogSpawn[] = [];
    for (const breed of packAt(depth)) {
      const { guards = Infinity } = BREEDS[breed];
      const at = take((tile) => within(distance(tile, cat), HEAD_START) && distance(tile, stairs) <= guards);
      if (!at) return undefined;
      dogs.push({ breed, at, asleep: dogs.length % 2 === 1 });
    }
    bones.sort((a, b) => keyOf(a) - keyOf(b));
    dogs.sort((a, b) => keyOf(a.at) - keyOf(b.at));
    return { header, terrain: this.terrain, cat, stairs, loot, bones, dogs };
  }

  private costsFrom(origin: Point): (tile: Point) => number {
    const field = this.fieldFrom(origin);
    return (tile) => field.costAt(tile);
  }

  private fieldFrom(origin: Point): Field {
    return plannerFor(this.terrain).finderFor("cat").fieldFrom(origin, { maxCost: STAGE });
  }
}
