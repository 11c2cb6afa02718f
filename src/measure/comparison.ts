import { mainland } from "../dungeon/mainland.js";
import type { Mind } from "../game/breeds.js";
import { Chance } from "../game/chance.js";
import type { Point } from "../game/compass.js";
import { EXACT } from "../game/planner.js";
import { extraCost, MOUNTAIN, type Terrain } from "../game/terrain.js";
import { sameMind } from "../game/tuning.js";
import { stillWorking } from "../game/work.js";
import type { Pathfinder, Trace } from "../search/index.js";

export interface Ends {
  from: Point;
  to: Point;
}

/** What one whole search came to. */
export interface Figures {
  found: boolean;
  expanded: number;
  /** The true cost of its route. */
  cost: number;
  bestCost: number;
  /** How much dearer it is than the best, as a fraction. */
  extra: number;
}

const PAIRS_TRIED = 80;

/** No route of this mind's can cost more than this many times the best. */
export function guarantee({ weight, mountainCost }: Mind): number {
  return Math.max(1, weight) * Math.max(MOUNTAIN / mountainCost, mountainCost / MOUNTAIN);
}

/** Searches on one terrain, to be set side by side. Asking again for the same thing costs nothing. */
export class Comparison {
  private readonly lanes = new Map<
    number | "spare",
    { finder: Pathfinder; mountainCost: number; asked: string; trace: Trace }
  >();
  private known = { ends: "", figures: new Map<string, Figures>() };

  /** `blocked` tiles count as walls. */
  constructor(
    readonly terrain: Terrain,
    private readonly blocked: readonly Point[] = [],
  ) {}

  /** A search, stopped after `steps` expansions. It lasts until its lane is asked for another. */
  trace(lane: number | "spare", { from, to }: Ends, { weight, mountainCost }: Mind, steps = Infinity): Trace {
    const asked = [from.x, from.y, to.x, to.y, weight, mountainCost, steps].join();
    const last = this.lanes.get(lane);
    if (last?.asked === asked) return last.trace;
    const finder = last?.mountainCost === mountainCost ? last.finder : this.terrain.newFinder(mountainCost);
    const trace = finder.trace(from, to, { weight, maxExpanded: steps, avoid: this.blocked });
    this.lanes.set(lane, { finder, mountainCost, asked, trace });
    stillWorking(trace.result.expanded);
    return trace;
  }

  figures(ends: Ends, mind: Mind, lane: number | "spare" = "spare"): Figures {
    const place = JSON.stringify(ends);
    if (this.known.ends !== place) this.known = { ends: place, figures: new Map() };
    const key = `${mind.weight} ${mind.mountainCost}`;
    let figures = this.known.figures.get(key);
    if (!figures) {
      figures = this.measure(ends, mind, lane);
      this.known.figures.set(key, figures);
    }
    return figures;
  }

  /** A start and a goal, no farther apart than `span`, between which two minds differ as much as can be found. */
  tellingEnds([first, second]: readonly Mind[], span: Point, seed: string): Ends {
    const land = mainland(this.terrain);
    const chance = new Chance(seed, "ends");
    const anywhere = (): Point => land.at(chance.between(0, land.size - 1));
    let best = {
      ends:
        land.size > 0 ? { from: land.at(0), to: land.at(land.size - 1) } : { from: { x: 0, y: 0 }, to: { x: 0, y: 0 } },
      score: 0,
    };
    for (let i = 0; i < PAIRS_TRIED && land.size > 0; i++) {
      const from = anywhere();
      const ends = { from, to: chance.near(from, span, this.terrain) };
      // A pair that takes more than this would spill out of its pane.
      if (!this.terrain.isOpen(ends.to) || !this.trace(0, ends, first, 2 * span.x * span.y).result.found) continue;
      const [a, b] = [this.figures(ends, first, 0), this.figures(ends, second, 1)];
      const score =
        (1 + Math.abs(a.expanded - b.expanded)) * (a.cost === b.cost ? 1 : 10) * Math.min(1, a.cost / span.x);
      if (score > best.score) best = { ends, score };
    }
    return best.ends;
  }

  private measure(ends: Ends, mind: Mind, lane: number | "spare"): Figures {
    const best = sameMind(mind, EXACT) ? undefined : this.figures(ends, EXACT);
    // With no path, every mind floods the same tiles.
    if (best && !best.found) return best;
    const { found, expanded, path } = this.trace(lane, ends, mind).result;
    const cost = this.terrain.costOf(path);
    const bestCost = best?.cost ?? cost;
    return { found, expanded, cost, bestCost, extra: extraCost(cost, bestCost) };
  }
}
