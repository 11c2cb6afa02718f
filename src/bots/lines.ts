import { type Command, isTempted, landing, play, refusal } from "../game/commands.js";
import { DIRECTIONS, type Direction } from "../game/compass.js";
import type { Game } from "../game/state.js";

/** A game, and the commands that led to it from where the looking began. */
export interface Line {
  game: Game;
  command?: Command;
  before?: Line;
}

const MOVES: Command[] = [
  ...DIRECTIONS.map((direction): Command => ["step", direction]),
  ["wait"],
  ...DIRECTIONS.map((direction): Command => ["throw", direction]),
];

/** Every way to go on from a line that the cat survives, played through the real rules. */
export function sequels(line: Line): Line[] {
  const lines: Line[] = [];
  for (const command of MOVES) {
    if (refusal(line.game, command) || (command[0] === "throw" && !luresAnyone(line.game, command[1]))) continue;
    const { game } = play(line.game, command);
    if (game.outcome !== "caught") lines.push({ game, command, before: line });
  }
  return lines;
}

export function commandsOf(line: Line): Command[] {
  const commands: Command[] = [];
  for (let at: Line | undefined = line; at?.command; at = at.before) commands.push(at.command);
  return commands.reverse();
}

function luresAnyone(game: Game, direction: Direction): boolean {
  const bone = landing(game, direction);
  return game.dogs.some((dog) => isTempted(dog, bone));
}
