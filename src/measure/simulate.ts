import { BOTS, type BotName, playOut } from "../bots/bots.js";
import { generateFloor, readyToPlay } from "../dungeon/floors.js";
import type { Difficulty } from "../game/content/rules.js";
import type { LevelDraft } from "../game/level.js";
import { type Outcome, startGame } from "../game/state.js";
import type { Tuning } from "../game/tuning.js";
import { workDone } from "../game/work.js";
import { parseLevel } from "../maps/level-file.js";
import { runJobs, type ThreadOptions } from "./jobs.js";
import type { Seeds } from "./seeds.js";

/** A bot against one tuning of the dogs. */
export interface Match {
  bot: BotName;
  tuning: Tuning;
}

export interface Simulation {
  matches: readonly Match[];
  depth: number;
  difficulty: Difficulty;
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
}

/** Plays one game of each match for each seed. */
export async function simulate(simulation: Simulation, seeds: Seeds, threading: ThreadOptions): Promise<Score[]> {
  const counts = simulation.matches.map(() => ({ escaped: 0, caught: 0, playing: 0 }));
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
    for (const [i, outcome] of result.outcomes.entries()) counts[i][outcome]++;
    spent += result.work;
  });
  return counts.map(({ escaped, caught, playing }) => scoreOf(escaped, escaped + caught + playing, playing));
}

let lastLevel: { text: string; draft: LevelDraft } | undefined;

/** How each match ends on one seed, and the work that this took. */
export function playSeed({ simulation, seed }: { simulation: Simulation; seed: string }): {
  outcomes: Outcome[];
  work: number;
} {
  const before = workDone();
  const { matches, depth, difficulty, only } = simulation;
  if (only && lastLevel?.text !== only.text) {
    const draft = parseLevel(only.text, only.name);
    // A level's own seed would make every game the same one.
    lastLevel = { text: only.text, draft: { ...draft, header: { ...draft.header, seed: undefined } } };
  }
  const level = only && lastLevel ? readyToPlay(lastLevel.draft, only.name, seed, depth) : generateFloor(seed, depth);
  const outcomes = matches.map(
    ({ bot, tuning }) => playOut(startGame(level, { difficulty, tuning }), BOTS[bot]).outcome,
  );
  // Bare terrain is filled afresh for each seed, which reads the whole map several times.
  const filling = only && !lastLevel?.draft.cat ? 10 * only.tiles : 0;
  return { outcomes, work: workDone() - before + filling };
}

/** Wilson's interval, which stays sensible at rates near 0 and 1. */
function scoreOf(wins: number, games: number, unfinished: number): Score {
  const z = 1.96;
  const centre = (wins + z ** 2 / 2) / (games + z ** 2);
  const spread = (z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4)) / (games + z ** 2);
  return {
    games,
    wins,
    winRate: wins / games,
    low: wins === 0 ? 0 : centre - spread,
    high: wins === games ? 1 : centre + spread,
    unfinished,
  };
}
