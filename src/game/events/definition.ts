import { type Direction, type Point, type Route, step } from "../compass.js";
import type { PatchKind, TrickName } from "../content/tricks.js";
import type { PickName } from "../kit.js";
import type { Mind } from "../mind.js";
import type { Dog, Game } from "../state.js";
import type { Tuning } from "../tuning.js";

/** The kinds of value that an event can hold. */
export interface FieldTypes {
  count: number;
  /** Any number, 0 or more. */
  amount: number;
  coordinate: number;
  tiles: [x: number, y: number][];
  trick: TrickName;
  patch: PatchKind;
  pick: PickName;
  picks: PickName[];
  /** A dog's id. It can only come first, and an event's functions are given the dog itself. */
  dog: number;
  direction: Direction;
  route: Route;
  tuning: Tuning;
  mind: Mind;
}

export type FieldName = keyof FieldTypes;

export type Stored<Fields extends readonly FieldName[]> = { -readonly [I in keyof Fields]: FieldTypes[Fields[I]] };
type Given<Fields extends readonly FieldName[]> = {
  -readonly [I in keyof Fields]: Fields[I] extends "dog" ? Dog : FieldTypes[Fields[I]];
};

/** The turn that an event is told as a part of. */
export interface Story {
  /** The game as the turn found it. */
  before: Game;
  events: readonly (readonly [name: string, ...values: unknown[]])[];
}

/**
 * All that there is to say about one kind of event.
 *
 * Run files hold events, so what one means can never change within a format. `check` and `apply` must therefore read
 * only the game and the event, and no number or table from `content/`. They decide nothing.
 */
export interface EventDefinition<Fields extends readonly FieldName[]> {
  fields: Fields;
  /** What is wrong with a stored event, if it would leave the game in a state that makes no sense. */
  check(game: Game, ...values: Given<Fields>): string | undefined;
  apply(game: Game, ...values: Given<Fields>): void;
  /** A sentence for the player, if there is anything to say. */
  tell(story: Story, ...values: Given<Fields>): string | false;
}

export function defineEvent<const Fields extends readonly FieldName[]>(
  definition: EventDefinition<Fields>,
): EventDefinition<Fields> {
  return definition;
}

/** The `check` of an event that can always be applied. */
export const alwaysSound = (): undefined => undefined;
/** The `tell` of an event that needs no words. */
export const silent = (): false => false;

export function checkTile({ level }: Game, x: number, y: number): string | undefined {
  return level.terrain.isOpen({ x, y }) ? undefined : "points into a wall or off the map";
}

export function checkRoute(game: Game, from: Point, route: Route): string | undefined {
  let tile = from;
  for (let i = 0; i < route.length && game.level.terrain.isOpen(tile); i++) tile = step(tile, route[i] as Direction);
  return checkTile(game, tile.x, tile.y);
}

export function checkBone({ cat }: Game): string | undefined {
  return cat.bones > 0 ? undefined : "spends a bone that the cat does not have";
}

/** How many events of a turn have this name. */
export function countOf({ events }: Story, name: string): number {
  return events.filter((event) => event[0] === name).length;
}
