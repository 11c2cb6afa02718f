import type { Field, Pathfinder } from "../search/index.js";
import { keyOf, type Point, type Route, routeAlong } from "./compass.js";
import { WALKERS, type Walker } from "./content/terrain.js";
import { DistanceField } from "./distance-field.js";
import type { Ground } from "./ground.js";
import { exactMind, type Mind, sameMind } from "./mind.js";
import { Searcher, type SearchRequest } from "./searcher.js";
import type { Terrain } from "./terrain.js";
import { spend, workLeft } from "./work.js";

/** Where there is no way to the goal, the route leads to the nearest tile that can be reached. */
export interface Found {
  found: boolean;
  route: Route;
  expanded: number;
}

/** Routes are remembered until they have this many steps between them, counting 20 more for each. */
const MOST_REMEMBERED = 2_000_000;
/** Fields are kept until there are this many, or they cover this many tiles between them. */
const MOST_FIELDS = 200;
const MOST_FIELD_TILES = 2 ** 25;
/** When there are too many, a field is kept if it has over one in this many of their tiles. */
const KEPT_SHARE = 50;

/** How far `dogWalk` looks, as a cost. */
const NEARBY = 16;

/** The game's searches on one terrain. It remembers them, since bots look at many futures in which a dog asks the same thing. */
class Planner {
  readonly searcher: Searcher;
  private readonly fields = new Map<number, DistanceField>();
  private readonly surroundings = new Map<number, Field>();
  /** By ground, and then by ends. */
  private remembered = new WeakMap<Ground, Map<number, (Found & { mind: Mind })[]>>();
  private rememberedSteps = 0;

  constructor(private readonly terrain: Terrain) {
    this.searcher = new Searcher(terrain);
  }

  find(request: SearchRequest): Found {
    const { from, goal, mind, ground } = request;
    const answers = this.answersFor(ground, keyOf(from) * 2 ** 25 + keyOf(goal));
    const known = answers.find((each) => sameMind(each.mind, mind));
    if (known) {
      spend(known.expanded + ground.chains.length);
      return known;
    }
    // A search that is cut short here is over budget, so it is never remembered.
    const { found, path, expanded } = this.searcher.trace(request, Math.floor(workLeft()) + 1).result;
    spend(expanded + ground.chains.length);
    const answer = { found, route: routeAlong(path), expanded, mind };
    answers.push(answer);
    this.rememberedSteps += path.length + 20;
    return answer;
  }

  /** The finder of a walker's cheapest routes. */
  finderFor(walker: Walker): Pathfinder {
    return this.searcher.finderFor(exactMind(walker));
  }

  fieldTo(goal: Point, walker: Walker = "cat"): DistanceField {
    const key = keyOf(goal) * WALKERS.length + WALKERS.indexOf(walker);
    let field = this.fields.get(key);
    if (!field) {
      const covered = [...this.fields.values()].reduce((sum, { size }) => sum + size, 0);
      if (covered > MOST_FIELD_TILES) this.fields.clear();
      // The largest fields are those to the loot and the stairs, which are asked for again and are slow to make.
      if (this.fields.size > MOST_FIELDS)
        for (const [old, { size }] of this.fields) if (size <= covered / KEPT_SHARE) this.fields.delete(old);
      field = new DistanceField(this.terrain, () => this.finderFor(walker), goal);
      this.fields.set(key, field);
    }
    return field;
  }

  /** About what it costs a dog to get from one tile to another nearby; `Infinity` if that is far. */
  dogWalk(from: Point, to: Point, walker: Walker): number {
    const key = keyOf(to) * WALKERS.length + WALKERS.indexOf(walker);
    let field = this.surroundings.get(key);
    if (!field) {
      if (this.surroundings.size > 10 * MOST_FIELDS) this.surroundings.clear();
      field = this.finderFor(walker).fieldFrom(to, { maxCost: NEARBY });
      this.surroundings.set(key, field);
    }
    return field.costAt(from);
  }

  private answersFor(ground: Ground, ends: number): (Found & { mind: Mind })[] {
    if (this.rememberedSteps > MOST_REMEMBERED) {
      this.remembered = new WeakMap();
      this.rememberedSteps = 0;
    }
    const byEnds = this.remembered.get(ground) ?? new Map();
    if (byEnds.size === 0) this.remembered.set(ground, byEnds);
    const answers = byEnds.get(ends) ?? [];
    if (answers.length === 0) byEnds.set(ends, answers);
    return answers;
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
