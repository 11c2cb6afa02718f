/** What a search found. */
export interface PathResult<Node> {
  /** Whether `path` reaches the goal. */
  found: boolean;
  /** The cost of walking `path`, or `Infinity` where it is empty. */
  cost: number;
  /** Every node from the start to the end, both included; empty where there is no path. */
  path: Node[];
  /** How many nodes had their neighbours examined. */
  expanded: number;
}

export function noPath<Node>(expanded: number): PathResult<Node> {
  return { found: false, cost: Infinity, path: [], expanded };
}
