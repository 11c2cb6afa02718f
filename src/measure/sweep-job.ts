import { bareFloor } from "../dungeon/floors.js";
import type { Point } from "../game/compass.js";
import { EXACT, type Mind } from "../game/mind.js";
import { Searcher } from "../game/searcher.js";
import { extraCost, Terrain } from "../game/terrain.js";
import { stillWorking } from "../game/work.js";
import { largestRegion } from "../maps/largest-region.js";
import type { Diagonals, PathResult } from "../search/index.js";
import { type Batch, drawQueries, type Query } from "./queries.js";

/** Sums over searches at one setting. */
export interface Totals {
  queries: number;
  expanded: number;
  extraCost: number;
  maxExtraCost: number;
  bestRoutes: number;
  /** The time of the searches that were timed, and how many tiles they expanded, plus one for each search. */
  micros: number;
  timedSteps: number;
}

export interface Mismatch {
  line: number;
  published: number;
  /** `null` where there is no path. */
  found: number | null;
}

/** Published lengths are rounded, some to two decimals. */
const TOLERANCE = 0.01;

/** Searches are timed this many at once: few enough that most runs of them are not interrupted. */
const SLICE = 5;
/** A setting is run again up to this many times, as long as that adds no more than this many expansions. */
const MOST_REPEATS = 3;
const MOST_REPEATED_TILES = 200_000;
/** A thread searches for this long before it times anything, so that the code is compiled. */
const WARM_UP_MICROS = 150_000;

let microsSearched = 0;

/** One run through a batch at one setting. */
interface Pass {
  /** The true cost of each route. */
  costs: number[];
  expanded: number;
  /** For each slice. */
  micros: number[];
}

/** A map with its finders, one for each belief about mountains. */
class MapRunner {
  private readonly searcher: Searcher;

  constructor(
    private readonly terrain: Terrain,
    diagonals: Diagonals,
  ) {
    this.searcher = new Searcher(terrain, diagonals);
  }

  measure(queries: readonly Query[], mind: Mind): Pass {
    const costs: number[] = [];
    let expanded = 0;
    const micros = this.time(queries, mind, (result) => {
      const isBelieved = result.found && mind.mountainCost !== EXACT.mountainCost;
      costs.push(isBelieved ? this.terrain.costOf(result.path) : result.cost);
      if (result.found) expanded += result.expanded;
    });
    return { costs, expanded, micros };
  }

  /** The time of each slice. `collect` is called while the clock is stopped. */
  time(queries: readonly Query[], mind: Mind, collect?: (result: PathResult<Point>) => void): number[] {
    const finder = this.searcher.finderFor(mind);
    const options = { weight: mind.weight };
    const times: number[] = [];
    for (let first = 0; first < queries.length; first += SLICE) {
      const slice = queries.slice(first, first + SLICE);
      const began = performance.now();
      const results = slice.map(({ from, to }) => finder.find(from, to, options));
      const micros = 1000 * (performance.now() - began);
      times.push(micros);
      microsSearched += micros;
      for (const result of results) {
        stillWorking(result.expanded);
        collect?.(result);
      }
    }
    return times;
  }
}

let lastMap: { id: number; runner: MapRunner } | undefined;

export interface SweepJob {
  batch: Batch;
  diagonals: Diagonals;
  /** The first is the exact one, which the others are compared with. */
  minds: readonly Mind[];
  timed: boolean;
}

/** Runs one batch of searches at every setting. */
export function sweepBatch({ batch, diagonals, minds, timed }: SweepJob): {
  tallies: Totals[];
  mismatches: Mismatch[];
} {
  const { runner, queries } = unpack(batch, diagonals);
  for (let i = 0; timed && microsSearched < WARM_UP_MICROS; i++) runner.time(queries, minds[i % minds.length]);
  const passes = minds.map((mind) => runner.measure(queries, mind));
  // The settings take turns, so that a slow moment affects them alike. Noise only adds time, so the shortest counts.
  for (let repeat = 1; timed && repeat <= MOST_REPEATS; repeat++) {
    for (const [i, pass] of passes.entries()) {
      if (repeat * pass.expanded > MOST_REPEATED_TILES) continue;
      pass.micros = runner.time(queries, minds[i]).map((micros, slice) => Math.min(micros, pass.micros[slice]));
    }
  }
  const [best] = passes;
  const tallies = passes.map(({ costs, expanded, micros }): Totals => {
    const extras = costs.map((cost, i) => extraCost(cost, best.costs[i]));
    return {
      queries: queries.length,
      expanded,
      extraCost: extras.reduce((sum, extra) => sum + extra, 0),
      maxExtraCost: extras.reduce((most, extra) => Math.max(most, extra), 0),
      bestRoutes: extras.filter((extra) => extra === 0).length,
      micros: timed ? micros.reduce((sum, slice) => sum + slice, 0) : 0,
      timedSteps: timed ? expanded + queries.length : 0,
    };
  });
  const mismatches = queries.flatMap(({ published }, i): Mismatch[] => {
    const cost = best.costs[i];
    if (!published || Math.abs(cost - published.length) <= TOLERANCE) return [];
    return [{ line: published.line, published: published.length, found: cost < Infinity ? cost : null }];
  });
  return { tallies, mismatches };
}

function unpack(batch: Batch, diagonals: Diagonals): { runner: MapRunner; queries: Query[] } {
  if ("floor" in batch) {
    const { seed, depth, kind } = batch.floor;
    const { terrain } = bareFloor(seed, depth, kind);
    const queries = drawQueries(largestRegion(terrain, diagonals), seed, batch.count);
    return { runner: new MapRunner(terrain, diagonals), queries };
  }
  const { id, width, height, kinds, costs } = batch.map;
  if (lastMap?.id !== id) lastMap = { id, runner: new MapRunner(new Terrain(width, height, kinds, costs), diagonals) };
  return { runner: lastMap.runner, queries: batch.queries };
}
