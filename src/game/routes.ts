import { type Direction, directionTo, distance, type Point, type Route, same } from "./compass.js";
import { BREEDS } from "./content/breeds.js";
import { CHARMS } from "./content/charms.js";
import {
  DIFFICULTIES,
  DIRECT_RANGE,
  LONGEST_THOUGHT,
  PACK_SEARCH_LIMIT,
  PATROL_RANGE,
  THINK_AREA,
  THINK_RATE,
} from "./content/rules.js";
import { PLAIN, type Walker } from "./content/terrain.js";
import { isUnder } from "./ground.js";
import type { Level } from "./level.js";
import { exactMind, type Mind } from "./mind.js";
import { plannerFor } from "./planner.js";
import { Random } from "./random.js";
import {
  type Dog,
  type DogSearch,
  type Game,
  hasCharm,
  isAfterMouse,
  isBoxed,
  objectiveOf,
  type Trail,
  whistledMind,
} from "./state.js";
import { mindOf } from "./tuning.js";

/** A patrol that cannot reach its tile within this many expansions goes to the nearest instead. */
const PATROL_LIMIT = 150;
/** A patrol's far end is the farthest open tile of this many that are drawn. */
const PATROL_DRAWS = 4;

/** Wasted tiles that a dog pays off in a tick. */
export function thinkRate(game: Game): number {
  const { header, terrain } = game.level;
  const onNormal = header.think ?? THINK_RATE * Math.max(1, terrain.openTiles / THINK_AREA);
  return onNormal * DIFFICULTIES[game.difficulty].thinking * (hasCharm(game, "riddle") ? CHARMS.riddle.thinking : 1);
}

/** How a dog would search now. */
export function presentMind(game: Game, dog: Dog): Mind {
  const mind = whistledMind(game, dog) ?? mindOf(game.tuning, dog.breed);
  const share = Math.floor(PACK_SEARCH_LIMIT / game.dogs.length);
  return share < Math.min(game.level.terrain.openTiles, mind.limit ?? Infinity) ? { ...mind, limit: share } : mind;
}

export function walkerOf({ breed }: Dog): Walker {
  return BREEDS[breed].walker ?? "dog";
}

export function canEnter({ level, ground }: Game, walker: Walker, tile: Point): boolean {
  return level.terrain.costAt(tile, walker) < Infinity && !isUnder(ground, "crates", tile);
}

/** A dog keeps to its route until the news is worth stopping for. Otherwise a slow thinker would never set off. */
export function isSearchDue(game: Game, dog: Dog): boolean {
  const { search, route } = dog;
  if (!search) return dog.news;
  // One that gave up searches again from where its route ends, as long as that got it anywhere.
  if (route === "")
    return dog.news || (search.expanded === search.mind.limit && search.route !== "" && !same(dog.at, search.goal));
  return dog.news && dog.setOff && distance(aim(game, dog, dog.target), search.goal) > route.length / 2;
}

/** The search that a dog would make now for a target on this tile, and the debt that it would be left with. */
export function searchBy(game: Game, dog: Dog, target: Point): DogSearch & { debt: number } {
  const from = dog.at;
  const goal = aim(game, dog, target);
  const mind = presentMind(game, dog);
  const { ground } = game;
  const { route, expanded } = plannerFor(game.level.terrain).find({ from, goal, mind, ground });
  // A dog pays for the tiles that it looked at and did not use.
  const isFree = BREEDS[dog.breed].relearns !== undefined && !whistledMind(game, dog);
  const debt = dog.debt + (isFree ? 0 : Math.max(0, expanded - route.length));
  const rate = thinkRate(game);
  return {
    from,
    goal,
    mind,
    ground,
    expanded,
    ticks: Math.min(LONGEST_THOUGHT, Math.floor(debt / rate)),
    route,
    debt: debt % rate,
  };
}

/** A dog patrols to and fro between where it started and one tile nearby. */
export function patrolRoute(game: Game, dog: Dog): Route {
  const home = game.level.dogs[dog.id].at;
  const goal = same(dog.at, home) ? patrolEnd(game.level, home) : home;
  const mind = { ...exactMind(walkerOf(dog)), limit: PATROL_LIMIT };
  return plannerFor(game.level.terrain).find({ from: dog.at, goal, mind, ground: game.ground }).route;
}

function patrolEnd({ terrain, header }: Level, home: Point): Point {
  const random = new Random(header.seed ?? "", home.x, home.y);
  let end = home;
  for (let draw = 0; draw < PATROL_DRAWS || (same(end, home) && draw < 10 * PATROL_DRAWS); draw++) {
    const tile = random.near(home, { x: PATROL_RANGE, y: PATROL_RANGE }, terrain);
    if (terrain.at(tile) === PLAIN && distance(tile, home) > distance(end, home)) end = tile;
  }
  return end;
}

/** The way to the freshest tile of the cat's trail beside a dog that tracks, if that is fresher than its own. */
export function scentDirection(game: Game, dog: Dog): Direction | undefined {
  const { tracks } = BREEDS[dog.breed];
  if (!tracks || dog.state !== "hunting" || whistledMind(game, dog) || isAfterMouse(game, dog) || isBoxed(game))
    return undefined;
  let trail: Trail | null = game.cat.trail;
  // A trail is no use back beyond a tile that the dog cannot enter, or a pounce: it would lead only that far.
  for (
    let age = 0;
    trail && age < tracks && !same(trail.at, dog.at) && canEnter(game, walkerOf(dog), trail.at);
    age++
  ) {
    if (distance(trail.at, dog.at) === 1) return directionTo(dog.at, trail.at);
    trail = trail.before && distance(trail.at, trail.before.at) === 1 ? trail.before : null;
  }
  return undefined;
}

function aim(game: Game, dog: Dog, target: Point): Point {
  const { lead } = BREEDS[dog.breed];
  if (!lead || dog.state === "lured" || isAfterMouse(game, dog) || distance(dog.at, target) <= DIRECT_RANGE)
    return target;
  const field = plannerFor(game.level.terrain).fieldTo(objectiveOf(game));
  let ahead = target;
  for (let i = 0; i < lead; i++) ahead = field.nextStep(ahead);
  return ahead;
}
