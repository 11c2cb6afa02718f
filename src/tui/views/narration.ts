import { BREEDS, type BreedName } from "../../game/breeds.js";
import type { GameEvent } from "../../game/events.js";
import { extraCostOf } from "../../game/readings.js";
import { type Game, isKnown, type Search } from "../../game/state.js";
import { mindOf, sameMind } from "../../game/tuning.js";
import type { Span } from "../canvas.js";
import { INK } from "../palette.js";
import { counted, mindInWords, percent } from "../words.js";

/** A shorter pause is not worth a message. */
const LONG_THOUGHT = 4;
const MOST_SENTENCES = 4;

/** A turn in plain words, if there is anything to say. `before` is the game as the turn found it. */
export function narrate(before: Game, events: readonly GameEvent[]): Span | undefined {
  const sentences = new Set<string>();
  const lured = events.filter(([kind]) => kind === "lure").length;
  const the = (id: number): string => `The ${before.dogs[id].breed}`;
  const seen = (id: number): boolean => isKnown(before, before.dogs[id]);
  const biters = new Set(events.map((event) => event[0] === "bite" && event[1]));
  const diners = events.filter((event) => event[0] === "eat" && !biters.has(event[1]));

  function sentenceFor(event: GameEvent): string | false {
    switch (event[0]) {
      case "bone":
        return "You pick up a bone.";
      case "loot":
        return "You take the loot. The stairs open, and the alarm wakes every dog!";
      case "throw":
        return lured > 0
          ? `You throw a bone, and lure ${counted(lured, "dog")}.`
          : "You throw a bone, but no dog is near enough to care.";
      case "escape":
        return "You slip down the stairs.";
      case "alarm":
        return before.tick === 0 && "The alarm rings: every dog knows where you are.";
      case "wake":
        return `${the(event[1])} wakes.`;
      case "spot":
        return (
          before.dogs[event[1]].state !== "hunting" &&
          `${the(event[1])} ${BREEDS[before.dogs[event[1]].breed].smell ? "smells" : "spots"} you, and barks!`
        );
      case "search": {
        const [, id, , , , , , ticks] = event;
        return ticks >= LONG_THOUGHT && seen(id) && `${the(id)} stops to think for ${ticks} ticks.`;
      }
      case "sniff":
        return before.dogs[event[1]].state === "hunting" && `${the(event[1])} has lost you.`;
      case "bite":
        return (
          before.dogs[event[1]].state !== "chained" && `${the(event[1])} bites! You lose a bone, and it stops to eat.`
        );
      case "eat":
        return diners.length > 1
          ? `${diners.length} dogs settle down with your bone.`
          : diners[0] === event && `${the(event[1])} settles down with your bone.`;
      case "leave":
        return `${the(event[1])} takes a bone, and leaves.`;
      case "catch":
        return `${the(event[1])} bites, and you have no bone. You are caught.`;
      default:
        return false;
    }
  }

  // What hurts comes first, so that it is never what is cut off.
  const hurts = ([kind]: GameEvent): boolean => kind === "bite" || kind === "catch";
  for (const event of [...events.filter(hurts), ...events]) {
    const sentence = sentences.size < MOST_SENTENCES && sentenceFor(event);
    if (sentence) sentences.add(sentence);
  }
  const text = [...sentences].join(" ");
  return text === "" ? undefined : [text, events.some(hurts) || text.includes("!") ? INK.danger : INK.text];
}

export function introduction(game: Game, breed: BreedName): Span {
  return [`${BREEDS[breed].letter}: the ${breed} ${characterOf(game, breed)}.`, INK.prize];
}

/** How a breed behaves in this game. Its usual description is true only of its own settings. */
export function characterOf({ tuning }: Game, breed: BreedName): string {
  const mind = mindOf(tuning, breed);
  return sameMind(mind, BREEDS[breed]) ? BREEDS[breed].character : `is tuned to ${mindInWords(mind)}`;
}

/** "38 tiles, 4 ticks of thought, a route 21% dearer than the best". */
export function searchInWords(game: Game, search: Search): string {
  const extra = extraCostOf(game, search);
  const route = extra > 0 ? `a route ${percent(Math.max(0.01, extra))} over the best` : "the best route";
  return `${counted(search.expanded, "tile")}, ${counted(search.ticks, "tick")} of thought, ${route}`;
}
