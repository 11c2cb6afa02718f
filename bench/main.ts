import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { readChoice } from "#dist/input/values.js";
import { calls } from "./calls.js";
import { commands } from "./commands.js";
import { expansions } from "./expansions.js";
import { game } from "./game.js";
import { mapFiles } from "./map-files.js";
import { loadMaps } from "./maps.js";
import { onPlains, onTerrain } from "./races.js";
import { runs } from "./runs.js";
import { screen } from "./screen.js";

// npm run bench -- [FOLDER of Moving AI maps] [--only PART]... [--baseline CHECKOUT]

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", multiple: true }, baseline: { type: "string" } },
});
const [folder] = positionals;

const PARTS: Record<string, () => void | Promise<void>> = {
  screen,
  terrain: () => onTerrain(loadMaps(folder)),
  plains: () => onPlains(loadMaps(folder)),
  expansions: () => expansions(loadMaps(folder), values.baseline),
  calls: () => calls(loadMaps(folder)),
  game,
  runs,
  commands,
  files: mapFiles,
};

const names = Object.keys(PARTS);
console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0].model}. Times are medians.`);
for (const part of values.only?.map((name) => readChoice("part", name, names)) ?? names) await PARTS[part]();
