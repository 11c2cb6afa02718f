import { RULES_VERSION } from "../game/content/rules.js";
import { Problem } from "../input/problem.js";
import type { Saved, Summary } from "./listing.js";
import { isTuned } from "./run.js";

/** Runs compete only within a league. */
export const LEAGUES = ["ranked", "tuned", "practice", "levels", "mixed rules", "other rules"] as const;
export type League = (typeof LEAGUES)[number];

export interface Ranked extends Summary {
  file: string;
  league: League;
  /** From 1, within the league. */
  rank: number;
  floorsCleared: number;
}

/** The runs that can be read, league by league: by floors cleared, then fish, then bones left, then fewest ticks. */
export function rank(runs: readonly Saved[]): Ranked[] {
  const entrants = runs.flatMap(({ file, summary }): Ranked[] => {
    if (summary instanceof Problem) return [];
    const { depth, options, outcome, choosing } = summary;
    const floorsCleared = depth - options.firstFloor + Number(outcome === "escaped" || choosing);
    return [Object.assign({ file, league: leagueOf(summary), rank: 0, floorsCleared }, summary)];
  });
  entrants.sort((a, b) => b.floorsCleared - a.floorsCleared || b.fish - a.fish || b.bones - a.bones || a.tick - b.tick);
  return LEAGUES.flatMap((league) =>
    entrants.filter((run) => run.league === league).map((run, i) => Object.assign(run, { rank: i + 1 })),
  );
}

function leagueOf(run: Summary): League {
  const { options } = run;
  if (run.rules !== options.rules) return "mixed rules";
  if (run.rules !== RULES_VERSION) return "other rules";
  if (options.practice) return "practice";
  if (isTuned(run)) return "tuned";
  return options.level === null ? "ranked" : "levels";
}
