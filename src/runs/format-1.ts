import { MOUNTAIN } from "../game/content/terrain.js";
import type { GameEvent } from "../game/events/events.js";
import type { Game } from "../game/state.js";

// Turns in format 1, brought up to today's format as they are read. The file itself is never changed.

/** In format 1, a dog that moved onto a mountain owed this many beats, with no event to say so. */
const CLIMB = 2;

/** Gives a line's events today's shapes, before they are checked. A search held its mind as two numbers, and left no debt. */
export function reshapeFormat1(json: unknown): void {
  const events = (json as { events?: unknown } | null | undefined)?.events;
  for (const event of Array.isArray(events) ? events : []) {
    if (!Array.isArray(event) || event[0] !== "search") continue;
    event.splice(4, 2, { weight: event[4], mountainCost: event[5] });
    event.push(0);
  }
}

/** What an event that has just been applied also meant in format 1. */
export function impliedInFormat1(game: Game, event: GameEvent): GameEvent | undefined {
  const hasMoved = event[0] === "step" || event[0] === "shove";
  return hasMoved && game.level.terrain.at(game.dogs[event[1]].at) === MOUNTAIN ? ["owe", event[1], CLIMB] : undefined;
}
