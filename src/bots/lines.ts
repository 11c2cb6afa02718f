import { type Command, isTempted, landing, MOVES, play, refusal } from "../game/commands.js";
import type { Direction } from "../game/compass.js";
import type { Game } from "../game/state.js";

/** Commands, last first. It holds no games, so that those left behind can be freed. */
interface History {
  command: Command;
  before: History | undefined;
}

/** A game, and the commands that led to it from where the looking began. */
export interface Line {
  game: Game;
  history?: History;
}

/** Every way to go on from a line that the cat survives, played through the real rules. */
export function successors(line: Line, commands = MOVES): Line[] {
  const lines: Line[] = [];
  for (const command of commands) {
    if (refusal(line.game, command) || (command[0] === "throw" && !luresAnyone(line.game, command[1]))) continue;
    const { game } = play(line.game, command);
    if (game.outcome !== "caught") lines.push({ game, history: { command, before: line.history } });
  }
  return lines;
}

export function commandsOf(line: Line): Command[] {
  const commands: Command[] = [];
  for (let at = line.history; at; at = at.before) commands.push(at.command);
  return commands.reverse();
}

function luresAnyone(game: Game, direction: Direction): boolean {
  const bone = landing(game, direction);
  return game.dogs.some((dog) => isTempted(game, dog, bone));
}
