import { RULES_VERSION } from "../../game/content/rules.js";
import { plainText } from "../../input/plain-text.js";
import { Problem } from "../../input/problem.js";
import { readFolder } from "../../runs/listing.js";
import { LEAGUES, type League, type Ranked, rank } from "../../runs/ranking.js";
import { isTuned } from "../../runs/run.js";
import { shortName } from "../../runs/saves.js";
import { tuningOptions } from "../../runs/sharing.js";
import { resultInWords } from "../../tui/drawing/runs.js";
import { clipped } from "../../tui/drawing/text.js";
import * as option from "../options.js";
import { complain, print, printJson } from "../output.js";
import { type AppOptions, savesFolder } from "../run-app.js";
import { type Column, tableRows } from "../table.js";

const HEADINGS: Record<League, string> = {
  ranked: "Runs",
  tuned: "Tuned runs",
  practice: "Practice",
  levels: "Levels",
  "mixed rules": "Resumed under newer rules",
  "other rules": "Played under other rules",
};

const COLUMNS: Column<Ranked>[] = [
  ["#", (run) => run.rank],
  ["run", (run) => plainText(shortName(run.file)), "left"],
  ["seed or level", ({ options }) => clipped(options.level ?? options.seed, 20), "left"],
  ["result", resultInWords, "left"],
  ["fish", (run) => run.fish],
  ["bones", (run) => run.bones],
  ["ticks", (run) => run.tick],
  ["dogs", dogsInWords, "left"],
];

export const command = option
  .defineCommand("runs", "List the saved runs, best first", ["runs", "runs --json"], [option.saves(), option.json()])
  .action(async (options: AppOptions) => {
    const saves = await savesFolder(options);
    const { runs: saved, others } = readFolder(saves);
    const ranked = rank(saved);
    for (const { file, summary } of [...saved, ...others]) {
      if (summary instanceof Problem) complain(`${plainText(file)} is left out: ${summary.message}`);
    }
    if (options.json) return printJson({ runs: ranked.map(toJson) });
    if (ranked.length === 0) return print(`No runs yet in ${plainText(saves)}. Start one with: dogstar play`);
    for (const league of LEAGUES) {
      const runs = ranked.filter((run) => run.league === league);
      if (runs.length > 0) print([HEADINGS[league], ...tableRows(runs, COLUMNS), ""]);
    }
    print(`They are in ${plainText(saves)}. Watch one with: dogstar replay RUN`);
  });

function dogsInWords({ options, retuned, rules }: Ranked): string {
  const versions = [...new Set([options.rules, rules])].join(" then ");
  const otherRules = versions === `${RULES_VERSION}` ? [] : [`rules ${versions}`];
  const tuning = options.tuned ? tuningOptions(options.tuning).map((words) => words.slice(2)) : [];
  return [options.difficulty, ...tuning, ...(retuned ? ["tuned in play"] : []), ...otherRules].join(", ");
}

function toJson(run: Ranked): object {
  const { options, retuned, file, ...standing } = run;
  return { ...standing, ...options, latestRules: run.rules, tuned: isTuned({ options, retuned }), save: file };
}
