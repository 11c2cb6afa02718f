import { DIRECTIONS, type Direction, distance, type Point, step } from "./compass.js";
import { CHARMS } from "./content/charms.js";
import { LURE_RANGE, THROW_RANGE } from "./content/rules.js";
import { MOUNTAIN } from "./content/terrain.js";
import type { TrickName } from "./content/tricks.js";
import { bite, shove } from "./dogs.js";
import type { GameEvent } from "./events/events.js";
import { isUnder } from "./ground.js";
import { hasRoomFor } from "./kit.js";
import { canEnter } from "./routes.js";
import { type Dog, type Game, hasCharm, isAlert, isDistracted, type Outcome } from "./state.js";
import { type Aim, aimsOf, openLine, trickRefusal, useTrick } from "./tricks.js";
import { sameTuning, type Tuning } from "./tuning.js";
import { Turn } from "./turn.js";
import { arrive, runWorld } from "./world.js";

/** What a player can do. */
export type Command =
  | [kind: "step", direction: Direction]
  | [kind: "wait"]
  | [kind: "throw", direction: Direction]
  | [kind: "trick", trick: TrickName, aim: Aim]
  | [kind: "pick", offer: number]
  | [kind: "tune", tuning: Tuning];

/** A command's result: the game after it, and the events that lead there. */
export interface Played {
  game: Game;
  events: GameEvent[];
}

/** The commands that take time, apart from tricks. */
export const MOVES: readonly Command[] = [
  ...DIRECTIONS.map((direction): Command => ["step", direction]),
  ["wait"],
  ...DIRECTIONS.map((direction): Command => ["throw", direction]),
];

/** Every way to use one of the cat's tricks that would not be refused. */
export function trickCommands(game: Game): Command[] {
  const commands = game.cat.kit.tricks.flatMap(({ name }) => aimsOf(name).map((aim): Command => ["trick", name, aim]));
  return commands.filter((command) => !refusal(game, command));
}

/** Why a command cannot be done, or `undefined` if it can. */
export function refusal(game: Game, command: Command): string | undefined {
  if (command[0] === "pick") return game.offers?.names[command[1]] ? undefined : "There is no such offer.";
  if (game.outcome !== "playing") return game.offers ? "Take an offer first." : "The run is over.";
  switch (command[0]) {
    case "wait":
      return undefined;
    case "tune":
      return sameTuning(game.tuning, command[1]) ? "That would change nothing." : undefined;
    case "trick":
      return trickRefusal(game, command[1], command[2]);
    case "throw":
      if (game.cat.bones === 0) return "You have no bone to throw.";
      return game.level.terrain.isOpen(step(game.cat.at, command[1])) ? undefined : "A wall is in the way.";
    case "step": {
      const next = step(game.cat.at, command[1]);
      if (canEnter(game, "cat", next)) return undefined;
      return `A ${isUnder(game.ground, "crates", next) ? "crate" : game.level.terrain.kindAt(next).name} is in the way.`;
    }
  }
}

/** Whether the cat would be caught after this command, though not after some other. */
export function isBlunder(game: Game, command: Command): boolean {
  const outcomeOf = (move: Command): Outcome | "refused" =>
    refusal(game, move) ? "refused" : play(game, move).game.outcome;
  const isSurvived = (move: Command): boolean => ["playing", "escaped"].includes(outcomeOf(move));
  return outcomeOf(command) === "caught" && [...MOVES, ...trickCommands(game)].some(isSurvived);
}

/** Decides what comes of a command that was not refused. `game` is left as it was. */
export function play(game: Game, command: Command): Played {
  const turn = new Turn(game);
  switch (command[0]) {
    case "step":
      walk(turn, command[1]);
      break;
    case "wait":
      runWorld(turn, 1);
      break;
    case "throw":
      throwBone(turn, command[1]);
      break;
    case "trick":
      useTrick(turn, command[1], command[2]);
      break;
    case "pick":
      pick(turn, command[1]);
      break;
    case "tune":
      turn.happen(command);
  }
  return { game: turn.game, events: turn.events };
}

/** Where a bone thrown in this direction would drop. */
export function landing(game: Game, direction: Direction): Point {
  return openLine(game, direction, THROW_RANGE).at(-1) ?? game.cat.at;
}

export function lureRange(game: Game): number {
  return hasCharm(game, "marrow") ? CHARMS.marrow.lure : LURE_RANGE;
}

/** Whether a bone that lands on this tile lures a dog. One that is already eating stays with its meal. */
export function isTempted(game: Game, dog: Dog, bone: Point): boolean {
  return (isAlert(dog) || dog.state === "lured") && distance(dog.at, bone) <= lureRange(game);
}

function walk(turn: Turn, direction: Direction): void {
  const { game } = turn;
  const { terrain } = game.level;
  const from = game.cat.at;
  const to = step(from, direction);
  const dog = turn.dogAt(to);
  if (dog && !isDistracted(dog)) bite(turn, dog);
  if (game.outcome === "caught") return;
  turn.happen(["walk", direction]);
  if (dog && dog.state !== "gone") shove(turn, dog, from);
  const hasFoothold = terrain.at(to) === MOUNTAIN && terrain.at(from) !== MOUNTAIN && hasCharm(game, "foothold");
  arrive(turn, hasFoothold ? CHARMS.foothold.ticks : terrain.costAt(to, "cat"));
}

function throwBone(turn: Turn, direction: Direction): void {
  const { game } = turn;
  const bone = landing(game, direction);
  turn.happen(["throw", bone.x, bone.y]);
  for (const dog of game.dogs) if (isTempted(game, dog, bone)) turn.happen(["lure", dog.id, bone.x, bone.y]);
  runWorld(turn, 1);
}

function pick(turn: Turn, index: number): void {
  const { cat, offers } = turn.game;
  if (!offers) return;
  turn.happen(["gain", offers.names[index]]);
  const left = offers.names.filter((name, i) => i !== index && hasRoomFor(cat.kit, name));
  if (offers.picks > 1 && left.length > 0) turn.happen(["offer", left, offers.picks - 1]);
}
