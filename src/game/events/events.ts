import type { Game } from "../state.js";
import { capitalised } from "../words.js";
import type { EventDefinition, FieldName, Stored, Story } from "./definition.js";
import { DOG_EVENTS } from "./dog-events.js";
import { FLOOR_EVENTS } from "./floor-events.js";
import { TRICK_EVENTS } from "./trick-events.js";

export const EVENTS = { ...FLOOR_EVENTS, ...DOG_EVENTS, ...TRICK_EVENTS };

export type EventName = keyof typeof EVENTS;

/** Something that happened, with all that is needed to make it happen again. Run files hold events just as they are here. */
export type GameEvent = {
  [Name in EventName]: [name: Name, ...values: Stored<(typeof EVENTS)[Name]["fields"]>];
}[EventName];

type AnyDefinition = EventDefinition<FieldName[]>;

const DEFINITIONS = new Map(Object.entries(EVENTS as unknown as Record<EventName, AnyDefinition>));

export function apply(game: Game, event: GameEvent): void {
  const definition = DEFINITIONS.get(event[0]) as AnyDefinition;
  // The values are passed one by one, because bots apply millions of events, and a spread would make an array for each.
  const values = event as unknown as never[];
  const first = definition.fields[0] === "dog" ? (game.dogs[values[1]] as never) : values[1];
  if (event.length <= 2) definition.apply(game, first);
  else definition.apply(game, first, values[2], values[3], values[4], values[5], values[6], values[7], values[8]);
}

/** Why a stored event cannot be applied to this game, or `undefined` if it can. */
export function flawIn(game: Game, event: GameEvent): string | undefined {
  const { definition, values } = unpack(game, event);
  return values.includes(undefined as never)
    ? `is about dog ${event[1]}, which is not on this floor`
    : definition.check(game, ...values);
}

/** What to tell the player of an event, if anything. */
export function sentenceFor(story: Story, event: GameEvent): string | false {
  const { definition, values } = unpack(story.before, event);
  const sentence = definition.tell(story, ...values);
  return sentence && capitalised(sentence);
}

function unpack(game: Game, [name, ...stored]: GameEvent): { definition: AnyDefinition; values: never[] } {
  const definition = DEFINITIONS.get(name) as AnyDefinition;
  const values = stored.map((value, i) => (definition.fields[i] === "dog" ? game.dogs[value as number] : value));
  return { definition, values: values as never[] };
}
