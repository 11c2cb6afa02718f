import { pathAlong } from "../game/compass.js";
import { forecast } from "../game/forecast.js";
import { presentMind } from "../game/routes.js";
import { chargesLeft, type Dog, type Game, thinkingLeft } from "../game/state.js";
import { isTuned, type Run, standingOf } from "./run.js";

/** A run as `--json` prints it. */
export function reportOn(run: Run, save: string): object {
  const { options, game } = run;
  const { at, bones, loot, kit, fish } = game.cat;
  const { depth, tick, outcome } = standingOf(run);
  return {
    seed: options.seed,
    rules: options.rules,
    latestRules: run.rules,
    difficulty: options.difficulty,
    practice: options.practice,
    tuned: isTuned(run),
    depth,
    turn: run.turn,
    tick,
    outcome,
    cat: {
      ...at,
      bones,
      loot,
      tricks: kit.tricks.map(({ name }) => ({ name, charges: chargesLeft(game, name) })),
      charms: kit.charms,
      fish,
    },
    offers: game.offers?.names ?? null,
    forecast: forecast(game),
    dogs: game.dogs.filter((dog) => dog.state !== "gone").map((dog) => reportOnDog(game, dog)),
    save,
  };
}

function reportOnDog(game: Game, dog: Dog): object {
  const { id, breed, at, state } = dog;
  const mind = state === "chained" ? { weight: null, mountainCost: null } : presentMind(game, dog);
  const thinking = thinkingLeft(game, dog);
  return {
    id,
    breed,
    ...at,
    state,
    weight: mind.weight,
    mountainCost: mind.mountainCost,
    thinking,
    expanded: dog.search?.expanded ?? 0,
    route: pathAlong(at, dog.route).slice(1),
  };
}
