import { pathToFileURL } from "node:url";
import { Random } from "#dist/game/random.js";
import { largestRegion } from "#dist/maps/largest-region.js";
import { drawQueries } from "#dist/measure/queries.js";
import * as current from "#dist/search/index.js";
import { costsOf, type NamedMap, withMountains } from "./maps.js";
import { figure, geometricMean, median, once, report } from "./timing.js";

const ROUNDS = 7;

/** The plain search in several settings. `baseline` is the folder of another built checkout to race against. */
export async function expansions(maps: readonly NamedMap[], baseline: string | undefined): Promise<void> {
  const libraries: (typeof current)[] = [current];
  if (baseline) libraries.push(await import(pathToFileURL(`${baseline}/dist/search/index.js`).href));
  const random = new Random("costs");
  const noise = (): number => random.between(0, 1e6) / 1e6;
  const same = (cost: number): number => cost;
  const cases: [name: string, weight: number, options: current.PathfinderOptions, cost: (kinds: number) => number][] = [
    ["weight 1", 1, {}, same],
    ["weight 1.5", 1.5, {}, same],
    ["eight directions", 1, { diagonals: "no-corners" }, same],
    ["every tile its own cost", 1, {}, (kinds) => kinds * (1 + noise())],
    ["costs from 1 to 1.01", 1, {}, (kinds) => kinds && 1 + noise() / 100],
  ];

  // The cases take turns, so that a slow spell of the machine falls on all of them alike.
  const results = maps.map(withMountains).map((terrain) => {
    const land = largestRegion(terrain);
    const finders = cases.map(([, , options, cost]) => {
      const costs = Array.from(costsOf(terrain), cost);
      return libraries.map(
        ({ Grid, Pathfinder }) => new Pathfinder(Grid.fromCosts(terrain.width, terrain.height, costs), options),
      );
    });
    const rounds = Array.from({ length: ROUNDS }, (_, round) => {
      const queries = drawQueries(land, `${round}`, terrain.openTiles < 10_000 ? 400 : 20);
      return cases.map(([, weight], i) =>
        finders[i].map((finder) => {
          let expanded = 0;
          const time = once(() => {
            for (const { from, to } of queries) expanded += finder.find(from, to, { weight }).expanded;
          });
          return { time, nanos: (1e6 * time) / expanded };
        }),
      );
    });
    return cases.map((_, i) => ({
      nanos: median(rounds.map((laps) => laps[i][0].nanos)),
      relative: median(rounds.map((laps) => laps[i][0].nanos / laps[0][0].nanos)),
      gain: median(rounds.map((laps) => (laps[i][1]?.time ?? NaN) / laps[i][0].time)),
    }));
  });
  const rows = cases.map(([name], i) => {
    const mean = (key: "nanos" | "relative" | "gain"): number => geometricMean(results.map((result) => result[i][key]));
    return [
      name,
      figure(mean("nanos"), "ns"),
      figure(mean("relative"), "×"),
      baseline ? figure(mean("gain"), "×") : "",
    ];
  });
  report("With no preparation", ["case", "an expansion", "against weight 1", "a search, against the baseline"], rows);
}
