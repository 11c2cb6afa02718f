import { bareFloor } from "../dungeon/floors.js";
import { EXACT, type Mind, sameMind } from "../game/mind.js";
import { Searcher } from "../game/searcher.js";
import { extraCost, Terrain } from "../game/terrain.js";
import { stillWorking } from "../game/work.js";
import { largestRegion } from "../maps/largest-region.js";
import { type Batch, drawQueries, type Query } from "./queries.js";

/** Sums over searches at one setting. */
export interface Totals {
  queries: number;
  expanded: number;
  extraCost: number;
  maxExtraCost: number;
  bestRoutes: number;
  micros: number;
}

export interface Mismatch {
  line: number;
  published: number;
  /** `null` where there is no path. */
  found: number | null;
}

/** Published lengths are rounded, some to two decimals. */
const TOLERANCE = 0.01;

/** A map with its finders, one for each belief about mountains. */
class MapRunner {
  private readonly searcher: Searcher;

  constructor(
    readonly terrain: Terrain,
    diagonal: boolean,
  ) {
    this.searcher = new Searcher(terrain, diagonal ? "no-corners" : "never");
  }

  /** The true cost of each route that a mind finds, and what finding them took. */
  run(
    queries: readonly Query[],
    { weight, mountainCost }: Mind,
  ): { costs: number[]; expanded: number; micros: number } {
    const finder = this.searcher.finderFor({ weight, mountainCost });
    const began = performance.now();
    const results = queries.map(({ from, to }) => finder.find(from, to, { weight }));
    const micros = 1000 * (performance.now() - began);
    for (const { expanded } of results) stillWorking(expanded);
    const costs = results.map(({ found, cost, path }) =>
      found && mountainCost !== EXACT.mountainCost ? this.terrain.costOf(path) : cost,
    );
    return { costs, expanded: results.reduce((sum, { found, expanded }) => sum + (found ? expanded : 0), 0), micros };
  }
}

let lastMap: { id: number; runner: MapRunner } | undefined;

/** Runs one batch of searches at every setting. */
export function sweepBatch({ batch, minds }: { batch: Batch; minds: readonly Mind[] }): {
  tallies: Totals[];
  mismatches: Mismatch[];
} {
  const { runner, queries } = unpack(batch);
  const best = runner.run(queries, EXACT);
  const tallies = minds.map((mind): Totals => {
    // On a fresh floor the first searches also warm the finder up, so their time would mislead.
    const { costs, expanded, micros } = "map" in batch && sameMind(mind, EXACT) ? best : runner.run(queries, mind);
    const extras = costs.map((cost, i) => extraCost(cost, best.costs[i]));
    return {
      queries: queries.length,
      expanded,
      extraCost: extras.reduce((sum, extra) => sum + extra, 0),
      maxExtraCost: extras.reduce((most, extra) => Math.max(most, extra), 0),
      bestRoutes: extras.filter((extra) => extra === 0).length,
      micros,
    };
  });
  const mismatches = queries.flatMap(({ published }, i): Mismatch[] => {
    const cost = best.costs[i];
    if (!published || Math.abs(cost - published.length) <= TOLERANCE) return [];
    return [{ line: published.line, published: published.length, found: cost < Infinity ? cost : null }];
  });
  return { tallies, mismatches };
}

function unpack(batch: Batch): { runner: MapRunner; queries: Query[] } {
  if ("floor" in batch) {
    const { seed, depth, kind } = batch.floor;
    const { terrain } = bareFloor(seed, depth, kind);
    return { runner: new MapRunner(terrain, false), queries: drawQueries(largestRegion(terrain), seed, batch.count) };
  }
  const { id, width, height, kinds, diagonal } = batch.map;
  if (lastMap?.id !== id) lastMap = { id, runner: new MapRunner(new Terrain(width, height, kinds), diagonal) };
  return { runner: lastMap.runner, queries: batch.queries };
}
