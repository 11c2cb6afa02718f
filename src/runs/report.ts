import { pathAlong } from "../game/compass.js";
import type { Dog, Game } from "../game/state.js";
import { mindOf } from "../game/tuning.js";
import { type Run, standingOf } from "./run.js";

/** A run as `--json` prints it. */
export function reportOn(run: Run, save: string): object {
  const { options, game } = run;
  const { depth, tick, outcome } = standingOf(run);
  return {
    seed: options.seed,
    rules: options.rules,
    difficulty: options.difficulty,
    practice: options.practice,
    tuned: options.tuned || run.retuned,
    depth,
    turn: run.turn,
    tick,
    outcome,
    cat: { ...game.cat.at, bones: game.cat.bones, loot: game.cat.loot },
    dogs: game.dogs.filter((dog) => dog.state !== "gone").map((dog) => reportOnDog(game, dog)),
    save,
  };
}

function reportOnDog(game: Game, dog: Dog): object {
  const { id, breed, at, state } = dog;
  const mind = state === "chained" ? { weight: null, mountainCost: null } : mindOf(game.tuning, breed);
  const thinking = state === "hunting" || state === "lured" ? Math.max(0, dog.busyUntil - game.tick) : 0;
  return {
    id,
    breed,
    ...at,
    state,
    ...mind,
    thinking,
    expanded: dog.search?.expanded ?? 0,
    route: pathAlong(at, dog.route).slice(1),
  };
}
