import { type Command, type Played, play, refusal } from "../game/commands.js";
import { DIRECTIONS, distance } from "../game/compass.js";
import { LURE_RANGE, THROW_RANGE } from "../game/rules.js";
import type { Game } from "../game/state.js";

/** A game, and the commands that led to it from where the looking began. */
export interface Line {
  game: Game;
  command?: Command;
  before?: Line;
}

const STEPS = [...DIRECTIONS.map((direction): Command => ["step", direction]), ["wait"] as Command];
const STEPS_AND_THROWS = [...STEPS, ...DIRECTIONS.map((direction): Command => ["throw", direction])];

/** Every way to go on from a line that the cat survives, played through the real rules. */
export function sequels(line: Line): Line[] {
  const { game } = line;
  const inReach = game.dogs.some((dog) => distance(dog.at, game.cat.at) <= THROW_RANGE + LURE_RANGE);
  const lines: Line[] = [];
  for (const command of inReach ? STEPS_AND_THROWS : STEPS) {
    if (refusal(game, command)) continue;
    const played = play(game, command);
    if (played.game.outcome === "caught" || (command[0] === "throw" && !luresAnyone(played))) continue;
    lines.push({ game: played.game, command, before: line });
  }
  return lines;
}

export function commandsOf(line: Line): Command[] {
  const commands: Command[] = [];
  for (let at: Line | undefined = line; at?.command; at = at.before) commands.push(at.command);
  return commands.reverse();
}

function luresAnyone({ events }: Played): boolean {
  return events.some(([kind]) => kind === "lure");
}
