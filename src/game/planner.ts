import type { Pathfinder, Trace } from "../search/index.js";
import type { Mind } from "./breeds.js";
import { keyOf, type Point, type Route, routeAlong } from "./compass.js";
import { Slope } from "./slope.js";
import { MOUNTAIN, type Terrain } from "./terrain.js";
import { spend, stillWorking } from "./work.js";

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
const MOST_SLOPE_TILES = 2 ** 25;
/** Finders are kept until their maps have this many tiles between them, but the last two always. */
const MOST_FINDER_TILES = 2 ** 24;

/**
 * All searching on one terrain.
 *
 * Dogs use `trace`, which expands tiles in exact order whatever was asked before: expansions are their thinking time.
 */
class Planner {
  /** By what a mountain is believed to cost. */
  private readonly finders = new Map<number, Pathfinder>();
  private readonly slopes = new Map<number, Slope>();
  /** By mind, then by ends. Bots look ahead through many futures in which a dog asks the same thing. */
  private readonly remembered = new Map<number, Map<number, Found>>();
  private rememberedFor: readonly Point[] = [];
  private rememberedSteps = 0;

  constructor(private readonly terrain: Terrain) {}

  /** `blocked` tiles count as walls. */
  find(from: Point, to: Point, mind: Mind, blocked: readonly Point[], limit = Infinity): Found {
    const isSameMap = blocked === this.rememberedFor || blocked.length + this.rememberedFor.length === 0;
    if (!isSameMap || this.rememberedSteps > MOST_REMEMBERED) {
      this.remembered.clear();
      this.rememberedFor = blocked;
      this.rememberedSteps = 0;
    }
    const mindKey = mind.weight + 1e6 * Math.round(1e4 * mind.mountainCost);
    const answers = this.remembered.get(mindKey) ?? new Map<number, Found>();
    this.remembered.set(mindKey, answers);
    const ends = keyOf(from) * 2 ** 25 + keyOf(to);
    let answer = answers.get(ends);
    if (!answer || answer.expanded >= limit) {
      const { found, path, expanded } = this.trace(from, to, mind, blocked, limit).result;
      answer = { found, route: routeAlong(path), expanded };
      if (expanded < limit) answers.set(ends, answer);
      this.rememberedSteps += path.length + 20;
    }
    spend(answer.expanded + blocked.length);
    return answer;
  }

  /** The search behind `find`, to look at. It lasts until the next search. */
  trace(from: Point, to: Point, { weight, mountainCost }: Mind, avoid: readonly Point[], maxExpanded: number): Trace {
    return this.finderFor(mountainCost).trace(from, to, { weight, closest: true, avoid, maxExpanded });
  }

  slopeTo(goal: Point): Slope {
    let slope = this.slopes.get(keyOf(goal));
    if (!slope) {
      let covered = 0;
      for (const { size } of this.slopes.values()) covered += size;
      if (covered > MOST_SLOPE_TILES || this.slopes.size > 200) this.slopes.clear();
      slope = new Slope(this.terrain.finder, goal);
      this.slopes.set(keyOf(goal), slope);
      stillWorking(slope.size);
    }
    return slope;
  }

  private finderFor(mountainCost: number): Pathfinder {
    if (mountainCost === MOUNTAIN) return this.terrain.finder;
    let finder = this.finders.get(mountainCost);
    if (!finder) {
      const isFull = this.finders.size >= Math.max(2, MOST_FINDER_TILES / this.terrain.ground.length);
      if (isFull) this.finders.delete([...this.finders.keys()][0]);
      finder = this.terrain.newFinder(mountainCost);
      this.finders.set(mountainCost, finder);
    }
    return finder;
  }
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
