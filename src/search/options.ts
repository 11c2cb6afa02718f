import { check, checkCount, checkLimit, checkOptionNames, checkWeight } from "./checks.js";
import { type Diagonals, OPEN_SIDES } from "./moves.js";

/** How a unit moves. */
export interface PathfinderOptions {
  /**
   * `"never"` (the default); `"no-corners"`, where both tiles beside the step are open; `"one-corner"`, where at
   * least one is; or `"always"`.
   */
  diagonals?: Diagonals;
  /** What a diagonal step costs, as a multiple of the tile's cost: 1 to 2. Default √2; 1.4 gives 10 and 14. */
  diagonalCost?: number;
  /** The unit covers size×size tiles and is placed by its top left. A step costs its dearest tile. Default 1. */
  size?: number;
}

/** What one search settles for. */
export interface FindOptions {
  /** Up to 1 the path is the best; above, it costs at most this many times the best. Default 1. */
  weight?: number;
  /** If the goal is not reached, lead to the tile nearest to it by straight line, and then by lower cost. */
  closest?: boolean;
  /** Any tile next to the goal will do, and the goal may be a wall. */
  adjacent?: boolean;
  /** Give up after expanding this many tiles. */
  maxExpanded?: number;
}

export function movementFrom(options: PathfinderOptions): Required<PathfinderOptions> {
  checkOptionNames("Pathfinder", options, ["diagonals", "diagonalCost", "size"]);
  const { diagonals = "never", diagonalCost = Math.SQRT2, size = 1 } = options;
  check(Object.hasOwn(OPEN_SIDES, diagonals), "diagonals", `one of ${Object.keys(OPEN_SIDES).join(", ")}`, diagonals);
  check(
    Number.isFinite(diagonalCost) && diagonalCost >= 1 && diagonalCost <= 2,
    "diagonalCost",
    "from 1 to 2",
    diagonalCost,
  );
  checkCount("size", size);
  return { diagonals, diagonalCost, size };
}

export type Terms = Required<FindOptions>;

export function termsFrom(options: FindOptions): Terms {
  checkOptionNames("a search", options, ["weight", "closest", "adjacent", "maxExpanded"]);
  const { weight = 1, closest = false, adjacent = false, maxExpanded = Infinity } = options;
  checkWeight(weight);
  checkLimit("maxExpanded", maxExpanded);
  return { weight, closest, adjacent, maxExpanded };
}
