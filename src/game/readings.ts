import { pathAlong } from "./compass.js";
import { EXACT, plannerFor } from "./planner.js";
import { searchBy } from "./routes.js";
import { type Dog, type Game, isChasing, type Search } from "./state.js";
import { extraCost } from "./terrain.js";
import { mindOf, sameMind } from "./tuning.js";

/** What a player can read from a dog. Looking changes nothing in the game. */
export interface Reading {
  search: Search;
  /** Whether this is the search that it would make now, and not one that it has made. */
  preview: boolean;
}

/** The search that a dog is acting on. If there is none, or it has been tuned since, the one it would make now. */
export function readingOf(game: Game, dog: Dog): Reading {
  const { search } = dog;
  const current = search && isChasing(dog) && sameMind(search, mindOf(game.tuning, dog.breed));
  return current ? { search, preview: false } : { search: previewOf(game, dog), preview: true };
}

export function previewOf(game: Game, dog: Dog): Search {
  return searchBy(game, dog, isChasing(dog) ? dog.quarry : game.cat.at);
}

/** How much dearer a search's route is than the best, as a fraction. */
export function extraCostOf(game: Game, { from, route }: Search): number {
  const { terrain } = game.level;
  const path = pathAlong(from, route);
  const best = plannerFor(terrain).find(from, path[route.length], EXACT, game.chains);
  return extraCost(terrain.costOf(path), terrain.costOf(pathAlong(from, best.route)));
}
