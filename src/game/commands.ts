import { DIRECTIONS, type Direction, distance, type Point, same, step } from "./compass.js";
import { LURE_RANGE, MAX_BONES, THROW_RANGE } from "./content/rules.js";
import { act, bite, shove } from "./dogs.js";
import type { GameEvent } from "./events/events.js";
import { ringAlarm, sense } from "./senses.js";
import { type Dog, type Game, hasBone, isAlert, isDistracted, lootOf, type Outcome } from "./state.js";
import { sameTuning, type Tuning } from "./tuning.js";
import { Turn } from "./turn.js";
import { spend } from "./work.js";

/** One tick of one dog, apart from its searches. */
const WORK_PER_DOG = 16;

/** What a player can do. */
export type Command =
  | [kind: "step", direction: Direction]
  | [kind: "wait"]
  | [kind: "throw", direction: Direction]
  | [kind: "tune", tuning: Tuning];

/** A command's result: the game after it, and the events that lead there. */
export interface Played {
  game: Game;
  events: GameEvent[];
}

/** Why a command cannot be done, or `undefined` if it can. */
export function refusal(game: Game, command: Command): string | undefined {
  if (game.outcome !== "playing") return "The run is over.";
  if (command[0] === "wait") return undefined;
  if (command[0] === "tune") return sameTuning(game.tuning, command[1]) ? "That would change nothing." : undefined;
  if (command[0] === "throw" && game.cat.bones === 0) return "You have no bone to throw.";
  const next = step(game.cat.at, command[1]);
  const { terrain } = game.level;
  const isBlocked = command[0] === "throw" ? !terrain.isOpen(next) : terrain.costAt(next, "cat") === Infinity;
  return isBlocked ? `A ${terrain.kindAt(next).name} is in the way.` : undefined;
}

/** The commands that take time. */
export const MOVES: readonly Command[] = [
  ...DIRECTIONS.map((direction): Command => ["step", direction]),
  ["wait"],
  ...DIRECTIONS.map((direction): Command => ["throw", direction]),
];

/** Whether the cat would be caught after this command, though not after some other. */
export function isBlunder(game: Game, command: Command): boolean {
  const outcomeOf = (move: Command): Outcome | "refused" =>
    refusal(game, move) ? "refused" : play(game, move).game.outcome;
  return outcomeOf(command) === "caught" && MOVES.some((move) => ["playing", "escaped"].includes(outcomeOf(move)));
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
    case "tune":
      turn.happen(command);
  }
  return { game: turn.game, events: turn.events };
}

/** Where a bone thrown in this direction would drop. */
export function landing(game: Game, direction: Direction): Point {
  let tile = game.cat.at;
  for (let flown = 0; flown < THROW_RANGE && game.level.terrain.isOpen(step(tile, direction)); flown++) {
    tile = step(tile, direction);
  }
  return tile;
}

/** Whether a bone that lands on this tile lures a dog. One that is already eating stays with its meal. */
export function isTempted(dog: Dog, bone: Point): boolean {
  return (isAlert(dog) || dog.state === "lured") && distance(dog.at, bone) <= LURE_RANGE;
}

function walk(turn: Turn, direction: Direction): void {
  const { game } = turn;
  const from = game.cat.at;
  const to = step(from, direction);
  const dog = turn.dogAt(to);
  if (dog && !isDistracted(dog)) bite(turn, dog);
  if (game.outcome === "caught") return;
  turn.happen(["walk", direction]);
  if (dog && dog.state !== "gone") shove(turn, dog, from);

  if (game.cat.bones < MAX_BONES && hasBone(game, to)) turn.happen(["bone"]);
  if (same(to, lootOf(game))) turn.happen(["loot"]);
  if (same(to, game.level.stairs) && !lootOf(game)) {
    turn.happen(["tick"]);
    turn.happen(["escape"]);
  } else {
    runWorld(turn, game.level.terrain.costAt(to, "cat"));
  }
}

function throwBone(turn: Turn, direction: Direction): void {
  const bone = landing(turn.game, direction);
  turn.happen(["throw", bone.x, bone.y]);
  for (const dog of turn.game.dogs) if (isTempted(dog, bone)) turn.happen(["lure", dog.id, bone.x, bone.y]);
  runWorld(turn, 1);
}

function runWorld(turn: Turn, ticks: number): void {
  const { game } = turn;
  for (let tick = 0; tick < ticks && game.outcome === "playing"; tick++) {
    spend(WORK_PER_DOG * (game.dogs.length + 1));
    turn.happen(["tick"]);
    ringAlarm(turn);
    for (const dog of game.dogs) sense(turn, dog);
    for (const dog of game.dogs) act(turn, dog);
  }
}
