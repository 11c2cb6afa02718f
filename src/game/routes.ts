import { BREEDS } from "./breeds.js";
import { Chance } from "./chance.js";
import { distance, type Point, type Route, same } from "./compass.js";
import { EXACT, plannerFor } from "./planner.js";
import { DIFFICULTIES, PACK_SEARCH_LIMIT, PATROL_RANGE, POUNCE_RANGE, THINK_AREA, THINK_RATE } from "./rules.js";
import { type Dog, type Game, objectiveOf, type Search } from "./state.js";
import { mindOf } from "./tuning.js";

/** A patrol that cannot reach its tile within this many expansions makes do with the nearest. */
const PATROL_EFFORT = 60;

/** Tiles that a dog expands in a tick. */
export function thinkRate({ level, difficulty }: Game): number {
  const onNormal = level.heading.think ?? THINK_RATE * Math.max(1, level.terrain.openTiles / THINK_AREA);
  return onNormal * DIFFICULTIES[difficulty];
}

/** The most tiles that one dog expands in one search. */
export function searchLimit(game: Game): number {
  return Math.floor(PACK_SEARCH_LIMIT / game.dogs.length);
}

/** A dog keeps to its route until the news is worth stopping for. Otherwise a slow thinker would never set off. */
export function isSearchDue(game: Game, dog: Dog): boolean {
  if (!dog.news) return false;
  if (dog.route === "" || !dog.search) return true;
  return dog.setOff && distance(aim(game, dog, dog.quarry), dog.search.goal) > dog.route.length / 2;
}

/** The search that a dog would make now for a quarry on this tile. */
export function searchBy(game: Game, dog: Dog, quarry: Point): Search {
  const goal = aim(game, dog, quarry);
  const mind = mindOf(game.tuning, dog.breed);
  const { route, expanded } = plannerFor(game.level.terrain).find(dog.at, goal, mind, game.chains, searchLimit(game));
  const ticks = Math.floor(expanded / thinkRate(game));
  return { from: dog.at, goal, weight: mind.weight, mountainCost: mind.mountainCost, expanded, ticks, route };
}

export function patrolRoute(game: Game, dog: Dog): Route {
  const { terrain, heading } = game.level;
  const chance = new Chance(heading.seed ?? "", dog.id, game.tick);
  const goal = chance.near(dog.at, { x: PATROL_RANGE, y: PATROL_RANGE }, terrain);
  return plannerFor(terrain).find(dog.at, goal, EXACT, game.chains, PATROL_EFFORT).route;
}

function aim(game: Game, dog: Dog, quarry: Point): Point {
  const { lead } = BREEDS[dog.breed];
  if (!lead || dog.state === "lured" || distance(dog.at, quarry) <= POUNCE_RANGE) return quarry;
  const slope = plannerFor(game.level.terrain).slopeTo(objectiveOf(game));
  let ahead = quarry;
  for (let i = 0; i < lead && !same(ahead, slope.goal); i++) ahead = slope.downhill(ahead);
  return ahead;
}
