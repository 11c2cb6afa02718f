import type { Trace } from "../search/index.js";
import { type Point, pathAlong } from "./compass.js";
import { exactMind, sameMind } from "./mind.js";
import { plannerFor } from "./planner.js";
import { presentMind, searchBy } from "./routes.js";
import { type Dog, type DogSearch, type Game, isChasing } from "./state.js";
import { extraCost } from "./terrain.js";

/** The search to show for a dog. Looking changes nothing in the game. */
export interface ShownSearch {
  search: DogSearch;
  /** Whether this is the search that it would make now, and not one that it has made. */
  preview: boolean;
}

/** The search that a dog is acting on. If there is none, or it has been tuned since, the one it would make now. */
export function shownSearch(game: Game, dog: Dog): ShownSearch {
  const { search } = dog;
  const current = search && isChasing(dog) && sameMind(search.mind, presentMind(game, dog));
  return current ? { search, preview: false } : { search: previewOf(game, dog), preview: true };
}

export function previewOf(game: Game, dog: Dog): DogSearch {
  return searchBy(game, dog, isChasing(dog) ? dog.target : game.cat.at);
}

/** How much more a search's route costs than the best to the same tile, as a fraction. */
export function extraCostOf({ level: { terrain } }: Game, { from, route, mind, ground }: DogSearch): number {
  const walker = mind.walker ?? "dog";
  const path = pathAlong(from, route);
  const patches = ground.patches.filter(({ kind }) => kind !== "pepper");
  const withoutPepper = patches.length < ground.patches.length ? { ...ground, patches } : ground;
  const best = plannerFor(terrain).find({
    from,
    goal: path[route.length],
    mind: exactMind(walker),
    ground: withoutPepper,
  });
  return extraCost(terrain.costOf(path, walker), terrain.costOf(pathAlong(from, best.route), walker));
}

/** Runs a search again, to be looked at. The trace lasts until the game's next search. */
export function traceOf({ level }: Game, search: DogSearch): Trace {
  return plannerFor(level.terrain).searcher.trace(search);
}

/** The tiles that a search expanded, in order, up to `most` of them. */
export function firstExpansions({ level }: Game, search: DogSearch, most: number): Point[] {
  return plannerFor(level.terrain).searcher.trace(search, most).closed();
}
