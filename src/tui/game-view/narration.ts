import { BREEDS, type BreedName } from "../../game/content/breeds.js";
import { extraCostOf } from "../../game/dog-searches.js";
import { type GameEvent, sentenceFor } from "../../game/events/events.js";
import { sameMind } from "../../game/mind.js";
import type { DogSearch, Game } from "../../game/state.js";
import { mindOf } from "../../game/tuning.js";
import { counted, nameOfDog } from "../../game/words.js";
import type { Span } from "../drawing/canvas.js";
import { STYLE } from "../drawing/palette.js";
import { mindInWords, percent } from "../drawing/words.js";

const MOST_SENTENCES = 4;
/** What fits on two lines. */
const LONGEST = 145;

/** A turn in plain words, if there is anything to say. `before` is the game as the turn found it. */
export function narrate(before: Game, events: readonly GameEvent[]): Span | undefined {
  const hurts = ([kind]: GameEvent): boolean => kind === "bite" || kind === "catch";
  const told = new Map<string, GameEvent>();
  // What hurts is chosen first, so that it is never what is left out.
  for (const event of [...events.filter(hurts), ...events]) {
    const sentence = told.size < MOST_SENTENCES && sentenceFor({ before, events }, event);
    if (sentence && !told.has(sentence) && [...told.keys(), sentence].join(" ").length <= LONGEST)
      told.set(sentence, event);
  }
  const inOrder = [...told].sort(([, a], [, b]) => events.indexOf(a) - events.indexOf(b));
  const text = inOrder.map(([sentence]) => sentence).join(" ");
  return text === "" ? undefined : [text, events.some(hurts) || text.includes("!") ? STYLE.danger : STYLE.text];
}

export function introduction(game: Game, breed: BreedName): Span {
  return [`${BREEDS[breed].letter}: ${nameOfDog({ breed })} ${characterOf(game, breed)}.`, STYLE.prize];
}

/** How a breed behaves in this game. Its usual description is true only of its own settings. */
export function characterOf({ tuning }: Game, breed: BreedName): string {
  const mind = mindOf(tuning, breed);
  return sameMind(mind, BREEDS[breed]) ? BREEDS[breed].character : `is tuned to ${mindInWords(mind)}`;
}

/** "38 tiles, 4 ticks of thought, a route 21% over the best". */
export function searchInWords(game: Game, search: DogSearch): string {
  const extra = extraCostOf(game, search);
  const route = extra > 0 ? `a route ${percent(Math.max(0.01, extra))} over the best` : "the best route";
  return `${counted(search.expanded, "tile")}, ${counted(search.ticks, "tick")} of thought, ${route}`;
}
