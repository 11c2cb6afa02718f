import type { Terrain } from "#dist/game/terrain.js";
import { largestRegion } from "#dist/maps/largest-region.js";
import { drawQueries } from "#dist/measure/queries.js";
import { type NamedMap, withMountains } from "./maps.js";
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
  const land = largestRegion(terrain);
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
  const rows = peers.map(([name, peer]) => {
    // The other two take up to a second a search.
    const queries = (terrain: Terrain): number =>
      (terrain.openTiles < 10_000 ? 200 : 10) * (name === "l1-path-finder" ? 10 : 1);
    const races = maps.map(({ terrain }) => race(terrain, [dogstar(false), dogstar(true), peer], queries(terrain)));
    const ratios = (ours: number): number[] => races.map((laps) => laps[2].searching / laps[ours].searching);
    const losses = maps.filter((_, map) => ratios(1)[map] < 1).map((map) => map.name);
    const wrong = races.reduce((sum, laps) => sum + laps[2].wrong, 0);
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
