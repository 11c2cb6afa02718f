import { distance, type Point, type Route, same } from "./compass.js";
import { BREEDS } from "./content/breeds.js";
import {
  DIFFICULTIES,
  DIRECT_RANGE,
  PACK_SEARCH_LIMIT,
  PATROL_RANGE,
  THINK_AREA,
  THINK_RATE,
} from "./content/rules.js";
import { EXACT, type Mind } from "./mind.js";
import { plannerFor } from "./planner.js";
import { Random } from "./random.js";
import { type Dog, type DogSearch, type Game, objectiveOf } from "./state.js";
import { mindOf } from "./tuning.js";

/** A patrol that cannot reach its tile within a few expansions goes to the nearest instead. */
const PATROL_MIND: Mind = { ...EXACT, limit: 60 };

/** Tiles that a dog expands in a tick. */
export function thinkRate({ level, difficulty }: Game): number {
  const onNormal = level.header.think ?? THINK_RATE * Math.max(1, level.terrain.openTiles / THINK_AREA);
  return onNormal * DIFFICULTIES[difficulty];
}

/** How a dog would search now. */
export function presentMind(game: Game, dog: Dog): Mind {
  const mind = mindOf(game.tuning, dog.breed);
  const share = Math.floor(PACK_SEARCH_LIMIT / game.dogs.length);
  return share < Math.min(game.level.terrain.openTiles, mind.limit ?? Infinity) ? { ...mind, limit: share } : mind;
}

/** A dog keeps to its route until the news is worth stopping for. Otherwise a slow thinker would never set off. */
export function isSearchDue(game: Game, dog: Dog): boolean {
  if (!dog.news) return false;
  if (dog.route === "" || !dog.search) return true;
  return dog.setOff && distance(aim(game, dog, dog.target), dog.search.goal) > dog.route.length / 2;
}

/** The search that a dog would make now for a target on this tile. */
export function searchBy(game: Game, dog: Dog, target: Point): DogSearch {
  const [from, goal, mind, { ground }] = [dog.at, aim(game, dog, target), presentMind(game, dog), game];
  const { route, expanded } = plannerFor(game.level.terrain).find({ from, goal, mind, ground });
  return { from, goal, mind, ground, expanded, ticks: Math.floor(expanded / thinkRate(game)), route };
}

export function patrolRoute(game: Game, dog: Dog): Route {
  const { terrain, header } = game.level;
  const random = new Random(header.seed ?? "", dog.id, game.tick);
  const goal = random.near(dog.at, { x: PATROL_RANGE, y: PATROL_RANGE }, terrain);
  return plannerFor(terrain).find({ from: dog.at, goal, mind: PATROL_MIND, ground: game.ground }).route;
}

function aim(game: Game, dog: Dog, target: Point): Point {
  const { lead } = BREEDS[dog.breed];
  if (!lead || dog.state === "lured" || distance(dog.at, target) <= DIRECT_RANGE) return target;
  const field = plannerFor(game.level.terrain).fieldTo(objectiveOf(game));
  let ahead = target;
  for (let i = 0; i < lead && !same(ahead, field.goal); i++) ahead = field.nextStep(ahead);
  return ahead;
}
