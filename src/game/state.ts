import { around, type Direction, distance, keyOf, type Point, type Route, same, step } from "./compass.js";
import { BREEDS, type BreedName } from "./content/breeds.js";
import type { CharmName } from "./content/charms.js";
import { CAT_SIGHT, type Difficulty } from "./content/rules.js";
import type { TrickName } from "./content/tricks.js";
import { BARE_GROUND, type Ground } from "./ground.js";
import { chargesOf, type Kit, kitOf, type PickName, toppedUp } from "./kit.js";
import type { Level } from "./level.js";
import type { Mind } from "./mind.js";
import type { SearchRequest } from "./searcher.js";
import { type Tuning, UNTUNED } from "./tuning.js";
import { spend } from "./work.js";

const FEW_BONES = 32;

export const OUTCOMES = ["playing", "escaped", "caught"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Hunting and lured include thinking. A watchdog is chained, and gone once paid. */
export type DogState = "asleep" | "patrolling" | "hunting" | "lured" | "eating" | "sniffing" | "chained" | "gone";

/** One search by one dog. */
export interface DogSearch extends SearchRequest {
  expanded: number;
  /** How long it stood to think. */
  ticks: number;
  route: Route;
}

export interface Dog {
  readonly id: number;
  readonly breed: BreedName;
  at: Point;
  state: DogState;
  /** The steps it has left. */
  route: Route;
  /** Where it last knew the cat to be, or the bone that lures it. */
  target: Point;
  /** Whether it has learnt of its target since its last search. */
  news: boolean;
  search: DogSearch | null;
  /** Its largest search on this floor. That shows how it thinks better than the short ones at the end of a chase. */
  hardestSearch: DogSearch | null;
  /** Whether it has taken a step since its last search. */
  setOff: boolean;
  /** The tick on which its thinking, meal or sniffing is over. */
  busyUntil: number;
  /** Beats that it must sit out, for a climb or for waking. */
  owed: number;
  /** Whether it saw or smelt the cat on the last tick. */
  watching: boolean;
  /** Wasted tiles that it has not yet paid for by thinking. */
  debt: number;
  /** The mind that a whistle gave it, and the last tick on which that holds. */
  whistled: { mind: Mind; until: number } | null;
  /** The last tick on which it is after the mouse instead of the cat. */
  mousedUntil: number;
}

/** The tiles that the cat has stood on, newest first. */
export interface Trail {
  at: Point;
  before: Trail | null;
}

export interface Mouse {
  at: Point;
  direction: Direction;
  /** The last tick on which it is there. */
  until: number;
}

export interface Cat {
  at: Point;
  bones: number;
  loot: boolean;
  /** Over the whole run, and whether one of them is this floor's. */
  fish: number;
  hasFloorFish: boolean;
  kit: Kit;
  /** A name for each charge used on this floor. */
  spent: readonly TrickName[];
  /** The last tick on which it is in its box. */
  boxedUntil: number;
  trail: Trail;
}

/** One floor in play. Only `apply` changes it. */
export interface Game {
  readonly level: Level;
  readonly difficulty: Difficulty;
  tuning: Tuning;
  tick: number;
  outcome: Outcome;
  cat: Cat;
  /** By id. */
  dogs: Dog[];
  /** The tiles of the level's bones that have been picked up. A level may have a million, too many to copy. */
  taken: readonly Point[];
  ground: Ground;
  /** The tick on which the alarm next rings. */
  alarmAt: number | null;
  /** How many times it has rung. */
  rings: number;
  mouse: Mouse | null;
  /** After the stairs: what is on offer, and how many of those the cat may still take. */
  offers: { names: readonly PickName[]; picks: number } | null;
  /** The id of the dog that ended the run. */
  caughtBy: number | null;
}

export interface Start {
  difficulty?: Difficulty;
  tuning?: Tuning;
  bones?: number;
  fish?: number;
  kit?: Kit;
}

export function startGame(level: Level, start: Start = {}): Game {
  const {
    difficulty = "normal",
    tuning = UNTUNED,
    fish = 0,
    kit = kitOf(level.header.tricks, level.header.charms),
    bones = toppedUp(level.header.bones ?? 0, kit),
  } = start;
  const dogs = level.dogs.map(({ breed, at, asleep }, id): Dog => {
    const state = BREEDS[breed].chained ? "chained" : asleep ? "asleep" : "patrolling";
    const idle = {
      news: false,
      search: null,
      hardestSearch: null,
      setOff: false,
      busyUntil: 0,
      owed: 0,
      watching: false,
      debt: 0,
      whistled: null,
      mousedUntil: -1,
    };
    return copyDog({ id, breed, at, state, route: "", target: at, ...idle });
  });
  const chains = dogs.filter((dog) => dog.state === "chained").map((dog) => dog.at);
  return {
    level,
    difficulty,
    tuning,
    tick: 0,
    outcome: "playing",
    cat: {
      at: level.cat,
      bones,
      loot: false,
      fish,
      hasFloorFish: false,
      kit,
      spent: [],
      boxedUntil: -1,
      trail: { at: level.cat, before: null },
    },
    dogs,
    taken: [],
    ground: chains.length > 0 ? { ...BARE_GROUND, chains } : BARE_GROUND,
    alarmAt: level.header.alarm ? 1 : null,
    rings: 0,
    mouse: null,
    offers: null,
    caughtBy: null,
  };
}

/** The fields are spelt out because bots copy a game for each future they weigh, and a spread is far slower. */
export function copyGame(game: Game): Game {
  const { level, difficulty, tuning, tick, outcome, taken, ground, alarmAt, rings, mouse, offers, caughtBy } = game;
  const { at, bones, loot, fish, hasFloorFish, kit, spent, boxedUntil, trail } = game.cat;
  const cat = { at, bones, loot, fish, hasFloorFish, kit, spent, boxedUntil, trail };
  const dogs = game.dogs.map(copyDog);
  // biome-ignore format: a list of fields
  return { level, difficulty, tuning, tick, outcome, cat, dogs, taken, ground, alarmAt, rings, mouse, offers, caughtBy };
}

// biome-ignore format: lists of fields
function copyDog(dog: Dog): Dog {
  const { id, breed, at, state, route, target, news, search, hardestSearch, setOff, busyUntil, owed, watching, debt, whistled, mousedUntil } = dog;
  return { id, breed, at, state, route, target, news, search, hardestSearch, setOff, busyUntil, owed, watching, debt, whistled, mousedUntil };
}

export function hasCharm({ cat }: Game, charm: CharmName): boolean {
  return cat.kit.charms.length > 0 && cat.kit.charms.includes(charm);
}

export function chargesLeft({ cat }: Game, trick: TrickName): number {
  return chargesOf(cat.kit, trick) - cat.spent.filter((name) => name === trick).length;
}

/** Where the fish lies, until it is taken. */
export function fishOf({ cat, level }: Game): Point | null {
  return cat.hasFloorFish ? null : level.fish;
}

export function isBoxed({ tick, cat }: Game): boolean {
  return tick <= cat.boxedUntil;
}

export function isAfterMouse({ tick }: Game, dog: Dog): boolean {
  return tick <= dog.mousedUntil;
}

/** The mind that a whistle has given a dog, while that lasts. */
export function whistledMind({ tick }: Game, { whistled }: Dog): Mind | undefined {
  return whistled && tick <= whistled.until ? whistled.mind : undefined;
}

/** Where the loot lies, until it is taken. */
export function lootOf(game: Game): Point | null {
  return game.cat.loot ? null : game.level.loot;
}

const boneTiles = new WeakMap<readonly Point[], Set<number>>();

/** Whether a bone lies on a tile. */
export function hasBone({ level, taken }: Game, tile: Point): boolean {
  const tiles = boneTiles.get(level.bones) ?? new Set(level.bones.map(keyOf));
  boneTiles.set(level.bones, tiles);
  return tiles.has(keyOf(tile)) && !taken.some((bone) => same(bone, tile));
}

/** The bones on the ground. Where the level has very many, only some that are near the cat. */
export function bonesAtHand(game: Game): Point[] {
  const few = game.level.bones.length <= FEW_BONES;
  const tiles = few ? game.level.bones : around(game.cat.at, 3);
  spend(tiles.length * (few ? 1 : 8));
  return tiles.filter((tile) => hasBone(game, tile));
}

/** The loot, and then the stairs. */
export function objectiveOf(game: Game): Point {
  return lootOf(game) ?? game.level.stairs;
}

export function dogAt(game: Game, tile: Point): Dog | undefined {
  return game.dogs.find((dog) => same(dog.at, tile) && dog.state !== "gone");
}

export function nextTile(dog: Dog): Point | null {
  return dog.route === "" ? null : step(dog.at, dog.route[0] as Direction);
}

export function isChasing(dog: Dog): boolean {
  return dog.state === "hunting" || dog.state === "lured";
}

/** The ticks until a dog that is thinking sets off; 0 for any other. */
export function thinkingLeft(game: Game, dog: Dog): number {
  return isChasing(dog) ? Math.max(0, dog.busyUntil - game.tick) : 0;
}

/** Whether a dog is busy with a bone, and so has no interest in the cat. */
export function isDistracted(dog: Dog): boolean {
  return dog.state === "eating" || dog.state === "lured";
}

/** Whether a dog would notice the cat, or a bark. */
export function isAlert(dog: Dog): boolean {
  return dog.state === "patrolling" || dog.state === "hunting" || dog.state === "sniffing";
}

/** Whether the player is shown a dog. No dog's senses reach as far, so none can see the cat unseen. */
export function isKnown(game: Game, dog: Dog): boolean {
  if (dog.state === "gone") return false;
  return dog.state === "hunting" || dog.state === "chained" || distance(dog.at, game.cat.at) <= CAT_SIGHT;
}
