import { bareDraft, type LevelDraft } from "../game/level.js";
import { readText } from "../input/files.js";
import { orProblem, Problem } from "../input/problem.js";
import type { CostTable } from "./cost-table.js";
import { CSV_FILE, findLevelFile, parseLevelOrMap, readLevelText, TILED_FILE } from "./level-loader.js";
import { MAX_MAP_MEGABYTES } from "./limits.js";
import { hasSpacesAsWalls, parseTextMap } from "./text-map.js";

export { type CostTable, readCostTable } from "./cost-table.js";

export interface MapOptions {
  costs?: CostTable | undefined;
  layer?: string | undefined;
}

export interface LoadedMap extends LevelDraft {
  /** Set if spaces in a text map were read as walls, so that "no path" can point to `--costs space=1`. */
  spacesAreWalls?: boolean;
}

/** Loads any map that `path`, `sweep` and `lab` can search. */
export async function findMap(name: string, { costs, layer }: MapOptions): Promise<LoadedMap> {
  const file = findLevelFile(name);
  if (TILED_FILE.test(file)) {
    const { loadTiledMap } = await import("./tiled/tiled-map.js");
    return bareDraft(await loadTiledMap(file, costs, layer));
  }
  if (layer !== undefined) throw new Problem(`--layer is for Tiled maps, and ${name} is not one`);
  if (CSV_FILE.test(file)) {
    const { parseCsvMap } = await import("./csv-map.js");
    return bareDraft(parseCsvMap(readText(file, "a map", MAX_MAP_MEGABYTES), file, costs));
  }
  const text = readLevelText(file);
  const draft = costs ? parseTextMap(text, file, costs) : withUsualCosts(text, file);
  return hasSpacesAsWalls(text, costs) ? { ...draft, spacesAreWalls: true } : draft;
}

function withUsualCosts(text: string, file: string): LevelDraft {
  const draft = orProblem(() => parseLevelOrMap(text, file));
  if (!(draft instanceof Problem)) return draft;
  // The game's reader stops at the first unknown character. This one throws a Problem that lists them all.
  parseTextMap(text, file, new Map());
  throw draft;
}
