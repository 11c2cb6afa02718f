import { Option } from "commander";
import type { Tuning } from "../../game/tuning.js";
import { Problem } from "../../input/problem.js";
import { shellPath } from "../../input/shell.js";
import { readChoice, readWhole } from "../../input/values.js";
import { findRun, listRuns } from "../../runs/listing.js";
import { type OpenedRun, readRun, readWholeRun } from "../../runs/reading.js";
import { reportOn } from "../../runs/report.js";
import { rulesWarning, whatIf } from "../../runs/what-if.js";
import { verdictOn } from "../../tui/drawing/runs.js";
import { OVERLAYS, type Overlay } from "../../tui/game-view/scene.js";
import { exportTo } from "../export.js";
import * as option from "../options.js";
import { ANSWER_IS_NO, complain, print, printJson } from "../output.js";
import { type AppOptions, createApp, hasTerminal, runApp, savesFolder } from "../run-app.js";

interface Options extends AppOptions, option.TuningOptions {
  at?: number;
  verify?: boolean;
  cast?: string;
  from?: number;
  to?: number;
  overlay?: Overlay;
}

const EXAMPLES = [
  "replay win",
  "replay win --weight 1",
  "replay loss --at 20 --json",
  "replay win --cast win.cast --from 20 --to 60 --overlay search",
];

const turnOption = (flag: string, about: string): Option =>
  option.valued(`${flag} <turn>`, about, (name, text) => readWhole(name, text, 0, 1e9));

export const command = option
  .defineCommand("replay [run]", "Play a run back, or ask what if the weights had been different", EXAMPLES, [
    turnOption("--at", "go to just after this turn; 0 is the start"),
    ...option.tuning(),
    new Option("--verify", "play its commands through today's rules, and name the first turn that differs").conflicts([
      "weight",
      "mountainCost",
      "cast",
      "keys",
    ]),
    new Option("--cast <file>", "write an asciicast v2 recording").conflicts(["at", "keys"]),
    turnOption("--from", "start the recording just after this turn (default: 0)"),
    turnOption("--to", "end the recording just after this turn (default: the last)"),
    option.valued(
      "--overlay <name>",
      `what to draw over the map: ${OVERLAYS.join(", ")} (default: routes)`,
      (_, text) => readChoice("overlay", text, OVERLAYS),
    ),
    option.saves(),
    option.ascii(),
    option.keys().conflicts("json"),
    option.json(),
  ])
  .action(async (run: string | undefined, options: Options) => {
    const saves = await savesFolder(options);
    const file = run === undefined ? listRuns(saves)[0]?.file : findRun(run, saves);
    if (!file) throw new Problem(`there is no run in ${saves}. Watch an example with: dogstar replay win`);
    const opened = options.verify ? readWholeRun(file) : readRun(file);
    const { turns } = opened.timeline;
    if (opened.damage) complain(`${opened.damage.message}. Showing the ${turns} turns before it.`);
    checkTurns(options, turns);

    const override = (options.weight ?? options.mountainCost) && option.tuningFrom(options);
    if (options.cast !== undefined) await cast(opened, options.cast, override, options);
    if (options.json || options.verify) report(opened, file, override, options);
    else if (options.cast === undefined) await watch(opened, override, options);
  });

function checkTurns({ at, from, to, cast }: Options, turns: number): void {
  if (cast === undefined && (from ?? to) !== undefined)
    throw new Problem(
      "--from and --to choose the turns of a recording, so they need --cast. To go to a turn, use --at",
    );
  for (const [name, turn] of Object.entries({ at, from, to })) {
    if (turn !== undefined && turn > turns)
      throw new Problem(`--${name} ${turn} is past the end: this run has ${turns} turns`);
  }
  if (from !== undefined && to !== undefined && from > to) throw new Problem(`--from ${from} is after --to ${to}`);
}

function report(
  { timeline: original }: OpenedRun,
  file: string,
  override: Tuning | undefined,
  { at, verify, json }: Options,
): void {
  const other = override || verify ? whatIf(original, override) : undefined;
  const timeline = other && override ? other.timeline : original;
  const divergedAt = other?.divergedAt;
  if (verify && divergedAt !== null) process.exitCode = ANSWER_IS_NO;
  const warning = other && rulesWarning(original);
  if (json) {
    const verdict = override && verdictOn(timeline.last, original.last);
    printJson({
      ...reportOn(timeline.at(Math.min(at ?? Infinity, timeline.turns)), file),
      divergedAt,
      verdict,
      warning,
    });
  } else {
    const finding =
      divergedAt === null ? `All ${original.turns} turns match` : `Turn ${divergedAt} is the first that differs under`;
    print([`${finding} today's rules.`, ...(warning ? [warning] : [])]);
  }
}

/** With no terminal, it prints the frame at `--at`, or at the end. */
async function watch(opened: OpenedRun, override: Tuning | undefined, options: Options): Promise<void> {
  const still = options.keys === undefined && !hasTerminal();
  const staged = still ? { ...options, keys: "" } : options;
  const app = await createApp(staged);
  await app.go("replay", opened, {
    override,
    overlay: options.overlay,
    at: options.at ?? (still ? Infinity : app.sessionOptions.live ? undefined : 0),
  });
  await runApp(app, staged);
}

async function cast(opened: OpenedRun, file: string, override: Tuning | undefined, options: Options): Promise<void> {
  const { recordCast } = await import("../../tui/cast.js");
  const app = await createApp({ ...options, keys: "" });
  const { from, to, overlay } = options;
  await app.go("replay", opened, { override, from, to, overlay });
  exportTo(file, await recordCast(app, `dogstar, seed ${opened.timeline.options.seed}`), ".cast");
  if (!options.json) print(`Recorded. Play it with: asciinema play ${shellPath(file)}`);
}
