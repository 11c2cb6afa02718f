import { SOLVE_BUDGET, solveWithTuning } from "../../bots/tuner.js";
import type { Difficulty } from "../../game/content/rules.js";
import { counted } from "../../game/words.js";
import { workDone } from "../../game/work.js";
import { beginRun } from "../../runs/progress.js";
import { keyForTuningStep, keysFor } from "../../tui/keys.js";
import { choose, type FloorOptions } from "../level-choice.js";
import * as option from "../options.js";
import { ANSWER_IS_NO, print, printJson } from "../output.js";
import { measureProgress } from "../progress.js";

interface Options extends FloorOptions, option.TuningOptions {
  difficulty: Difficulty;
  json?: boolean;
}

const FAILURES = {
  impossible: "No winning line exists: every possibility was ruled out.",
  "gave up": "Gave up without finding a winning line. There may still be one.",
};

export const command = option
  .defineCommand(
    "solve [level]",
    "Look for a winning line, tuning the dogs if it must",
    ["solve cat-maze", "solve --seed 7 --depth 3 --json"],
    [option.seed(), option.depth(), ...option.tuning(), option.difficulty(), option.json()],
  )
  .action((level: string | undefined, options: Options) => {
    const { seed, level: load } = choose(level, options);
    const { depth, difficulty } = options;
    const floor = load();
    const only = level === undefined ? undefined : { name: level, level: floor };
    const { game } = beginRun({ seed, depth, difficulty, tuning: option.tuningFrom(options), only }, floor).run;
    const before = workDone();
    measureProgress(() => (workDone() - before) / SOLVE_BUDGET);
    const result = solveWithTuning(game);
    if (result.verdict !== "solved") {
      process.exitCode = ANSWER_IS_NO;
      return options.json
        ? printJson({ solved: false, keys: null, verdict: result.verdict, seed })
        : print(FAILURES[result.verdict]);
    }
    const { notches, commands } = result;
    const keys = [...notches.map(keyForTuningStep), ...commands.map((move) => keysFor(move, game.cat.kit))].join("");
    if (options.json) return printJson({ solved: true, keys, verdict: result.verdict, seed });
    const tuned = notches.length > 0 ? ", after tuning the dogs" : "";
    print([
      `Solved in ${counted(commands.length, "move")}${tuned}, with seed ${seed}. Give these to play --keys:`,
      keys,
    ]);
  });
