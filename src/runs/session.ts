import { generateFloor } from "../dungeon/floors.js";
import { FloorSupply } from "../dungeon/supply.js";
import type { Command } from "../game/commands.js";
import { RULES_VERSION } from "../game/content/rules.js";
import type { GameEvent } from "../game/events/events.js";
import type { Level } from "../game/level.js";
import { Problem } from "../input/problem.js";
import { FORMAT_VERSION, floorLine, headerLine, turnLine, VERSION_LINE } from "./entries.js";
import { Journal } from "./journal.js";
import { advance, beginRun, floorBelow } from "./progress.js";
import type { RunRequest } from "./requests.js";
import { descend, isOnStairs, type Run } from "./run.js";
import { newSaveFile } from "./saves.js";
import type { Timeline } from "./timeline.js";

export interface SessionOptions {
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
    /** The format of the file's last line. */
    private version = FORMAT_VERSION,
  ) {
    this.supply = new FloorSupply(run.options.seed);
    if (isOnStairs(run)) this.commit(run, []);
  }

  static start(request: RunRequest, sessionOptions: SessionOptions): Session {
    const { run, floor } = beginRun(request, request.only?.level ?? generateFloor(request.seed, request.depth));
    return Session.create(run, [headerLine(run.options), floorLine(floor)], sessionOptions);
  }

  /** A new run, marked as practice, that is the same as another as far as `turn`. */
  static takeOver(timeline: Timeline, turn: number, sessionOptions: SessionOptions): Session {
    checkRulesAreKnown(timeline.at(turn));
    const options = { ...timeline.options, started: new Date().toISOString(), practice: true };
    return Session.create({ ...timeline.at(turn), options }, timeline.linesUpTo(turn, options), sessionOptions);
  }

  static async resume(file: string, sessionOptions: SessionOptions): Promise<Session> {
    const { readWholeRun } = await import("./reading.js");
    const journal = new Journal(file);
    try {
      const { timeline, whole, version } = readWholeRun(file);
      checkRulesAreKnown(timeline.last);
      journal.keep(whole);
      return new Session(timeline.last, journal, sessionOptions.live, version);
    } catch (error) {
      journal.close();
      throw error;
    }
  }

  private static create(run: Run, lines: string[], { saves, live }: SessionOptions): Session {
    return new Session(run, Journal.create(newSaveFile(saves, run.options), lines), live);
  }

  get file(): string {
    return this.journal.file;
  }

  /** Plays a command that was not refused. If the turn cannot be saved, this throws and the turn has not happened. */
  play(command: Command): GameEvent[] {
    const { run, events } = advance(this.run, command);
    this.commit(run, [turnLine(run, command, events)]);
    if (this.live && this.run.depth < run.options.lastFloor) this.supply.prepare(this.run.depth + 1);
    return events;
  }

  /** The level below this one. */
  nextLevel(): Level {
    return this.supply.take(this.run.depth + 1);
  }

  /** Makes sure that the file holds every turn, before somebody reads it. */
  flush(): void {
    this.journal.flush();
  }

  /** The run so far, as its file has it. */
  async timeline(): Promise<Timeline> {
    const { readRun } = await import("./reading.js");
    this.flush();
    return readRun(this.file).timeline;
  }

  /** If the run cannot be saved, this throws and the session stays open. */
  close(): void {
    this.flush();
    this.supply.close();
    this.journal.close();
  }

  private commit(run: Run, lines: string[]): void {
    const floor = isOnStairs(run) && floorBelow(run, this.supply.take(run.depth + 1));
    const upgrade = this.version < FORMAT_VERSION ? [VERSION_LINE] : [];
    this.journal.append([...upgrade, ...lines, ...(floor ? [floorLine(floor)] : [])], this.live);
    this.version = FORMAT_VERSION;
    this.run = floor ? descend(run, floor) : run;
  }
}

function checkRulesAreKnown({ rules, options }: Run): void {
  const newest = Math.max(rules, options.rules);
  if (newest <= RULES_VERSION) return;
  throw new Problem(
    `this run was played under newer rules (version ${newest}). It can be watched, but upgrade dogstar to play on`,
  );
}
