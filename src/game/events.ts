import { type Direction, directionTo, type Point, type Route, same, step } from "./compass.js";
import { type Dog, type Game, isChasing } from "./state.js";
import type { Tuning } from "./tuning.js";

type FloorEvent =
  | [kind: "tick"]
  | [kind: "walk", direction: Direction]
  | [kind: "bone"]
  | [kind: "loot"]
  | [kind: "throw", x: number, y: number]
  | [kind: "escape"]
  | [kind: "alarm", next: number]
  | [kind: "tune", tuning: Tuning];

type DogEvent =
  | [kind: "wake", dog: number]
  | [kind: "spot", dog: number]
  | [kind: "lose", dog: number]
  | [kind: "learn", dog: number]
  | [kind: "lure", dog: number, x: number, y: number]
  // biome-ignore format: a row like the others
  | [kind: "search", dog: number, x: number, y: number, weight: number, mountainCost: number, expanded: number, ticks: number, route: Route]
  | [kind: "patrol", dog: number, route: Route]
  | [kind: "step", dog: number]
  | [kind: "shove", dog: number, direction: Direction]
  | [kind: "pay", dog: number]
  | [kind: "sniff", dog: number, ticks: number]
  | [kind: "eat", dog: number, ticks: number]
  | [kind: "bite", dog: number]
  | [kind: "leave", dog: number]
  | [kind: "catch", dog: number];

/**
 * Something that happened, with all that is needed to make it happen again.
 *
 * Run files hold events exactly as they are here, so the meaning of one can never change: see docs/replays.md.
 */
export type GameEvent = FloorEvent | DogEvent;

/** Makes an event so. It decides nothing and reads no breed, which is why replays outlive changes to the rules. */
export function apply(game: Game, event: GameEvent): void {
  const { cat } = game;
  switch (event[0]) {
    case "tick":
      game.tick++;
      break;
    case "walk":
      cat.at = step(cat.at, event[1]);
      break;
    case "bone":
      cat.bones++;
      game.taken = [...game.taken, cat.at];
      break;
    case "loot":
      cat.loot = true;
      game.alarmAt = game.tick + 1;
      break;
    case "throw":
      cat.bones--;
      break;
    case "escape":
      game.outcome = "escaped";
      break;
    case "alarm":
      game.alarmAt = event[1];
      break;
    case "tune":
      game.tuning = event[1];
      break;
    default:
      applyToDog(game, game.dogs[event[1]], event);
  }
}

function applyToDog(game: Game, dog: Dog, event: DogEvent): void {
  switch (event[0]) {
    case "wake":
      dog.state = "patrolling";
      dog.owed++;
      break;
    case "spot":
    case "lose":
      dog.watching = event[0] === "spot";
      break;
    case "learn":
      chase(dog, "hunting", game.cat.at);
      break;
    case "lure":
      chase(dog, "lured", { x: event[2], y: event[3] });
      dog.route = "";
      dog.watching = false;
      break;
    case "search": {
      const [, , x, y, weight, mountainCost, expanded, ticks, route] = event;
      dog.search = { from: dog.at, goal: { x, y }, weight, mountainCost, expanded, ticks, route };
      if (expanded >= (dog.hardestSearch?.expanded ?? 0)) dog.hardestSearch = dog.search;
      dog.route = route;
      dog.busyUntil = game.tick + ticks;
      dog.news = false;
      dog.setOff = false;
      break;
    }
    case "patrol":
      dog.state = "patrolling";
      dog.route = event[2];
      break;
    case "step":
      move(game, dog, dog.route[0] as Direction);
      break;
    case "shove":
      move(game, dog, event[2]);
      break;
    case "pay":
      dog.owed--;
      break;
    case "sniff":
    case "eat":
      dog.state = event[0] === "eat" ? "eating" : "sniffing";
      dog.busyUntil = game.tick + event[2];
      dog.route = "";
      dog.news = false;
      dog.watching = false;
      break;
    case "bite":
      game.cat.bones--;
      break;
    case "leave":
      dog.state = "gone";
      game.chains = game.chains.filter((chain) => !same(chain, dog.at));
      break;
    case "catch":
      game.outcome = "caught";
      game.caughtBy = dog.id;
      break;
  }
}

function chase(dog: Dog, state: "hunting" | "lured", quarry: Point): void {
  // News ends a patrol or a sniff, but never cuts thinking short.
  if (!isChasing(dog)) {
    dog.route = "";
    dog.busyUntil = 0;
  }
  dog.state = state;
  dog.quarry = quarry;
  dog.news = true;
}

function move(game: Game, dog: Dog, direction: Direction): void {
  const from = dog.at;
  dog.at = step(from, direction);
  dog.owed = Math.max(dog.owed, game.level.terrain.at(dog.at) - 1);
  if (dog.route[0] === direction) {
    dog.route = dog.route.slice(1);
    dog.setOff = true;
  } else if (dog.route !== "") {
    // Shoved off its route, it first steps back on.
    dog.route = directionTo(dog.at, from) + dog.route;
  }
}
