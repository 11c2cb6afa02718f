import { type Command, landing, play, refusal } from "./commands.js";
import { type Point, pathAlong } from "./compass.js";
import { previewOf } from "./dog-searches.js";
import { skidOf } from "./dogs.js";
import type { GameEvent } from "./events/events.js";
import { type Risk, riskOf } from "./forecast.js";
import { isUnder } from "./ground.js";
import { isSearchDue } from "./routes.js";
import { type Dog, type Game, isChasing, isKnown, thinkingLeft } from "./state.js";
import { trickTiles } from "./tricks.js";
import { withinBudget } from "./work.js";

export type Aimed = Extract<Command, ["throw" | "trick", ...unknown[]]>;

/** What a throw or a trick would do to one dog. */
export interface Effect {
  /** The dog as it would be afterwards. */
  dog: Dog;
  /** Its new route. */
  path: Point[];
  /** The ticks for which it would stand and think. */
  pause: number;
  /** The beats for which it would skid on the way. */
  skid: number;
}

export interface Preview {
  command: Aimed;
  refused?: string;
  /** Where it lands, or what it covers. */
  tiles: Point[];
  /** These two are missing if it is refused, or if finding out would take too long. */
  risk?: Risk;
  effects?: Effect[];
}

/** The events by which a throw or a trick reaches a dog. */
const REACHING: readonly GameEvent[0][] = ["lure", "whistled", "fooled", "drop", "ponder", "lose"];

/** Plays a command on a copy of the game, to show what would come of it. Only dogs that the player knows of are told of. */
export function previewCommand(game: Game, command: Aimed, budget: number): Preview {
  const refused = refusal(game, command);
  if (refused) return { command, refused, tiles: [] };
  const tiles = command[0] === "throw" ? [landing(game, command[1])] : trickTiles(game, command[1], command[2]);
  const outcome = withinBudget(budget, () => {
    const played = play(game, command);
    const reached = new Set(played.events.flatMap(([kind, id]) => (REACHING.includes(kind) ? [id] : [])));
    const effects = played.game.dogs
      .filter((dog) => (isChasing(dog) || reached.has(dog.id)) && isKnown(game, game.dogs[dog.id]))
      .map((dog) => effectOn(played.game, dog))
      .filter(({ dog, skid }) => reached.has(dog.id) || (skid > 0 && command[1] === "marbles"));
    return { risk: riskOf(played), effects };
  });
  return { command, tiles, ...outcome };
}

function effectOn(game: Game, dog: Dog): Effect {
  // One that is still climbing or thinking has yet to make its new search.
  const search = isSearchDue(game, dog) ? previewOf(game, dog) : undefined;
  const path = pathAlong(dog.at, search?.route ?? dog.route);
  const onMarbles = path.filter((tile, i) => (i > 0 || dog.owed > 0) && isUnder(game.ground, "marbles", tile));
  return {
    dog,
    path,
    pause: thinkingLeft(game, dog) + (search?.ticks ?? 0),
    skid: onMarbles.length > 0 ? skidOf(game, dog) : 0,
  };
}
