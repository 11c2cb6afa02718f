import { AStar } from "../search/a-star.js";
import type { Terms } from "../search/options.js";
import { Trace } from "../search/trace.js";
import type { Mind } from "./breeds.js";
import { keyOf, type Point, type Route, routeAlong } from "./compass.js";
import { Slope } from "./slope.js";
import { MOUNTAIN, type Terrain } from "./terrain.js";
import { spend } from "./work.js";

/** A mind that always finds the cheapest route. */
export const EXACT: Mind = { weight: 1, mountainCost: MOUNTAIN };

/** Where there is no way to the goal, the route leads to the nearest tile that can be reached. */
export interface Found {
  found: boolean;
  route: Route;
  expanded: number;
}

/** Routes are remembered until they have this many steps between them, counting 20 more for each. */
const MOST_REMEMBERED = 2_000_000;
/** Slopes are kept until they cover this many tiles between them. */
const MOST_SLOPE_TILES = 2 ** 26;
/** Beliefs are kept until their maps have this many tiles between them, but the last two always. */
const MOST_BELIEF_TILES = 2 ** 24;

/** The map as one belief about mountains has it. */
interface Belief {
  astar: AStar;
  /** A second search, so that planning never spoils a trace that is on show. */
  tracer?: AStar;
  blocked: readonly Point[];
  /** By weight, then by ends. Bots look ahead through many futures in which a dog asks the same thing. */
  remembered: Map<number, Map<number, Found>>;
  rememberedSteps: number;
}

/**
 * All searching on one terrain.
 *
 * It uses the plain search, never landmarks or known regions: expansions are the dogs' thinking time, and must not
 * depend on what was asked before.
 */
class Planner {
  private readonly beliefs = new Map<number, Belief>();
  private readonly slopes = new Map<number, Slope>();

  constructor(private readonly terrain: Terrain) {}

  /** `blocked` tiles count as walls. */
  find(from: Point, to: Point, { weight, mountainCost }: Mind, blocked: readonly Point[], limit = Infinity): Found {
    const belief = this.belief(mountainCost, blocked);
    const { astar, remembered } = belief;
    if (belief.rememberedSteps > MOST_REMEMBERED) {
      remembered.clear();
      belief.rememberedSteps = 0;
    }
    let answers = remembered.get(weight);
    if (!answers) {
      answers = new Map();
      remembered.set(weight, answers);
    }
    const ends = astar.grid.tileAt(from) * astar.grid.costs.length + astar.grid.tileAt(to);
    let answer = answers.get(ends);
    if (answer && answer.expanded < limit) {
      spend(answer.expanded);
    } else {
      answer = findWith(astar, from, to, termsFor(weight, limit));
      if (answer.expanded < limit) answers.set(ends, answer);
      belief.rememberedSteps += answer.route.length + 20;
    }
    return answer;
  }

  /** The cheapest route, or as much of one as `effort` expansions find. */
  stroll(from: Point, to: Point, blocked: readonly Point[], effort: number): Route {
    return findWith(this.belief(MOUNTAIN, blocked).astar, from, to, termsFor(1, effort)).route;
  }

  /** The search behind `find`, to look at. It lasts until the next trace. */
  trace(from: Point, to: Point, { weight, mountainCost }: Mind, blocked: readonly Point[], limit: number): Trace {
    const belief = this.belief(mountainCost, blocked);
    belief.tracer ??= new AStar(belief.astar.grid);
    return new Trace(belief.tracer, from, to, termsFor(weight, limit));
  }

  slopeTo(goal: Point): Slope {
    let slope = this.slopes.get(keyOf(goal));
    if (!slope) {
      let covered = 0;
      for (const { area } of this.slopes.values()) covered += area;
      if (covered > MOST_SLOPE_TILES || this.slopes.size > 1000) this.slopes.clear();
      slope = new Slope(this.terrain, () => this.belief(MOUNTAIN, []).astar, goal);
      this.slopes.set(keyOf(goal), slope);
    }
    return slope;
  }

  private belief(mountainCost: number, blocked: readonly Point[]): Belief {
    let belief = this.beliefs.get(mountainCost);
    if (!belief) {
      const full = this.beliefs.size >= Math.max(2, MOST_BELIEF_TILES / this.terrain.ground.length);
      if (full) this.beliefs.delete([...this.beliefs.keys()][0]);
      belief = {
        astar: new AStar(this.terrain.toGrid(mountainCost)),
        blocked: [],
        remembered: new Map(),
        rememberedSteps: 0,
      };
      this.beliefs.set(mountainCost, belief);
    }
    if (belief.blocked !== blocked && belief.blocked.length + blocked.length > 0) {
      const { grid } = belief.astar;
      for (const tile of belief.blocked) {
        const ground = this.terrain.at(tile);
        grid.setCost(tile.x, tile.y, ground === MOUNTAIN ? mountainCost : ground);
      }
      for (const { x, y } of blocked) grid.setCost(x, y, Infinity);
      belief.blocked = blocked;
      belief.remembered.clear();
    }
    return belief;
  }
}

function termsFor(weight: number, maxExpanded = Infinity): Terms {
  return { weight, closest: true, adjacent: false, maxExpanded };
}

function findWith(astar: AStar, from: Point, to: Point, terms: Terms): Found {
  const { found, path, expanded } = astar.search(astar.grid.tileAt(from), astar.grid.tileAt(to), terms);
  spend(expanded);
  return { found, route: routeAlong(path), expanded };
}

const planners = new WeakMap<Terrain, Planner>();

export function plannerFor(terrain: Terrain): Planner {
  let planner = planners.get(terrain);
  if (!planner) {
    planner = new Planner(terrain);
    planners.set(terrain, planner);
  }
  return planner;
}
