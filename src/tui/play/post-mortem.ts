import type { Command } from "../../game/commands.js";
import { noteOf } from "../../game/tricks.js";
import { lastWayOut, type WayOut } from "../../runs/hindsight.js";
import type { Session } from "../../runs/session.js";
import { DIRECTION_NAMES } from "../drawing/words.js";

/** The search for the last way out of a lost run. It goes on behind the ending, a step for each tick of the screen. */
export class PostMortem {
  wayOut: WayOut | undefined;
  isDone = false;
  private search: Generator<undefined, WayOut | undefined> | undefined;

  constructor(private readonly session: Session) {}

  get words(): string {
    const { wayOut } = this;
    if (!wayOut) return this.isDone ? "No way out was found in the last moves." : "Looking for your last way out…";
    const when =
      wayOut.turn + 1 === this.session.run.turn
        ? "on your last move"
        : `${this.session.run.turn - wayOut.turn} moves from the end`;
    return `You could still have escaped after turn ${wayOut.turn}, ${when}: ${commandInWords(wayOut.move)}, where you chose to ${commandInWords(wayOut.mistake)}.`;
  }

  async advance(): Promise<void> {
    // If the file cannot be read, there is no trying again.
    this.isDone = true;
    this.search ??= lastWayOut(await this.session.timeline());
    const { done = false, value } = this.search.next();
    this.isDone = done;
    this.wayOut = value;
  }
}

function commandInWords(command: Command): string {
  switch (command[0]) {
    case "step":
      return `step ${DIRECTION_NAMES[command[1]]}`;
    case "throw":
      return `throw a bone ${DIRECTION_NAMES[command[1]]}`;
    case "trick": {
      const [, trick, aim] = command;
      if (trick === "whistle") return `whistle the ${noteOf(aim)} note`;
      return `use the ${trick}${aim ? `, aimed ${DIRECTION_NAMES[aim]}` : ""}`;
    }
    default:
      return command[0];
  }
}
