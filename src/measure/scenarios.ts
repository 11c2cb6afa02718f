import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { same } from "../game/compass.js";
import type { Terrain } from "../game/terrain.js";
import { readText } from "../input/files.js";
import { Problem } from "../input/problem.js";
import { loadLevel } from "../maps/level-loader.js";
import { MAX_LEVEL_MEGABYTES } from "../maps/limits.js";
import { parseScenarios } from "../maps/moving-ai.js";
import { type Batches, type Query, type SharedMap, share } from "./queries.js";

const SCENARIOS_PER_BATCH = 20;

/** A row whose published length says nothing about any search. */
export interface UncheckedRow {
  line: number;
  reason: string;
}

/** Every row of a scenario file. Its maps lie beside it. */
export function inScenarioFile(file: string): Batches & { unchecked: UncheckedRow[] } {
  const unchecked: UncheckedRow[] = [];
  const maps = new Map<string, { terrain: Terrain; map: SharedMap; queries: Query[] }>();
  for (const { line, map: name, from, to, length } of parseScenarios(
    readText(file, "a scenario file", MAX_LEVEL_MEGABYTES),
    file,
  )) {
    let found = maps.get(name);
    if (!found) {
      const path = join(dirname(file), name);
      if (!existsSync(path)) throw Problem.at(file, line, 1, `cannot find the map ${name} beside this file`);
      const { terrain } = loadLevel(path);
      found = { terrain, map: share(terrain, true), queries: [] };
      maps.set(name, found);
    }
    const { terrain } = found;
    const stray = [from, to].find((point) => !terrain.contains(point));
    if (stray)
      throw Problem.at(
        file,
        line,
        1,
        `the point ${stray.x},${stray.y} is off the ${terrain.width}×${terrain.height} map ${name}`,
      );
    const reason = reasonNotToCheck(terrain, { from, to }, length);
    if (reason) unchecked.push({ line, reason });
    else found.queries.push({ from, to, published: { length, line } });
  }
  const batches = [...maps.values()].flatMap(({ map, queries }) => {
    // Most files are sorted by length; dealing the rows out like cards makes every batch about as much work.
    const hands = Math.ceil(queries.length / SCENARIOS_PER_BATCH);
    const dealt = Array.from({ length: hands }, () => ({ map, queries: [] as Query[] }));
    for (const [i, query] of queries.entries()) dealt[i % hands].queries.push(query);
    return dealt;
  });
  if (batches.length === 0) {
    throw Problem.at(
      file,
      unchecked[0].line,
      1,
      `this row cannot be checked, since ${unchecked[0].reason}; nor can any other`,
    );
  }
  const tiles = Math.max(...Array.from(maps.values(), ({ terrain }) => terrain.kinds.length));
  return { count: batches.length, hasMountains: false, tiles, unchecked, at: (i) => batches[i] };
}

function reasonNotToCheck(terrain: Terrain, { from, to }: Query, length: number): string | undefined {
  if (!terrain.isOpen(from)) return "it starts on a wall";
  if (!terrain.isOpen(to)) return "it ends on a wall";
  return length === 0 && !same(from, to) ? "its length is 0 between different tiles" : undefined;
}
