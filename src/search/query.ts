import { check, checkLimit, checkOptionNames, checkWeight } from "./checks.js";
import { type Moves, STRAIGHT_WAYS } from "./moves.js";
import type { AvoidOptions, FindOptions } from "./options.js";
import type { Point } from "./point.js";
import { placesCovering } from "./unit-costs.js";

/** A request for a path, checked and in tiles. */
export interface Query extends Required<Omit<FindOptions, "avoid">> {
  start: number;
  goals: readonly number[];
  /** The places at which the path may end, whether or not the unit fits there. */
  ends: readonly number[];
  /** The places that count as walls. */
  avoided: readonly number[];
}

const OPTION_NAMES = ["weight", "closest", "adjacent", "maxExpanded", "avoid", "straight"];
const NO_PLACES: readonly number[] = [];

export function readQuery(moves: Moves, from: Point, to: Point | readonly Point[], options: FindOptions): Query {
  const start = moves.map.tileAt(from);
  const goals = moves.map.tilesAt(to);
  checkOptionNames("a search", options, OPTION_NAMES);
  const { weight = 1, closest = false, adjacent = false, maxExpanded = Infinity, straight = false } = options;
  checkWeight(weight);
  checkLimit("maxExpanded", maxExpanded);
  return {
    start,
    goals,
    ends: adjacent ? goals.flatMap((goal) => placesTouching(moves, goal)) : goals,
    avoided: avoidedPlaces(moves, options),
    weight: straight ? Math.min(1, weight) : weight,
    closest,
    adjacent,
    maxExpanded,
    straight,
  };
}

export function avoidedPlaces({ map, size }: Moves, { avoid }: AvoidOptions): readonly number[] {
  if (avoid === undefined) return NO_PLACES;
  check(Array.isArray(avoid), "avoid", "an array of points", avoid);
  const tiles = map.tilesAt(avoid);
  return size === 1 ? tiles : tiles.flatMap((tile) => placesCovering(map, tile, size));
}

/** The places where the unit covers a tile or is next to it. */
function placesTouching(moves: Moves, tile: number): number[] {
  const { map, size, ways } = moves;
  const places: number[] = [];
  // A squared gap of 1 takes in a tile's four neighbours, and 2 all eight.
  const farthest = ways / STRAIGHT_WAYS;
  for (let up = Math.min(size, map.yOf(tile)); up >= -1; up--) {
    for (let left = Math.min(size, map.xOf(tile)); left >= -1; left--) {
      const place = tile - up * map.stride - left;
      if (moves.squaredGap(place, tile) <= farthest) places.push(place);
    }
  }
  return places;
}
