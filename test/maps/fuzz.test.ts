import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { TRICK_NAMES } from "../../src/game/content/tricks.js";
import { orProblem, Problem } from "../../src/input/problem.js";
import { findLevel } from "../../src/maps/level-loader.js";
import { inScenarioFile } from "../../src/measure/scenarios.js";
import { listRuns } from "../../src/runs/listing.js";
import { readRun } from "../../src/runs/reading.js";
import { whatIf } from "../../src/runs/what-if.js";
import { App } from "../../src/tui/app.js";
import { ReplayScreen } from "../../src/tui/replay/replay-screen.js";
import { SMALLEST } from "../../src/tui/screen.js";
import { fileWith, ROOT, scratch } from "../support/program.js";
import { playOn, savedRunOn } from "../support/runs.js";
import { SOAK } from "../support/soak.js";

const MAP = "type octile\nheight 2\nwidth 3\nmap\n..@\n...\n";

const junk = fc.oneof(
  fc.constantFrom(
    "",
    "\n",
    "\r",
    "\t",
    "\0",
    ":",
    ",",
    '"',
    "-1",
    "1e999",
    "1000000000",
    "null",
    "[]",
    "{}",
    "__proto__",
    "\x1b[2J",
    "@",
    "n",
    "w",
  ),
  fc.nat(70).map(String),
  fc.string({ unit: "binary", maxLength: 3 }),
);

/** A text with a few of its tokens swapped for junk, which keeps most of it close enough to valid to get far. */
function mutantsOf(text) {
  const tokens = text.match(/\d+|[a-z]+|[^]/g);
  const swaps = fc.array(fc.tuple(fc.noBias(fc.nat(tokens.length - 1)), junk), { minLength: 1, maxLength: 3 });
  return swaps.map((each) => each.reduce((mutant, [index, token]) => mutant.with(index, token), tokens).join(""));
}

/** The text of a short run that uses every trick, takes the fish, and makes one of its two picks. */
async function runWithEveryTrick() {
  const file = savedRunOn("alarm: on\n@..*>\n.####\n.=.XT", { tricks: TRICK_NAMES, charms: ["scree"] });
  const aims = { whistle: "s", pepper: null, marbles: null, mouse: "s", crates: "s", box: null, pounce: "e" };
  await playOn(file, ".", ...Object.entries(aims).map((aimed) => ["trick", ...aimed]), "l", ["pick", 0]);
  return readFileSync(file, "utf8").replace(/"started":"[^"]+"/, '"started":"2026-01-01T00:00:00.000Z"');
}

/** Everything that a user could then do with a run that opened. */
async function useRun(file, folder) {
  listRuns(folder);
  const opened = orProblem(() => readRun(file));
  if (opened instanceof Problem) return opened;
  whatIf(opened.timeline);
  const app = new App({ saves: folder, live: false }, { colour: true, ascii: false });
  app.open(new ReplayScreen(app, opened, { at: opened.timeline.turns }));
  for (const key of ["o", "left"]) {
    await app.handle(key);
    app.frame(SMALLEST);
  }
  return opened.damage ?? opened;
}

test.each([
  [
    "level",
    "title: A\nbones: 1\nalarm: on\nthink: 8\ntricks: box, box\ncharms: soot\n\n#####\n#@^T=\n*%$>#\n",
    (file) => orProblem(() => findLevel(file)),
  ],
  ["Moving AI map", MAP, (file) => orProblem(() => findLevel(file))],
  ["scenario", "version 1\n0\tmaps/a.map\t3\t2\t0\t0\t2\t1\t2.41\n", (file) => orProblem(() => inScenarioFile(file))],
  ["run in format 1", readFileSync(join(ROOT, "test/runs/version-1.jsonl"), "utf8"), useRun],
  ["run", await runWithEveryTrick(), useRun],
])("a mangled %s either loads or gets a clear error", async (_, text, open) => {
  const folder = scratch();
  const file = join(folder, open === useRun ? "mutant.jsonl" : "mutant.txt");
  fileWith(MAP, "a.map", folder);
  const results = new Set();
  const property = fc.asyncProperty(mutantsOf(text), async (mutant) => {
    writeFileSync(file, mutant);
    const result = await open(file, folder);
    results.add(result instanceof Problem ? "refused" : "loaded");
    if (result instanceof Problem) expect(result.message).toMatch(/^[^\p{Cc}]*(mutant|a\.map)[^\p{Cc}]{5,400}$/u);
  });
  await fc.assert(property, { seed: 3, numRuns: 400 * SOAK });
  expect(results).toEqual(new Set(["loaded", "refused"]));
});
