import type { Point } from "./point.js";

/**
 * When a unit may step diagonally: `"no-corners"`, where both tiles beside the step are open; `"one-corner"`, where at
 * least one is.
 */
export type Diagonals = "never" | "no-corners" | "one-corner" | "always";

/** How a unit moves. */
export interface PathfinderOptions {
  /** Default `"never"`. */
  diagonals?: Diagonals;
  /** What a diagonal step costs, as a multiple of the tile's cost: 1 to 2. Default √2; 1.4 gives 10 and 14. */
  diagonalCost?: number;
  /** The unit covers size×size tiles and is placed by its top left. A step costs its most costly tile. Default 1. */
  size?: number;
  /** This unit's cost for each cost in the grid: 0 or `Infinity` where it cannot enter. Walls stay walls. */
  costOf?: (cost: number) => number;
}

export interface AvoidOptions {
  /** Tiles that are walls for this call alone. */
  avoid?: readonly Point[];
}

/** What one search settles for. */
export interface FindOptions extends AvoidOptions {
  /** Up to 1 the path is the best; above, it costs at most this many times the best. Default 1. */
  weight?: number;
  /** If no goal is reached, lead to where the unit is nearest to one by straight line, and then by lower cost. */
  closest?: boolean;
  /** It is enough for any tile of the unit to be next to a goal, and the goal may be a wall. */
  adjacent?: boolean;
  /** Give up after expanding this many tiles. */
  maxExpanded?: number;
  /** Of the cheapest paths, give one with the fewest turns. A weight above 1 then counts as 1. */
  straight?: boolean;
}

export interface FieldOptions extends AvoidOptions {
  /** The field covers only the tiles that cost this much or less. */
  maxCost?: number;
}
