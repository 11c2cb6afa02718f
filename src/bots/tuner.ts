import type { Command } from "../game/commands.js";
import type { Game } from "../game/state.js";
import { afterTwist, DIALS, mindOf, sameMind, type Twist } from "../game/tuning.js";
import { withinBudget } from "../game/work.js";
import { type Effort, PROOF, solve } from "./solver.js";

/** All the work that `solveWithTuning` may do: ten seconds or so. */
export const SOLVE_BUDGET = 250_000_000;

const THOROUGH: Effort = { widths: [...PROOF.widths, 30, 150, 1000], work: SOLVE_BUDGET / 2 };
const AT_EACH_NOTCH: Effort = { widths: [10, 30], work: SOLVE_BUDGET / 16 };

export type TunedVerdict =
  { verdict: "solved"; twists: Twist[]; commands: Command[] } | { verdict: "impossible" | "gave up" };

/** Tries hard to win as things stand. Only then does it turn the dials, a notch at a time, before the first move. */
export function solveWithTuning(game: Game): TunedVerdict {
  return withinBudget(SOLVE_BUDGET, () => tryEveryNotch(game)) ?? { verdict: "gave up" };
}

function tryEveryNotch(game: Game): TunedVerdict {
  const untuned = solve(game, THOROUGH);
  if (untuned.verdict === "solved") return { ...untuned, twists: [] };
  if (untuned.verdict === "impossible") return untuned;
  for (const twist of DIALS.flatMap((dial): Twist[] => [
    { dial, by: -1 },
    { dial, by: 1 },
  ])) {
    const twists: Twist[] = [];
    for (let now = turned(game, twist); now; now = turned(now, twist)) {
      twists.push(twist);
      const result = solve(now, AT_EACH_NOTCH);
      if (result.verdict === "solved") return { ...result, twists };
    }
  }
  return untuned;
}

/** The game one notch on, unless that changes none of its dogs. */
function turned(game: Game, twist: Twist): Game | undefined {
  const tuning = afterTwist(game.tuning, twist);
  const changes = game.dogs.some(({ breed }) => !sameMind(mindOf(tuning, breed), mindOf(game.tuning, breed)));
  return changes ? { ...game, tuning } : undefined;
}
