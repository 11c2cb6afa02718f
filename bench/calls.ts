import { largestRegion } from "#dist/maps/largest-region.js";
import { drawQueries, type Query } from "#dist/measure/queries.js";
import { Grid, Pathfinder } from "#dist/search/index.js";
import { costsOf, type NamedMap, withMountains } from "./maps.js";
import { figure, geometricMean, median, once, report } from "./timing.js";

const UNITS = 500;

/** Each is given a query, and the starts of 500 others. What it gives back is timed. */
const CALLS: Record<string, (finder: Pathfinder, query: Query, crowd: Query["from"][]) => () => unknown> = {
  find:
    (finder, { from, to }) =>
    () =>
      finder.find(from, to),
  "find, to 3 goals":
    (finder, { from }, crowd) =>
    () =>
      finder.find(from, crowd.slice(0, 3)),
  "find, to 200 goals":
    (finder, { from }, crowd) =>
    () =>
      finder.find(from, crowd.slice(0, 200)),
  "find, avoiding 100 tiles":
    (finder, { from, to }, crowd) =>
    () =>
      finder.find(from, to, { avoid: crowd.slice(0, 100) }),
  "find, adjacent":
    (finder, { from, to }) =>
    () =>
      finder.find(from, to, { adjacent: true }),
  "find, straight":
    (finder, { from, to }) =>
    () =>
      finder.find(from, to, { straight: true }),
  "begin, in slices of 500":
    (finder, { from, to }) =>
    () => {
      for (const search = finder.begin(from, to); !search.step(500); );
    },
  "fieldFrom, within 6":
    (finder, { from }) =>
    () =>
      finder.fieldFrom(from, { maxCost: 6 }).tiles(),
  "fieldTo, whole map":
    (finder, { to }) =>
    () =>
      finder.fieldTo(to),
  smooth(finder, { from, to }) {
    const { path } = finder.find(from, to);
    return () => finder.smooth(path);
  },
  "a finder with costOf":
    ({ grid }) =>
    () =>
      new Pathfinder(grid, { costOf: (cost) => 4 - cost }),
};

/** Each call of the library, on the smallest map and the largest, and a field against a search for each unit. */
export function calls(maps: readonly NamedMap[]): void {
  const bySize = maps.toSorted((a, b) => a.terrain.openTiles - b.terrain.openTiles);
  const chosen = [bySize[0], bySize[bySize.length >> 1], bySize[bySize.length - 1]];
  const columns = chosen.flatMap((map) => [false, true].map((prepared) => timeCalls(map, prepared)));
  report(
    "Each call, plain and then prepared",
    ["call", ...chosen.flatMap(({ name }) => [name, "prepared"])],
    [...Object.keys(CALLS), "prepare() after one edit"].map((name, i) => [
      name,
      ...columns.map((times) => times[i] ?? ""),
    ]),
  );

  const ratios = maps.map((map) => {
    const { finder, queries } = setUp(map, UNITS);
    const { to } = queries[0];
    const byField = (): unknown => {
      const flow = finder.fieldTo(to);
      return queries.map(({ from }) => flow.path(from));
    };
    return once(() => queries.map(({ from }) => finder.find(from, to))) / median([1, 2, 3].map(() => once(byField)));
  });
  report(
    `${UNITS} units to one goal: a field and its paths, against a search for each`,
    ["geometric mean", "least", "most"],
    [[geometricMean(ratios), Math.min(...ratios), Math.max(...ratios)].map((ratio) => figure(ratio, "×"))],
  );
}

function setUp(map: NamedMap, count: number): { finder: Pathfinder; queries: Query[] } {
  const terrain = withMountains(map);
  const finder = new Pathfinder(Grid.fromCosts(terrain.width, terrain.height, costsOf(terrain)));
  return { finder, queries: drawQueries(largestRegion(terrain), "calls", count) };
}

function timeCalls(map: NamedMap, prepared: boolean): string[] {
  const { finder, queries } = setUp(map, UNITS);
  const crowd = queries.map(({ from }) => from);
  const sample = queries.slice(map.terrain.openTiles < 10_000 ? 200 : -61);
  const time = (call: (query: Query) => () => unknown): string =>
    figure(1000 * median(sample.map((query) => once(call(query)))), "µs");
  if (prepared) finder.prepare();
  const times = Object.values(CALLS).map((call) => time((query) => call(finder, query, crowd)));
  const afterEdit = ({ from: { x, y } }: Query): (() => void) => {
    finder.grid.setCost(x, y, 0);
    return () => finder.prepare();
  };
  return prepared ? [...times, time(afterEdit)] : times;
}
