import { bareFloor } from "../dungeon/floors.js";
import { mainland } from "../dungeon/mainland.js";
import type { Mind } from "../game/breeds.js";
import { EXACT } from "../game/planner.js";
import { extraCost, MOUNTAIN, Terrain } from "../game/terrain.js";
import { sameMind } from "../game/tuning.js";
import { stillWorking } from "../game/work.js";
import type { Pathfinder } from "../search/index.js";
import { type Batch, drawQueries, type Query } from "./queries.js";

/** Sums over searches at one setting. */
export interface Tally {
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

/** Finders are kept until their maps have this many tiles between them. */
const MOST_TILES_KEPT = 2 ** 23;

/** A map with its finders, one for each belief about mountains. */
class Course {
  private readonly finders = new Map<number, Pathfinder>();

  constructor(
    readonly terrain: Terrain,
    private readonly diagonal: boolean,
  ) {}

  /** The true cost of each route that a mind finds, and what finding them took. */
  run(
    queries: readonly Query[],
    { weight, mountainCost }: Mind,
  ): { costs: number[]; expanded: number; micros: number } {
    const diagonals = this.diagonal ? "no-corners" : "never";
    const tilesKept = this.finders.size * this.terrain.ground.length;
    if (!this.finders.has(mountainCost) && tilesKept > MOST_TILES_KEPT) this.finders.clear();
    const finder = this.finders.get(mountainCost) ?? this.terrain.newFinder(mountainCost, diagonals);
    this.finders.set(mountainCost, finder);
    const began = performance.now();
    const results = queries.map(({ from, to }) => finder.find(from, to, { weight }));
    const micros = 1000 * (performance.now() - began);
    for (const { expanded } of results) stillWorking(expanded);
    const costs = results.map(({ found, cost, path }) =>
      found && mountainCost !== MOUNTAIN ? this.terrain.costOf(path) : cost,
    );
    return { costs, expanded: results.reduce((sum, { found, expanded }) => sum + (found ? expanded : 0), 0), micros };
  }
}

let lastMap: { id: number; course: Course } | undefined;

/** Runs one batch of searches at every setting. */
export function sweepBatch({ batch, minds }: { batch: Batch; minds: readonly Mind[] }): {
  tallies: Tally[];
  mismatches: Mismatch[];
} {
  const { course, queries } = unpack(batch);
  const best = course.run(queries, EXACT);
  const tallies = minds.map((mind): Tally => {
    // On a fresh floor the first searches also warm the finder up, so their time would mislead.
    const { costs, expanded, micros } = "map" in batch && sameMind(mind, EXACT) ? best : course.run(queries, mind);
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

function unpack(batch: Batch): { course: Course; queries: Query[] } {
  if ("floor" in batch) {
    const { seed, depth, kind } = batch.floor;
    const { terrain } = bareFloor(seed, depth, kind);
    return { course: new Course(terrain, false), queries: drawQueries(mainland(terrain), seed, batch.count) };
  }
  const { id, width, height, ground, diagonal } = batch.map;
  if (lastMap?.id !== id) lastMap = { id, course: new Course(new Terrain(width, height, ground), diagonal) };
  return { course: lastMap.course, queries: batch.queries };
}
