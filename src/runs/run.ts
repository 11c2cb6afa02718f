import type { Command } from "../game/commands.js";
import type { Difficulty } from "../game/content/rules.js";
import type { Level } from "../game/level.js";
import { type Game, type Outcome, startGame } from "../game/state.js";
import type { Tuning } from "../game/tuning.js";

/** What a run is played under. It is the first line of the run's file. */
export interface RunOptions {
  /** The rules version that it began under. */
  rules: number;
  /** When, in ISO 8601. */
  started: string;
  seed: string;
  /** The name of the one level that it is played on, or `null` for generated floors. */
  level: string | null;
  firstFloor: number;
  lastFloor: number;
  difficulty: Difficulty;
  tuning: Tuning;
  /** Whether `tuning` differed from the breeds' own. */
  tuned: boolean;
  practice: boolean;
}

/** A run at one moment. */
export interface Run {
  options: RunOptions;
  depth: number;
  /** Commands so far, tuning included. */
  turn: number;
  /** The turn after which this floor began. */
  floorTurn: number;
  /** Ticks spent on earlier floors. */
  earlierTicks: number;
  /** Whether the dogs were tuned during play. */
  retuned: boolean;
  /** The rules version of the last turn. It differs from the options' if the run was resumed under newer rules. */
  rules: number;
  game: Game;
}

/** How a run stands, in brief. */
export interface Standing {
  depth: number;
  tick: number;
  bones: number;
  outcome: Outcome;
  retuned: boolean;
  rules: number;
}

export interface Floor {
  depth: number;
  level: Level;
  /** Held on arrival. */
  bones: number;
}

export function startRun(options: RunOptions, { depth, level, bones }: Floor): Run {
  const game = startGame(level, { difficulty: options.difficulty, tuning: options.tuning, bones });
  return { options, depth, turn: 0, floorTurn: 0, earlierTicks: 0, retuned: false, rules: options.rules, game };
}

export function descend(run: Run, { depth, level, bones }: Floor): Run {
  const { difficulty, tuning, tick } = run.game;
  const game = startGame(level, { difficulty, tuning, bones });
  return { ...run, depth, floorTurn: run.turn, earlierTicks: run.earlierTicks + tick, game };
}

/** The floor below. The cat brings its bones, and is topped up to what the floor starts with. */
export function floorBelow(run: Run, level: Level): Floor {
  return { depth: run.depth + 1, level, bones: Math.max(run.game.cat.bones, level.header.bones ?? 0) };
}

/** The run after a command that led to `game`. */
export function afterTurn(run: Run, game: Game, command: Command, rules: number): Run {
  const { options, depth, floorTurn, earlierTicks } = run;
  return {
    options,
    depth,
    turn: run.turn + 1,
    floorTurn,
    earlierTicks,
    retuned: run.retuned || command[0] === "tune",
    rules,
    game,
  };
}

/** Whether the cat has taken the stairs, and another floor is to come. */
export function isOnStairs(run: Run): boolean {
  return run.game.outcome === "escaped" && run.depth < run.options.lastFloor;
}

/** Whether the dogs have ever differed from the breeds' own. */
export function isTuned({ options, retuned }: Pick<Run, "options" | "retuned">): boolean {
  return options.tuned || retuned;
}

export function standingOf(run: Run): Standing {
  const { depth, retuned, rules, game } = run;
  const outcome = isOnStairs(run) ? "playing" : game.outcome;
  return { depth, tick: run.earlierTicks + game.tick, bones: game.cat.bones, outcome, retuned, rules };
}
