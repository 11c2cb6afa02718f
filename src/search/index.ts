export { findPath, type GraphQuery } from "./find-path.js";
export { Grid } from "./grid.js";
export type { Diagonals } from "./moves.js";
export type { FindOptions, PathfinderOptions } from "./options.js";
export { Pathfinder } from "./pathfinder.js";
export type { Point } from "./point.js";
export type { PathResult } from "./result.js";
export type { Trace, TracedTile } from "./trace.js";
