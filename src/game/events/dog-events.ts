import { type Direction, directionTo, type Point, same, step } from "../compass.js";
import { BREEDS } from "../content/breeds.js";
import { type Dog, isChasing, isKnown } from "../state.js";
import { nameOfDog } from "../words.js";
import { alwaysSound, checkBone, checkRoute, checkTile, countOf, defineEvent, silent } from "./definition.js";

/** A shorter pause is not worth a message. */
const LONG_THOUGHT = 4;

/** What happens to one dog. */
export const DOG_EVENTS = {
  wake: defineEvent({
    fields: ["dog"],
    check: alwaysSound,
    apply(_, dog) {
      dog.state = "patrolling";
      dog.owed++;
    },
    tell: (_, dog) => `${nameOfDog(dog)} wakes.`,
  }),

  spot: defineEvent({
    fields: ["dog"],
    check: alwaysSound,
    apply(_, dog) {
      dog.watching = true;
    },
    tell: (_, dog) =>
      dog.state !== "hunting" && `${nameOfDog(dog)} ${BREEDS[dog.breed].smell ? "smells" : "spots"} you, and barks!`,
  }),

  lose: defineEvent({
    fields: ["dog"],
    check: alwaysSound,
    apply(_, dog) {
      dog.watching = false;
    },
    tell: silent,
  }),

  /** It learns where the cat is. */
  learn: defineEvent({
    fields: ["dog"],
    check: alwaysSound,
    apply: (game, dog) => startChase(dog, "hunting", game.cat.at),
    tell: silent,
  }),

  lure: defineEvent({
    fields: ["dog", "coordinate", "coordinate"],
    check: (game, _, x, y) => checkTile(game, x, y),
    apply(_, dog, x, y) {
      startChase(dog, "lured", { x, y });
      dog.route = "";
      dog.watching = false;
      dog.mousedUntil = -1;
    },
    tell: silent,
  }),

  search: defineEvent({
    fields: ["dog", "coordinate", "coordinate", "mind", "count", "count", "route", "amount"],
    check: (game, dog, x, y, _mind, _expanded, _ticks, route) =>
      checkTile(game, x, y) ?? checkRoute(game, dog.at, route),
    apply({ tick, ground }, dog, x, y, mind, expanded, ticks, route, debt) {
      dog.debt = debt;
      dog.search = { from: dog.at, goal: { x, y }, mind, ground, expanded, ticks, route };
      if (expanded >= (dog.hardestSearch?.expanded ?? 0)) dog.hardestSearch = dog.search;
      dog.route = route;
      dog.busyUntil = tick + ticks;
      dog.news = false;
      dog.setOff = false;
    },
    tell: ({ before }, dog, _x, _y, _mind, _expanded, ticks) =>
      ticks >= LONG_THOUGHT && isKnown(before, dog) && `${nameOfDog(dog)} stops to think for ${ticks} ticks.`,
  }),

  /** It forgets its route, which makes a search due. */
  drop: defineEvent({
    fields: ["dog"],
    check: alwaysSound,
    apply(_, dog) {
      dog.route = "";
      dog.news ||= isChasing(dog);
    },
    tell: silent,
  }),

  /** It picks its next step by scent. */
  track: defineEvent({
    fields: ["dog", "direction"],
    check: (game, dog, direction) => checkRoute(game, dog.at, direction),
    apply(_, dog, direction) {
      dog.route = direction;
    },
    tell: silent,
  }),

  patrol: defineEvent({
    fields: ["dog", "route"],
    check: (game, dog, route) => checkRoute(game, dog.at, route),
    apply(_, dog, route) {
      dog.state = "patrolling";
      dog.route = route;
    },
    tell: silent,
  }),

  step: defineEvent({
    fields: ["dog"],
    check: (_, dog) => (dog.route === "" ? "moves a dog that has no route" : undefined),
    apply: (_, dog) => moveDog(dog, dog.route[0] as Direction),
    tell: silent,
  }),

  /** It is swapped aside. */
  shove: defineEvent({
    fields: ["dog", "direction"],
    check: (game, dog, direction) => checkRoute(game, dog.at, direction),
    apply: (_, dog, direction) => moveDog(dog, direction),
    tell: silent,
  }),

  /** It must sit out this many beats, if it did not owe more. */
  owe: defineEvent({
    fields: ["dog", "count"],
    check: alwaysSound,
    apply(_, dog, beats) {
      dog.owed = Math.max(dog.owed, beats);
    },
    tell: silent,
  }),

  pay: defineEvent({
    fields: ["dog"],
    check: alwaysSound,
    apply(_, dog) {
      dog.owed--;
    },
    tell: silent,
  }),

  sniff: defineEvent({
    fields: ["dog", "count"],
    check: alwaysSound,
    apply: (game, dog, ticks) => stand(dog, "sniffing", game.tick + ticks),
    tell: (_, dog) => dog.state === "hunting" && `${nameOfDog(dog)} has lost you.`,
  }),

  eat: defineEvent({
    fields: ["dog", "count"],
    check: alwaysSound,
    apply: (game, dog, ticks) => stand(dog, "eating", game.tick + ticks),
    tell(story, dog) {
      if (story.events.some(([name, id]) => name === "bite" && id === dog.id)) return false;
      const diners = countOf(story, "eat") - countOf(story, "bite");
      return diners > 1
        ? `${diners} dogs settle down with your bone.`
        : `${nameOfDog(dog)} settles down with your bone.`;
    },
  }),

  bite: defineEvent({
    fields: ["dog"],
    check: checkBone,
    apply({ cat }) {
      cat.bones--;
    },
    tell: (_, dog) => dog.state !== "chained" && `${nameOfDog(dog)} bites! You lose a bone, and it stops to eat.`,
  }),

  leave: defineEvent({
    fields: ["dog"],
    check: alwaysSound,
    apply(game, dog) {
      dog.state = "gone";
      game.ground = { ...game.ground, chains: game.ground.chains.filter((chain) => !same(chain, dog.at)) };
    },
    tell: (_, dog) => `${nameOfDog(dog)} takes a bone, and leaves.`,
  }),

  catch: defineEvent({
    fields: ["dog"],
    check: alwaysSound,
    apply(game, dog) {
      game.outcome = "caught";
      game.caughtBy = dog.id;
    },
    tell: (_, dog) => `${nameOfDog(dog)} bites, and you have no bone. You are caught.`,
  }),
};

function startChase(dog: Dog, state: "hunting" | "lured", target: Point): void {
  // News ends a patrol or a sniff, but never cuts thinking short.
  if (!isChasing(dog)) {
    dog.route = "";
    dog.busyUntil = 0;
  }
  dog.state = state;
  dog.target = target;
  dog.news = true;
}

function stand(dog: Dog, state: "sniffing" | "eating", until: number): void {
  dog.state = state;
  dog.busyUntil = until;
  dog.route = "";
  dog.news = false;
  dog.watching = false;
  dog.mousedUntil = -1;
}

function moveDog(dog: Dog, direction: Direction): void {
  const from = dog.at;
  dog.at = step(from, direction);
  if (dog.route[0] === direction) {
    dog.route = dog.route.slice(1);
    dog.setOff = true;
  } else if (dog.route !== "") {
    // Shoved off its route, it first steps back on.
    dog.route = directionTo(dog.at, from) + dog.route;
  }
}
