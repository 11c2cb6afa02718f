import type { Point } from "../game/compass.js";
import type { CharmName } from "../game/content/charms.js";
import type { Difficulty } from "../game/content/rules.js";
import type { TrickName } from "../game/content/tricks.js";
import type { Kit } from "../game/kit.js";
import type { Level } from "../game/level.js";
import { type Game, isKnown, type Outcome, startGame } from "../game/state.js";
import type { Tuning } from "../game/tuning.js";

const MOST_FOLLOWED = 40;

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
  /** What the player asked to start with, in place of the usual. */
  tricks?: readonly TrickName[] | undefined;
  charms?: readonly CharmName[] | undefined;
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
  /** The earlier floors whose fish was taken. */
  fishFloors: readonly number[];
  /** Whether a tick has passed under other tuning than the run began with. */
  retuned: boolean;
  /** The rules version of the last turn. It differs from the options' if the run was resumed under newer rules. */
  rules: number;
  game: Game;
  /** By id, where each dog was when the player last saw it. A huge pack is not followed. */
  lastSeen: readonly (Point | undefined)[];
}

/** How a run stands, in brief. */
export interface Standing {
  depth: number;
  tick: number;
  bones: number;
  fish: number;
  outcome: Outcome;
  /** Whether this floor is cleared, and the cat has yet to take an offer. */
  choosing: boolean;
  retuned: boolean;
  rules: number;
}

export interface Floor {
  depth: number;
  level: Level;
  /** These three are as held on arrival. */
  bones: number;
  fish: number;
  kit: Kit;
}

export function startRun(options: RunOptions, { depth, level, ...held }: Floor): Run {
  const game = startGame(level, { difficulty: options.difficulty, tuning: options.tuning, ...held });
  return {
    options,
    depth,
    turn: 0,
    floorTurn: 0,
    earlierTicks: 0,
    fishFloors: [],
    retuned: false,
    rules: options.rules,
    game,
    lastSeen: sightings(game, []),
  };
}

export function descend(run: Run, { depth, level, ...held }: Floor): Run {
  const { difficulty, tuning, tick, cat } = run.game;
  const game = startGame(level, { difficulty, tuning, ...held });
  const fishFloors = cat.hasFloorFish ? [...run.fishFloors, run.depth] : run.fishFloors;
  return {
    ...run,
    depth,
    floorTurn: run.turn,
    earlierTicks: run.earlierTicks + tick,
    fishFloors,
    game,
    lastSeen: sightings(game, []),
  };
}

/** The run after a turn that led to `game`. */
export function afterTurn(run: Run, game: Game, { retuned, rules }: Pick<Standing, "retuned" | "rules">): Run {
  const { options, depth, floorTurn, earlierTicks, fishFloors } = run;
  const lastSeen = sightings(game, run.lastSeen);
  return { options, depth, turn: run.turn + 1, floorTurn, earlierTicks, fishFloors, retuned, rules, game, lastSeen };
}

function sightings(game: Game, before: Run["lastSeen"]): Run["lastSeen"] {
  return game.dogs.length > MOST_FOLLOWED
    ? before
    : game.dogs.map((dog) => (isKnown(game, dog) ? dog.at : before[dog.id]));
}

/** Whether the cat has taken the stairs, and another floor is to come. */
export function isBetweenFloors(run: Run): boolean {
  return run.game.outcome === "escaped" && run.depth < run.options.lastFloor;
}

/** The same, once it has made its picks. */
export function isOnStairs(run: Run): boolean {
  return isBetweenFloors(run) && !run.game.offers;
}

/** Whether the dogs have ever differed from the breeds' own. */
export function isTuned({ options, retuned }: Pick<Run, "options" | "retuned">): boolean {
  return options.tuned || retuned;
}

export function standingOf(run: Run): Standing {
  const { depth, retuned, rules, game } = run;
  const outcome = isBetweenFloors(run) ? "playing" : game.outcome;
  return {
    depth,
    tick: run.earlierTicks + game.tick,
    bones: game.cat.bones,
    fish: game.cat.fish,
    outcome,
    choosing: game.offers !== null,
    retuned,
    rules,
  };
}
