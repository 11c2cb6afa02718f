import { existsSync } from "node:fs";
import type { Point } from "../../game/compass.js";
import { EXACT, type Mind } from "../../game/mind.js";
import { DIALS } from "../../game/tuning.js";
import { Problem } from "../../input/problem.js";
import { LabScreen } from "../../tui/lab/lab-screen.js";
import { MOST_PANES } from "../../tui/lab/pane-settings.js";
import { checkOnMap, choose, type FloorOptions } from "../level-choice.js";
import * as option from "../options.js";
import { printJson } from "../output.js";
import { type AppOptions, createApp, runApp } from "../run-app.js";

interface Options extends AppOptions, FloorOptions, option.ListOptions {
  from?: Point;
  to?: Point;
}

const EXAMPLES = ["lab", "lab --seed 7 --weights 0,1,2,5", "lab cat-maze --mountain-costs 3,1"];

export const command = option
  .defineCommand("lab [level]", "Compare searches side by side, and edit the map", EXAMPLES, [
    option.seed(),
    option.depth(),
    ...option.dialListOrOne("weight", "a weight for each pane (default: 1,1.5)"),
    ...option.dialListOrOne("mountainCost", "a believed mountain cost for each pane"),
    option.point("--from", "the start"),
    option.point("--to", "the goal"),
    option.saves(),
    option.ascii(),
    option.keys(),
    option.json(),
  ])
  .action(async (level: string | undefined, options: Options) => {
    const chosen = choose(level, options);
    const { name, seed } = chosen;
    const draft = level === undefined ? chosen.level() : chosen.draft();
    checkOnMap(draft, options);
    const minds = panesFor(options);
    const file = level?.endsWith(".txt") && existsSync(level) ? level : undefined;
    const app = await createApp(options);
    const lab = new LabScreen(app, { draft, name, seed, depth: options.depth, file, minds, ends: options });
    app.open(lab);
    await runApp(app, options);
    if (options.json) printJson({ seed, ...lab.findings });
  });

/** The two lists pair up, and the shorter repeats its last value. A lone setting is set beside the exact search. */
function panesFor(options: Options): Mind[] | undefined {
  const [weights, mountainCosts] = DIALS.map((dial) => option.listFrom(options, dial));
  if (!weights && !mountainCosts) return undefined;
  const count = Math.max(weights?.length ?? 0, mountainCosts?.length ?? 0);
  if (count > MOST_PANES)
    throw new Problem(`the lab has at most ${MOST_PANES} panes, so its lists can have at most ${MOST_PANES} values`);
  const minds = Array.from({ length: count }, (_, i) => ({
    weight: weights?.[i] ?? weights?.at(-1) ?? EXACT.weight,
    mountainCost: mountainCosts?.[i] ?? mountainCosts?.at(-1) ?? EXACT.mountainCost,
  }));
  return count === 1 ? [EXACT, ...minds] : minds;
}
