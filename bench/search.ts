import { withRanges } from "#dist/dungeon/landscapes.js";
import { mainland } from "#dist/dungeon/mainland.js";
import { Chance } from "#dist/game/chance.js";
import { PLAIN, Terrain } from "#dist/game/terrain.js";
import { drawQueries, type Query } from "#dist/measure/queries.js";
import { Grid, Pathfinder, type PathfinderOptions } from "#dist/search/index.js";
import type { NamedMap } from "./maps.js";
import { dogstar, type Finder, type Library, PLAINS_PEERS, TERRAIN_PEERS } from "./peers.js";
import { figure, geometricMean, median, once, report } from "./timing.js";

const ROUNDS = 5;

/** Milliseconds, as medians over the rounds. */
interface Lap {
  making: number;
  searching: number;
  /** Searches whose cost was not the best. */
  wrong: number;
}

/** Each round has fresh queries and fresh finders, and every cost is checked against the first library's. */
function race(terrain: Terrain, libraries: readonly Library[], queriesPerRound: number): Lap[] {
  const land = mainland(terrain);
  const makers = libraries.map((library) => library(terrain));
  const rounds = Array.from({ length: ROUNDS }, (_, round) => {
    const queries = drawQueries(land, `round ${round}`, queriesPerRound);
    let best: number[] | undefined;
    return makers.map((make): Lap => {
      let find: Finder;
      let costs: number[] = [];
      const making = once(() => (find = make()));
      const searching = once(() => (costs = queries.map(({ from, to }) => find(from, to))));
      best ??= costs;
      return { making, searching, wrong: costs.filter((cost, i) => cost !== best?.[i]).length };
    });
  });
  return libraries.map((_, i) => ({
    making: median(rounds.map((laps) => laps[i].making)),
    searching: median(rounds.map((laps) => laps[i].searching)),
    wrong: rounds.reduce((sum, laps) => sum + laps[i].wrong, 0),
  }));
}

const withMountains = ({ name, terrain }: NamedMap): Terrain => withRanges(terrain, name, 1 / 3);

export function onTerrain(maps: readonly NamedMap[]): void {
  const results = maps.map((map) => {
    const queries = map.terrain.openTiles < 10_000 ? 1000 : 100;
    const laps = race(withMountains(map), [dogstar(false), dogstar(true), ...Object.values(TERRAIN_PEERS)], queries);
    if (laps.some(({ wrong }) => wrong > 0)) throw new Error(`the path costs differ on ${map.name}`);
    const [plain, prepared, ...peers] = laps;
    const cold = Math.min(...peers.map((peer) => peer.making + peer.searching)) / (plain.making + plain.searching);
    const warm = Math.min(...peers.map((peer) => peer.searching)) / prepared.searching;
    const each = laps.map(({ searching }) => figure((1000 * searching) / queries, "µs"));
    return {
      cold,
      warm,
      row: [map.name, ...each, figure(prepared.making, "ms"), figure(cold, "×"), figure(warm, "×")],
    };
  });
  const means = (["cold", "warm"] as const).map((ratio) =>
    figure(geometricMean(results.map((result) => result[ratio])), "×"),
  );
  report(
    "A third mountains: time a search, and how many times faster than the faster peer (all costs equal)",
    ["map", "dogstar", "prepared", ...Object.keys(TERRAIN_PEERS), "prepare()", "plain", "prepared"],
    [...results.map(({ row }) => row), ["geometric mean", "", "", "", "", "", ...means]],
  );
}

export function onPlains(maps: readonly NamedMap[]): void {
  const peers = Object.entries(PLAINS_PEERS);
  const races = maps.map(({ terrain }) =>
    race(
      terrain,
      [dogstar(false), dogstar(true), ...peers.map(([, peer]) => peer)],
      terrain.openTiles < 10_000 ? 200 : 10,
    ),
  );
  const rows = peers.map(([name], i) => {
    const ratios = (ours: number): number[] => races.map((laps) => laps[2 + i].searching / laps[ours].searching);
    const losses = maps.filter((_, map) => ratios(1)[map] < 1).map((map) => map.name);
    const wrong = races.reduce((sum, laps) => sum + laps[2 + i].wrong, 0);
    return [
      name,
      figure(geometricMean(ratios(0)), "×"),
      figure(geometricMean(ratios(1)), "×"),
      `${wrong}`,
      losses.join(", ") || "none",
    ];
  });
  report(
    "No mountains: how many times faster a search is (below 1, we lose)",
    ["peer", "plain", "prepared", "its wrong costs", "maps lost, prepared"],
    rows,
  );
}

export function expansions(maps: readonly NamedMap[]): void {
  const terrains = maps.map(withMountains);
  const chance = new Chance("costs");
  const same = (cost: number): number => cost;
  const cases: [name: string, weight: number, options: PathfinderOptions, cost: (ground: number) => number][] = [
    ["weight 1", 1, {}, same],
    ["weight 1.25", 1.25, {}, same],
    ["weight 1.5", 1.5, {}, same],
    ["eight directions, √2", 1, { diagonals: "no-corners" }, same],
    ["eight directions, 10/14", 1, { diagonals: "no-corners", diagonalCost: 1.4 }, same],
    ["costs 0.7 and 2.1", 1, {}, (ground) => ground * 0.7],
    ["every tile its own cost", 1, {}, (ground) => ground * (1 + chance.between(0, 1e6) / 1e6)],
  ];
  const rows = cases.map(([name, weight, options, cost]) => {
    const nanos = terrains.map((terrain) => {
      const finder = new Pathfinder(
        Grid.fromCosts(terrain.width, terrain.height, Array.from(terrain.ground, cost)),
        options,
      );
      const land = mainland(terrain);
      return median(
        Array.from({ length: ROUNDS }, (_, round) => perExpansion(finder, drawQueries(land, `${round}`, 40), weight)),
      );
    });
    return [name, figure(geometricMean(nanos), "ns")];
  });
  report("The cost of one expansion, with no preparation", ["case", "time"], rows);
  report(
    "A search of 20 steps",
    ["map", "time"],
    [64, 2048].map((side) => [`${side}×${side}`, figure(shortSearch(side), "µs")]),
  );
}

function perExpansion(finder: Pathfinder, queries: readonly Query[], weight: number): number {
  let expanded = 0;
  const time = once(() => {
    for (const { from, to } of queries) expanded += finder.find(from, to, { weight }).expanded;
  });
  return (1e6 * time) / expanded;
}

function shortSearch(side: number): number {
  const finder = new Pathfinder(
    withRanges(
      Terrain.drawn(side, side, () => PLAIN),
      "short",
    ).toGrid(),
  );
  const chance = new Chance("short");
  const round = (): number =>
    once(() => {
      for (let i = 0; i < 1000; i++) {
        const from = { x: chance.between(0, side - 11), y: chance.between(0, side - 11) };
        finder.find(from, { x: from.x + 10, y: from.y + 10 });
      }
    });
  return median(Array.from({ length: 41 }, round));
}
