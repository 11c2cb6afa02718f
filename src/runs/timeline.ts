import { apply, type GameEvent } from "../game/events/events.js";
import { copyGame } from "../game/state.js";
import { floorLine, headerLine, type TurnEntry } from "./entries.js";
import { afterTurn, descend, type Floor, isBetweenFloors, type Run, type RunOptions, startRun } from "./run.js";

export type Highlight = "bite" | "theft" | "floor";

const HIGHLIGHTS: Partial<Record<GameEvent[0], Highlight>> = {
  bite: "bite",
  catch: "bite",
  loot: "theft",
  escape: "floor",
};

/** Reaching any turn means applying about this many events at most, so a seek costs the same in a run of any length. */
const EVENTS_PER_SNAPSHOT = 200;

/** A whole run, which can be looked at after any turn. It applies stored events, and decides nothing. */
export class Timeline {
  readonly floors: { turn: number; floor: Floor }[];
  readonly highlights: { turn: number; kind: Highlight }[] = [];
  last: Run;
  /** Turns are kept as the text of their lines, which takes a tenth of the memory. */
  private lines: string[] = [];
  /** By turn, the latest snapshot at or before it. */
  private snapshots: Run[];
  private eventsSinceSnapshot = 0;

  constructor(
    readonly options: RunOptions,
    first: Floor,
  ) {
    this.floors = [{ turn: 0, floor: first }];
    this.snapshots = [startRun(options, first)];
    this.last = copyRun(this.snapshots[0]);
  }

  get turns(): number {
    return this.lines.length;
  }

  addFloor(floor: Floor): void {
    this.floors.push({ turn: this.turns, floor });
    this.highlights.push({ turn: this.turns, kind: "floor" });
    this.last = descend(this.last, floor);
    this.snapshots[this.turns] = copyRun(this.last);
  }

  /** `after` is the run as this turn left it. The timeline keeps a copy now and then, so it may be changed later. */
  addTurn(line: string, events: readonly GameEvent[], after: Run): void {
    this.lines.push(line);
    this.last = after;
    for (const [name] of events) {
      const kind = HIGHLIGHTS[name];
      // Between floors, the mark waits for the picks, and goes on the next floor's first moment.
      if (kind && !(kind === "floor" && isBetweenFloors(after))) this.highlights.push({ turn: this.turns, kind });
    }
    this.eventsSinceSnapshot += events.length + 1;
    // With a huge pack, snapshots must be rarer, or they would outgrow the file.
    const due = this.eventsSinceSnapshot >= Math.max(EVENTS_PER_SNAPSHOT, 4 * after.game.dogs.length);
    this.snapshots.push(due ? copyRun(after) : this.snapshots[this.turns - 1]);
    if (due) this.eventsSinceSnapshot = 0;
  }

  /** Turns count from 1. */
  entry(turn: number): TurnEntry {
    return JSON.parse(this.lines[turn - 1]);
  }

  /** The run after `turn` commands. After a turn that takes the stairs, the cat is on the next floor. */
  at(turn: number): Run {
    let run = copyRun(this.snapshots[turn]);
    while (run.turn < turn) {
      const { events, after } = this.entry(run.turn + 1);
      for (const event of events) apply(run.game, event);
      run = afterTurn(run, run.game, after);
    }
    return run;
  }

  /** A timeline that is this one as far as `turn`, and can go on from there in its own way. */
  upTo(turn: number): Timeline {
    const copy = new Timeline(this.options, this.floors[0].floor);
    for (const floor of this.floors.slice(1)) if (floor.turn <= turn) copy.floors.push(floor);
    for (const highlight of this.highlights) if (highlight.turn <= turn) copy.highlights.push(highlight);
    copy.lines = this.lines.slice(0, turn);
    copy.snapshots = this.snapshots.slice(0, turn + 1);
    copy.last = this.at(turn);
    return copy;
  }

  /** The lines of a run file that has these options and is this run as far as `turn`. */
  linesUpTo(turn: number, options: RunOptions): string[] {
    const floors = this.floors.filter((floor) => floor.turn <= turn);
    const played = floors.flatMap(({ turn: from, floor }, i) => [
      floorLine(floor),
      ...this.lines.slice(from, floors[i + 1]?.turn ?? turn),
    ]);
    return [headerLine(options), ...played];
  }
}

function copyRun(run: Run): Run {
  return { ...run, game: copyGame(run.game) };
}
