import { generateFloor } from "../dungeon/floors.js";
import { FloorSupply } from "../dungeon/supply.js";
import { type Command, play } from "../game/commands.js";
import type { GameEvent } from "../game/events.js";
import { FLOORS, RULES_VERSION } from "../game/rules.js";
import { sameTuning, spelledOut, UNTUNED } from "../game/tuning.js";
import { floorLine, headerLine, turnLine } from "./entries.js";
import { Journal } from "./journal.js";
import type { Order } from "./orders.js";
import { afterTurn, descend, floorBelow, isOnStairs, type Run, type RunOptions, startRun } from "./run.js";
import { newSaveFile } from "./saves.js";
import type { Timeline } from "./timeline.js";

export interface Venue {
  /** The folder for new runs. */
  saves: string;
  /** Whether a person is watching: each turn is then synced before it is shown, and floors are made ahead. */
  live: boolean;
}

/** A run that is being played, and written down as it goes. */
export class Session {
  private readonly supply: FloorSupply;

  private constructor(
    public run: Run,
    private readonly journal: Journal,
    private readonly live: boolean,
  ) {
    this.supply = new FloorSupply(run.options.seed);
    if (isOnStairs(run)) this.commit(run, []);
  }

  static start({ seed, depth, difficulty, tuning, only }: Order, venue: Venue): Session {
    const level = only?.level ?? generateFloor(seed, depth);
    const options: RunOptions = {
      rules: RULES_VERSION,
      started: new Date().toISOString(),
      seed: level.heading.seed ?? seed,
      level: only?.name ?? null,
      firstFloor: depth,
      lastFloor: only ? depth : FLOORS,
      difficulty,
      tuning: spelledOut(tuning),
      tuned: !sameTuning(tuning, UNTUNED),
      practice: depth > 1,
    };
    const floor = { depth, level, bones: level.heading.bones ?? 0 };
    return Session.create(startRun(options, floor), [headerLine(options), floorLine(floor)], venue);
  }

  /** A new run, marked as practice, that is the same as another as far as `turn`. */
  static takeOver(timeline: Timeline, turn: number, venue: Venue): Session {
    const options = { ...timeline.options, started: new Date().toISOString(), practice: true };
    return Session.create({ ...timeline.at(turn), options }, timeline.linesUpTo(turn, options), venue);
  }

  static async resume(file: string, venue: Venue): Promise<Session> {
    const { readWholeRun } = await import("./reading.js");
    const journal = new Journal(file);
    try {
      const { timeline, whole } = readWholeRun(file);
      journal.keep(whole);
      return new Session(timeline.last, journal, venue.live);
    } catch (error) {
      journal.close();
      throw error;
    }
  }

  private static create(run: Run, lines: string[], { saves, live }: Venue): Session {
    return new Session(run, Journal.create(newSaveFile(saves, run.options), lines), live);
  }

  get file(): string {
    return this.journal.file;
  }

  /** Plays a command that was not refused. If the turn cannot be saved, this throws and the turn has not happened. */
  play(command: Command): GameEvent[] {
    const { game, events } = play(this.run.game, command);
    const run = afterTurn(this.run, game, command);
    this.commit(run, [turnLine(run, command, events)]);
    if (this.live && this.run.depth < run.options.lastFloor) this.supply.prepare(this.run.depth + 1);
    return events;
  }

  /** Makes sure that the file holds every turn, before somebody reads it. */
  flush(): void {
    this.journal.flush();
  }

  /** If the run cannot be saved, this throws and the session stays open. */
  close(): void {
    this.flush();
    this.supply.close();
    this.journal.close();
  }

  private commit(run: Run, lines: string[]): void {
    const floor = isOnStairs(run) && floorBelow(run, this.supply.take(run.depth + 1));
    this.journal.append(floor ? [...lines, floorLine(floor)] : lines, this.live);
    this.run = floor ? descend(run, floor) : run;
  }
}
