import { existsSync } from "node:fs";
import { DIALS } from "../../game/tuning.js";
import { Problem } from "../../input/problem.js";
import { readSize } from "../../input/values.js";
import { emptyField } from "../../maps/edits.js";
import { nameOf, shippedLevels } from "../../maps/level-loader.js";
import { MAX_SIDE } from "../../maps/limits.js";
import type { Ends } from "../../measure/comparison.js";
import type { Size } from "../../tui/drawing/canvas.js";
import { LabScreen } from "../../tui/lab/lab-screen.js";
import { type LabSetup, panesFor } from "../../tui/lab/setup.js";
import { checkBeliefs, chooseMap, endsOn, type FloorOptions } from "../level-choice.js";
import * as option from "../options.js";
import { printJson } from "../output.js";
import { type AppOptions, createApp, runApp } from "../run-app.js";

interface Options extends AppOptions, FloorOptions, option.ListOptions, option.MapChoice, Partial<Ends> {
  new?: Size;
}

const USUAL_FIELD: Size = { width: 30, height: 12 };

const EXAMPLES = ["lab", "lab --seed 7 --weights 0,1,2,5", "lab cat-maze --mountain-costs 3,1", "lab --new 30x12"];

export const command = option
  .defineCommand("lab [level]", "Compare searches side by side, and edit the map", EXAMPLES, [
    option.seed(),
    option.depth(),
    ...option.dialListOrOne("weight", "a weight for each pane (default: 1,1.5)"),
    ...option.dialListOrOne("mountainCost", "a believed mountain cost for each pane"),
    option.point("--from", "the start"),
    option.point("--to", "the goal"),
    ...option.map(),
    option.valued("--new <WxH>", "start from an empty field of this size", (name, text) =>
      readSize(name, text, MAX_SIDE),
    ),
    option.saves(),
    option.ascii(),
    option.keys(),
    option.json(),
  ])
  .action(async (level: string | undefined, options: Options) => {
    const map = newField(level, options) ?? (await chooseMap(level, options, true));
    const { draft, seed } = map;
    const [weights, beliefs] = DIALS.map((dial) => option.listFrom(options, dial));
    checkBeliefs(draft, beliefs);
    const minds =
      panesFor(weights, beliefs) ??
      panesFor(draft.header.weights, draft.terrain.costs ? undefined : draft.header.beliefs);
    // A file is offered to be saved over only if nothing in it would be lost.
    const isOwn = "isNew" in map || (level?.endsWith(".txt") && existsSync(level) && !draft.terrain.costs);
    const { depth, diagonals } = options;
    const ends = endsOn(draft, options);
    const app = await createApp(options);
    const lab = new LabScreen(app, { ...map, depth, file: isOwn ? level : undefined, minds, ends, diagonals });
    app.open(lab);
    await runApp(app, options);
    if (options.json) printJson({ seed, ...lab.findings });
  });

/** An empty field, if one is asked for, or if LEVEL names a file that the editor could make. */
function newField(
  level: string | undefined,
  options: Options,
): Pick<LabSetup, "draft" | "name" | "seed" | "isNew"> | undefined {
  const isTaken = level !== undefined && (existsSync(level) || shippedLevels().includes(nameOf(level)));
  if (options.new && isTaken) throw new Problem(`${level} exists already, so it cannot go with --new`);
  if (!options.new && (isTaken || !/\.(txt|csv)$/i.test(level ?? ""))) return undefined;
  const { width, height } = options.new ?? USUAL_FIELD;
  const [from, to] = [width >> 3, width - 1 - (width >> 3)].map((x) => ({ x, y: height >> 1 }));
  const draft = { ...emptyField(width, height, /\.csv$/i.test(level ?? "")), header: { from, to } };
  return { draft, name: level === undefined ? "new level" : nameOf(level), seed: options.seed ?? "0", isNew: true };
}
