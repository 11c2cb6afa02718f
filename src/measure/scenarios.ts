import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { same } from "../game/compass.js";
import type { Terrain } from "../game/terrain.js";
import { readText } from "../input/files.js";
import { Problem } from "../input/problem.js";
import { MAX_LEVEL_MEGABYTES } from "../maps/limits.js";
import { findMap, type MapOptions } from "../maps/map-loader.js";
import { parseScenarios, type Scenario } from "../maps/scenario-file.js";
import type { Diagonals } from "../search/index.js";
import { type Batch, type Batches, type Query, share } from "./queries.js";

const PUBLISHED_DIAGONALS: Diagonals = "no-corners";
const SCENARIOS_PER_BATCH = 20;

/** A row whose published length says nothing about any search. */
export interface UncheckedRow {
  line: number;
  reason: string;
}

export interface ScenarioRows {
  file: string;
  /** By the path of their map. */
  byMap: Map<string, Scenario[]>;
}

export interface ScenarioBatches extends Batches {
  unchecked: UncheckedRow[];
  /** Whether the searches follow the rules that the lengths were published for. */
  checksLengths: boolean;
}

/** Every row of a scenario file. `map` takes the place of the maps that the rows name. */
export function inScenarioFile(file: string, map?: string): ScenarioRows {
  const paths = new Map<string, string>();
  const byMap = new Map<string, Scenario[]>();
  for (const row of parseScenarios(readText(file, "a scenario file", MAX_LEVEL_MEGABYTES), file)) {
    const path = map ?? paths.get(row.map) ?? locateMap(file, row);
    paths.set(row.map, path);
    const rows = byMap.get(path) ?? [];
    rows.push(row);
    byMap.set(path, rows);
  }
  return { file, byMap };
}

function locateMap(file: string, { map, line }: Scenario): string {
  const folders = [dirname(file)];
  for (let folder = resolve(folders[0]); dirname(folder) !== folder; folder = dirname(folder))
    folders.push(dirname(folder));
  const places = [...folders.map((folder) => join(folder, map)), join(folders[0], basename(map))];
  const path = places.find((place) => existsSync(place) && statSync(place).isFile());
  if (path) return path;
  const where = "from this file's folder or any above it, or beside this file";
  throw Problem.at(file, line, 1, `cannot find the map ${map} ${where}. Give its path with --map`);
}

export async function onScenarios(
  { file, byMap }: ScenarioRows,
  options: MapOptions,
  diagonals: Diagonals = PUBLISHED_DIAGONALS,
): Promise<ScenarioBatches> {
  const maps: { path: string; terrain: Terrain; rows: Scenario[] }[] = [];
  for (const [path, rows] of byMap) maps.push({ path, terrain: (await findMap(path, options)).terrain, rows });
  const checksLengths =
    diagonals === PUBLISHED_DIAGONALS &&
    options.costs === undefined &&
    maps.every(({ terrain }) => !terrain.costs?.some((cost) => cost !== 0 && cost !== 1));

  const unchecked: UncheckedRow[] = [];
  const batches = maps.flatMap(({ path, terrain, rows }) => {
    const queries = rows.flatMap((row): Query[] => {
      const { line, from, to, length } = row;
      checkOnMap(file, terrain, { ...row, map: path });
      const reason = reasonNotToCheck(terrain, row);
      if (reason) unchecked.push({ line, reason });
      return reason ? [] : [checksLengths ? { from, to, published: { length, line } } : { from, to }];
    });
    return inBatches(terrain, queries);
  });
  unchecked.sort((a, b) => a.line - b.line);
  if (batches.length === 0) {
    const [{ line, reason }] = unchecked;
    throw Problem.at(file, line, 1, `this row cannot be checked, since ${reason}; nor can any other`);
  }
  return {
    count: batches.length,
    at: (i) => batches[i],
    diagonals,
    hasMountains: false,
    hasOwnCosts: maps.some(({ terrain }) => terrain.costs !== undefined),
    tiles: Math.max(...maps.map(({ terrain }) => terrain.kinds.length)),
    unchecked,
    checksLengths,
  };
}

/** Most files are sorted by length; dealing the rows out like cards makes every batch about as much work. */
function inBatches(terrain: Terrain, queries: readonly Query[]): Batch[] {
  const map = share(terrain);
  const hands = Math.ceil(queries.length / SCENARIOS_PER_BATCH);
  const dealt = Array.from({ length: hands }, () => ({ map, queries: [] as Query[] }));
  for (const [i, query] of queries.entries()) dealt[i % hands].queries.push(query);
  return dealt;
}

function checkOnMap(file: string, terrain: Terrain, { line, map, from, to }: Scenario): void {
  const stray = [from, to].find((point) => !terrain.contains(point));
  if (!stray) return;
  const size = `${terrain.width}×${terrain.height}`;
  throw Problem.at(file, line, 1, `the point ${stray.x},${stray.y} is off the ${size} map ${basename(map)}`);
}

function reasonNotToCheck(terrain: Terrain, { from, to, length }: Scenario): string | undefined {
  if (!terrain.isOpen(from)) return "it starts on a wall";
  if (!terrain.isOpen(to)) return "it ends on a wall";
  return length === 0 && !same(from, to) ? "its length is 0 between different tiles" : undefined;
}
