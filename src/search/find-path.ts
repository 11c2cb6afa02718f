import { check, checkLimit, checkNotNegative, checkOptionNames, checkWeight } from "./checks.js";
import { NONE, OpenList } from "./open-list.js";
import { noPath, type PathResult } from "./result.js";

/** A search on any graph. Nodes are compared as `Map` keys. */
export interface GraphQuery<Node> {
  start: Node;
  goal: Node;
  /** Each node that is one step from `node`, with the cost of that step. */
  successors: (node: Node) => Iterable<readonly [Node, number]>;
  /** A guess at the cost from `node` to the goal; 0 by default. The bounds on cost hold if it is consistent. */
  heuristic?: (node: Node) => number;
  /** Up to 1 the path is the best; above, it costs at most this many times the best. Default 1. */
  weight?: number;
  /** Give up after expanding this many nodes. On an endless graph, nothing else stops a search that cannot succeed. */
  maxExpanded?: number;
}

interface Visit<Node> {
  node: Node;
  g: number;
  parent: Visit<Node> | undefined;
}

/** Weighted A* on any graph. For tiles, `Pathfinder` is much faster. */
export function findPath<Node>(query: GraphQuery<Node>): PathResult<Node> {
  checkOptionNames("findPath", query, ["start", "goal", "successors", "heuristic", "weight", "maxExpanded"]);
  const { start, goal, successors, heuristic = () => 0, weight = 1, maxExpanded = Infinity } = query;
  check(typeof successors === "function", "successors", "a function", successors);
  check(typeof heuristic === "function", "heuristic", "a function", heuristic);
  checkLimit("maxExpanded", maxExpanded);
  checkWeight(weight);
  const visits: Visit<Node>[] = [];
  const open = new OpenList();
  const cheapest = new Map<Node, number>();
  const closed = new Set<Node>();
  const goals = new Set([goal]);

  function reach(node: Node, g: number, parent?: Visit<Node>): void {
    if (closed.has(node) || g >= (cheapest.get(node) ?? Infinity)) return;
    const h = heuristic(node);
    checkNotNegative("the heuristic", h);
    cheapest.set(node, g);
    open.push(visits.push({ node, g, parent }) - 1, weight === 0 ? g : g + weight * h);
  }

  reach(start, 0);
  for (let next = open.pop(); next !== NONE; next = open.pop()) {
    const visit = visits[next];
    if (goals.has(visit.node))
      return { found: true, status: "found", cost: visit.g, path: pathTo(visit), expanded: closed.size };
    if (closed.has(visit.node)) continue;
    if (closed.size === maxExpanded) return noPath("gave up", closed.size);
    closed.add(visit.node);
    for (const [node, cost] of successors(visit.node)) {
      checkNotNegative("the cost of a step", cost);
      reach(node, visit.g + cost, visit);
    }
  }
  return noPath("unreachable", closed.size);
}

function pathTo<Node>(end: Visit<Node>): Node[] {
  const path: Node[] = [];
  for (let visit: Visit<Node> | undefined = end; visit; visit = visit.parent) path.push(visit.node);
  return path.reverse();
}
