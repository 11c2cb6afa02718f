import { BOTS, type BotName, playOut } from "../bots/bots.js";
import { WORRY_RANGE } from "../bots/evaluation.js";
import { generateFloor, readyToPlay } from "../dungeon/floors.js";
import { distance } from "../game/compass.js";
import { FLOOR_PLANS } from "../game/content/rules.js";
import { apply } from "../game/events/events.js";
import type { Level, LevelDraft } from "../game/level.js";
import { Random } from "../game/random.js";
import { type Game, type Outcome, thinkingLeft } from "../game/state.js";
import type { Tuning } from "../game/tuning.js";
import { workDone } from "../game/work.js";
import { parseLevel } from "../maps/level-file.js";
import { advance, beginRun, floorBelow, offerAfter } from "../runs/progress.js";
import type { RunRequest } from "../runs/requests.js";
import { descend, isBetweenFloors } from "../runs/run.js";
import { runJobs, type ThreadOptions } from "./jobs.js";
import type { Seeds } from "./seeds.js";

/** A bot against one tuning of the dogs. */
export interface Match {
  bot: BotName;
  tuning: Tuning;
}

export interface Simulation extends Pick<RunRequest, "depth" | "difficulty" | "tricks" | "charms"> {
  matches: readonly Match[];
  /** Whether to play on from `depth` to the last floor, with picks. */
  wholeRuns: boolean;
  /** A level, as text, in place of the generated floors. */
  only?: { name: string; text: string; tiles: number };
  /** Once the games have taken this much work between them, no more seeds are played. */
  budget?: number;
}

export interface Score {
  games: number;
  wins: number;
  /** Games that ran out of ticks or of work, which are neither won nor lost. */
  unfinished: number;
  /** Of all the games. */
  winRate: number;
  /** The 95% confidence interval of the rate. */
  low: number;
  high: number;
  /** Of the turns that a hunting dog ends near the cat, the share on which it is thinking. */
  thinkingShare: number;
  /** For whole runs: how many ended on each floor, from floor 1. */
  lostOn?: number[];
}

/** How one game ended. */
interface Ending {
  outcome: Outcome;
  depth: number;
  /** Turns of hunting dogs near the cat, and those of them spent thinking. */
  near: number;
  thinking: number;
}

/** Plays one game of each match for each seed. */
export async function simulate(simulation: Simulation, seeds: Seeds, threading: ThreadOptions): Promise<Score[]> {
  const counts = simulation.matches.map(() => ({
    escaped: 0,
    caught: 0,
    playing: 0,
    near: 0,
    thinking: 0,
    lostOn: FLOOR_PLANS.map(() => 0),
  }));
  let spent = 0;
  const work = {
    module: import.meta.url,
    run: playSeed,
    count: seeds.count,
    job: (i: number) => ({ simulation, seed: seeds.at(i) }),
    tiles: simulation.only?.tiles,
    isEnough: () => spent > (simulation.budget ?? Infinity),
  };
  await runJobs(work, threading, (result) => {
    for (const [i, { outcome, depth, near, thinking }] of result.endings.entries()) {
      counts[i][outcome]++;
      counts[i].near += near;
      counts[i].thinking += thinking;
      if (outcome === "caught") counts[i].lostOn[depth - 1]++;
    }
    spent += result.work;
  });
  return counts.map(({ escaped, caught, playing, near, thinking, lostOn }) => ({
    ...rateOf(escaped, escaped + caught + playing),
    unfinished: playing,
    thinkingShare: thinking / (near || 1),
    ...(simulation.wholeRuns ? { lostOn } : {}),
  }));
}

let lastLevel: { text: string; draft: LevelDraft } | undefined;

/** How each match ends on one seed, and the work that this took. */
export function playSeed({ simulation, seed }: { simulation: Simulation; seed: string }): {
  endings: Ending[];
  work: number;
} {
  const before = workDone();
  const { matches, depth, only } = simulation;
  if (only && lastLevel?.text !== only.text) {
    const draft = parseLevel(only.text, only.name);
    // A level's own seed would make every game the same one.
    lastLevel = { text: only.text, draft: { ...draft, header: { ...draft.header, seed: undefined } } };
  }
  const levels = new Map<number, Level>();
  if (only && lastLevel) levels.set(depth, readyToPlay(lastLevel.draft, only.name, seed, depth));
  const levelAt = (floor: number): Level =>
    levels.get(floor) ?? (levels.set(floor, generateFloor(seed, floor)).get(floor) as Level);
  const endings = matches.map((match) => playMatch(simulation, match, seed, levelAt));
  // Bare terrain is filled afresh for each seed, which reads the whole map several times.
  const filling = only && !lastLevel?.draft.cat ? 10 * only.tiles : 0;
  return { endings, work: workDone() - before + filling };
}

function playMatch(
  { only, wholeRuns, ...terms }: Simulation,
  { bot, tuning }: Match,
  seed: string,
  levelAt: (depth: number) => Level,
): Ending {
  const level = levelAt(terms.depth);
  const beats = { near: 0, thinking: 0 };
  const watch = (game: Game): void => {
    for (const dog of game.dogs) {
      if (dog.state !== "hunting" || distance(dog.at, game.cat.at) > WORRY_RANGE) continue;
      beats.near++;
      beats.thinking += Number(thinkingLeft(game, dog) > 0);
    }
  };
  let { run } = beginRun({ ...terms, seed, tuning, only: only && { name: only.name, level } }, level);
  for (;;) {
    run = { ...run, game: playOut(run.game, BOTS[bot], watch) };
    if (!wholeRuns || !isBetweenFloors(run)) return { outcome: run.game.outcome, depth: run.depth, ...beats };
    const offer = offerAfter(run);
    if (offer) apply(run.game, offer);
    // Bots pick at random.
    const random = new Random(seed, run.depth, "picks");
    while (run.game.offers) run = advance(run, ["pick", random.between(0, run.game.offers.names.length - 1)]).run;
    run = descend(run, floorBelow(run, levelAt(run.depth + 1)));
  }
}

/** Wilson's interval, which stays sensible at rates near 0 and 1. */
function rateOf(wins: number, games: number): Pick<Score, "games" | "wins" | "winRate" | "low" | "high"> {
  const z = 1.96;
  const centre = (wins + z ** 2 / 2) / (games + z ** 2);
  const spread = (z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4)) / (games + z ** 2);
  return {
    games,
    wins,
    winRate: wins / games,
    low: wins === 0 ? 0 : centre - spread,
    high: wins === games ? 1 : centre + spread,
  };
}
