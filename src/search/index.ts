export type { Field } from "./field.js";
export { findPath, type GraphQuery } from "./find-path.js";
export { Grid } from "./grid.js";
export type { AvoidOptions, Diagonals, FieldOptions, FindOptions, PathfinderOptions } from "./options.js";
export { Pathfinder } from "./pathfinder.js";
export type { Point } from "./point.js";
export type { PathResult, Status } from "./result.js";
export type { Search } from "./sliced-search.js";
export type { Trace, TracedTile } from "./trace.js";
