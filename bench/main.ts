import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { readChoice } from "#dist/input/values.js";
import { commands } from "./commands.js";
import { game } from "./game.js";
import { loadMaps } from "./maps.js";
import { runs } from "./runs.js";
import { screen } from "./screen.js";
import { expansions, onPlains, onTerrain } from "./search.js";

// npm run bench -- [FOLDER of Moving AI maps] [--only PART]...

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", multiple: true } },
});
const [folder] = positionals;

const PARTS: Record<string, () => void | Promise<void>> = {
  screen,
  terrain: () => onTerrain(loadMaps(folder)),
  plains: () => onPlains(loadMaps(folder)),
  expansions: () => expansions(loadMaps(folder)),
  game,
  runs,
  commands,
};

const names = Object.keys(PARTS);
console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0].model}. Times are medians.`);
for (const part of values.only?.map((name) => readChoice("part", name, names)) ?? names) await PARTS[part]();
