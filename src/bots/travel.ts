import { type Direction, distance, type Point, type Route, routeAlong, same, step } from "../game/compass.js";
import { WAKE_RANGE } from "../game/content/rules.js";
import type { GameEvent } from "../game/events/events.js";
import { forecast } from "../game/forecast.js";
import { obstaclesOn } from "../game/ground.js";
import { plannerFor } from "../game/planner.js";
import { notices, watchedBy } from "../game/senses.js";
import { type Dog, dogAt, type Game, isAlert, isDistracted, isKnown, lootOf, objectiveOf } from "../game/state.js";
import { capitalised, nameOfDog } from "../game/words.js";

/** A hunting dog this near could bite before the player sees another frame. */
const TOO_CLOSE = 3;

/** The cat's cheapest route to the nearest of some tiles, or else why it will not set off. It keeps out of sight if it can. */
export function planTravel(game: Game, goals: readonly Point[]): { route: Route } | { refusal: string } {
  const { terrain } = game.level;
  const isGoal = (tile: Point): boolean => goals.some((goal) => same(goal, tile));
  if (isGoal(game.cat.at)) return { refusal: "You are already there." };
  if (!terrain.isOpen(goals[0])) return { refusal: "That is a wall." };
  // The loot on the way would ring the alarm, open stairs would end the floor, and a watchdog would want paying.
  const obstacles = [...obstaclesOn(game.ground), objectiveOf(game)].filter((tile) => !isGoal(tile));
  // Once the cat is hunted, the way round would only lose time.
  const isHunted = game.alarmAt !== null || game.dogs.some(({ state }) => state === "hunting");
  const watched = isHunted ? [] : game.dogs.flatMap((dog) => (isKnown(game, dog) ? watchedBy(game, dog) : []));
  const unseen = [...obstacles, ...watched.filter((tile) => !same(tile, game.cat.at))];
  for (const avoid of [...(watched.length > 0 ? [unseen] : []), obstacles, []]) {
    const { found, path } = plannerFor(terrain).finderFor("cat").find(game.cat.at, goals, { avoid, straight: true });
    if (found) return { route: routeAlong(path) };
  }
  return { refusal: "There is no way to get there." };
}

/** Why travel must not take the next step of its route, if it must not. The first step may go into view. */
export function reasonToHalt(game: Game, route: Route, first: boolean): string | undefined {
  const next = step(game.cat.at, route[0] as Direction);
  const blocker = dogAt(game, next);
  if (blocker && !isDistracted(blocker)) return `${capitalised(nameOfDog(blocker))} is in the way.`;
  if (route.length > 1 && same(next, game.level.stairs) && !lootOf(game)) return "The way leads over the open stairs.";
  if (forecast(game)?.[route[0] as Direction] === "bitten") return "You would be bitten.";
  if (first) return undefined;
  const wouldNotice = (dog: Dog): boolean =>
    dog.state === "asleep"
      ? distance(dog.at, next) <= WAKE_RANGE
      : isThreat(game, dog) && dog.state !== "hunting" && notices(game, dog, next);
  const watcher = game.dogs.find(wouldNotice);
  return watcher && `${capitalised(nameOfDog(watcher))} would notice your next step.`;
}

/** The new danger, if any, that the last step brought. A sleeper that is where it was `lastSeen` is not news. */
export function newDanger(
  before: Game,
  after: Game,
  events: readonly GameEvent[],
  lastSeen: readonly (Point | undefined)[] = [],
): string | undefined {
  if (events.some(([kind]) => kind === "bite")) return "You were bitten.";
  for (const dog of after.dogs) {
    const was = before.dogs[dog.id];
    const name = capitalised(nameOfDog(dog));
    const isNews = dog.state !== "chained" && !(dog.state === "asleep" && lastSeen[dog.id]);
    if (isNews && isKnown(after, dog) && !isKnown(before, was)) return `${name} comes into view.`;
    if (!isThreat(after, dog)) continue;
    if (was.state === "asleep") return `${name} is awake.`;
    if (dog.state !== "hunting") continue;
    if (was.state !== "hunting") return `${name} is after you.`;
    if (distance(dog.at, after.cat.at) <= TOO_CLOSE) return `${name} is close.`;
  }
  return undefined;
}

function isThreat(game: Game, dog: Dog): boolean {
  return isAlert(dog) && isKnown(game, dog);
}
