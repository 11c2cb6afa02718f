import type { Command } from "../game/commands.js";
import { sameMind } from "../game/mind.js";
import type { Game } from "../game/state.js";
import { afterTuningStep, DIALS, mindOf, type TuningStep } from "../game/tuning.js";
import { withinBudget } from "../game/work.js";
import { type Effort, PROOF, solve } from "./solver.js";

/** All the work that `solveWithTuning` may do: ten seconds or so. */
export const SOLVE_BUDGET = 250_000_000;

const THOROUGH: Effort = { widths: [...PROOF.widths, 30, 150, 1000], work: SOLVE_BUDGET / 2 };
const BEFORE_TRICKS: Effort = { ...THOROUGH, work: SOLVE_BUDGET / 8 };
const AT_EACH_NOTCH: Effort = { widths: [10, 30], work: SOLVE_BUDGET / 16, usesTricks: true };

export type TunedVerdict =
  { verdict: "solved"; notches: TuningStep[]; commands: Command[] } | { verdict: "impossible" | "gave up" };

/** Tries hard to win as things stand, with tricks if it must. Only then does it turn the dials, a notch at a time, before the first move. */
export function solveWithTuning(game: Game): TunedVerdict {
  return withinBudget(SOLVE_BUDGET, () => tryEveryNotch(game)) ?? { verdict: "gave up" };
}

function tryEveryNotch(game: Game): TunedVerdict {
  const withoutTricks = game.cat.kit.tricks.length > 0 && solve(game, BEFORE_TRICKS);
  const untuned =
    withoutTricks && withoutTricks.verdict === "solved"
      ? withoutTricks
      : solve(game, { ...THOROUGH, usesTricks: true });
  if (untuned.verdict === "solved") return { ...untuned, notches: [] };
  if (untuned.verdict === "impossible") return untuned;
  for (const notch of DIALS.flatMap((dial): TuningStep[] => [
    { dial, by: -1 },
    { dial, by: 1 },
  ])) {
    const notches: TuningStep[] = [];
    for (let now = turned(game, notch); now; now = turned(now, notch)) {
      notches.push(notch);
      const result = solve(now, AT_EACH_NOTCH);
      if (result.verdict === "solved") return { ...result, notches };
    }
  }
  return untuned;
}

/** The game one notch on, unless that changes none of its dogs. */
function turned(game: Game, notch: TuningStep): Game | undefined {
  const tuning = afterTuningStep(game.tuning, notch);
  const changes = game.dogs.some(({ breed }) => !sameMind(mindOf(tuning, breed), mindOf(game.tuning, breed)));
  return changes ? { ...game, tuning } : undefined;
}
