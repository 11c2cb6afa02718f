/** `"gave up"` means that the search stopped at `maxExpanded`, so there may still be a path. */
export type Status = "found" | "unreachable" | "gave up";

/** What a search found. */
export interface PathResult<Node> {
  /** Whether `path` reaches the goal. */
  found: boolean;
  status: Status;
  /** The cost of walking `path`, or `Infinity` where it is empty. */
  cost: number;
  /** Every node from the start to the end, both included; empty where there is no path. */
  path: Node[];
  /** How many nodes had their neighbours examined. */
  expanded: number;
}

/** @internal */
export function noPath<Node>(status: Status, expanded: number): PathResult<Node> {
  return { found: false, status, cost: Infinity, path: [], expanded };
}
