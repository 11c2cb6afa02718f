import type { Point } from "../game/compass.js";
import { type Kind, MOUNTAIN } from "../game/content/terrain.js";
import { Random } from "../game/random.js";
import type { Terrain } from "../game/terrain.js";
import { Problem } from "../input/problem.js";
import { largestRegion, type Region } from "../maps/largest-region.js";
import type { Diagonals } from "../search/index.js";
import { type Seeds, seedRange } from "./seeds.js";

export interface Query {
  from: Point;
  to: Point;
  /** The best length, where somebody has published it. */
  published?: { length: number; line: number };
}

/** A terrain in a form that other threads can read without a copy. */
export interface SharedMap {
  /** Tells a thread whether it has seen this map before. */
  id: number;
  width: number;
  height: number;
  kinds: Uint8Array;
  costs: Float64Array | undefined;
}

/** One thread's worth of searches: on a floor that it generates, or on a map that it is given. */
export type Batch =
  { floor: { seed: string; depth: number; kind?: Kind }; count: number } | { map: SharedMap; queries: Query[] };

export interface Batches {
  count: number;
  at: (index: number) => Batch;
  diagonals: Diagonals;
  hasMountains: boolean;
  /** Whether a map has costs of its own in place of plains and mountains. */
  hasOwnCosts: boolean;
  /** The tiles of the largest map. */
  tiles?: number;
}

export const USUAL_SEEDS = 40;
const USUAL_QUERIES = 100;
/** By default, the searches on a map times its open tiles come to no more than this. */
const MOST_QUERY_TILES = 100_000_000;

let mapsShared = 0;

/** Different tiles of one region, so that there is always a path between them. */
export function drawQueries(land: Region, seed: string, count: number): Query[] {
  const random = new Random(seed, "queries");
  return Array.from({ length: count }, () => {
    const from = random.between(0, land.size - 1);
    return { from: land.at(from), to: land.at((from + random.between(1, land.size - 1)) % land.size) };
  });
}

export function onFloors(
  seeds: Seeds,
  depth: number,
  kind?: Kind,
  each?: number,
  diagonals: Diagonals = "never",
): Batches {
  const count = each ?? queriesForEach(seeds, USUAL_QUERIES);
  return {
    count: seeds.count,
    diagonals,
    hasMountains: true,
    hasOwnCosts: false,
    at: (i) => ({ floor: { seed: seeds.at(i), depth, kind }, count }),
  };
}

/** By default a larger map gets fewer searches, so that any takes about as long. */
export function onMap(
  terrain: Terrain,
  name: string,
  given: Seeds | undefined,
  each?: number,
  diagonals: Diagonals = "never",
): Batches {
  const land = largestRegion(terrain, diagonals);
  if (land.size < 2) throw new Problem(`${name}: no two open tiles are connected, so there is nothing to search for`);
  const map = share(terrain);
  const usualSeeds = Math.min(USUAL_SEEDS, Math.floor(MOST_QUERY_TILES / land.size));
  const seeds = given ?? seedRange(1, usualSeeds);
  const usual = Math.min(USUAL_QUERIES, Math.ceil(250_000 / land.size));
  const count = each ?? queriesForEach(seeds, usual, usualSeeds);
  const parts = Math.ceil(count / usual);
  return {
    count: seeds.count * parts,
    tiles: terrain.kinds.length,
    diagonals,
    hasMountains: terrain.kinds.includes(MOUNTAIN),
    hasOwnCosts: terrain.costs !== undefined,
    at(i) {
      const part = i % parts;
      return {
        map,
        queries: drawQueries(land, `${seeds.at(Math.floor(i / parts))}/${part}`, Math.min(usual, count - part * usual)),
      };
    },
  };
}

/** A lone seed gets as many searches as the usual seeds would between them. */
function queriesForEach(seeds: Seeds, usual: number, usualSeeds = USUAL_SEEDS): number {
  return usual * (seeds.count === 1 ? usualSeeds : 1);
}

export function share({ width, height, kinds, costs }: Terrain): SharedMap {
  const map = {
    id: ++mapsShared,
    width,
    height,
    kinds: new Uint8Array(new SharedArrayBuffer(kinds.byteLength)),
    costs: costs && new Float64Array(new SharedArrayBuffer(costs.byteLength)),
  };
  map.kinds.set(kinds);
  if (costs) map.costs?.set(costs);
  return map;
}
