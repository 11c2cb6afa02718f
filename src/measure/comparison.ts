import type { Point } from "../game/compass.js";
import { BARE_GROUND } from "../game/ground.js";
import { exactMind, type Mind, sameMind } from "../game/mind.js";
import { Random } from "../game/random.js";
import { Searcher } from "../game/searcher.js";
import { extraCost, type Terrain } from "../game/terrain.js";
import { stillWorking } from "../game/work.js";
import { largestRegion } from "../maps/largest-region.js";
import type { Trace } from "../search/index.js";

export interface Ends {
  from: Point;
  to: Point;
}

/** What one whole search came to. */
export interface SearchStats {
  found: boolean;
  expanded: number;
  /** The true cost of its route. */
  cost: number;
  bestCost: number;
  /** How much more it costs than the best, as a fraction. */
  extra: number;
}

const PAIRS_TRIED = 80;

/** No route of this mind's can cost more than this many times the best. */
export function guarantee({ weight, mountainCost, walker = "dog" }: Mind): number {
  const truth = exactMind(walker).mountainCost;
  return Math.max(1, weight) * Math.max(truth / mountainCost, mountainCost / truth);
}

/** Searches on one terrain, to be set side by side. Asking again for the same thing costs nothing. */
export class Comparison {
  private readonly lanes = new Map<number | "spare", { searcher: Searcher; asked: string; trace: Trace }>();
  private known = { ends: "", figures: new Map<string, SearchStats>() };

  constructor(
    readonly terrain: Terrain,
    private readonly ground = BARE_GROUND,
  ) {}

  /** A search, stopped after `steps` expansions. It lasts until its lane is asked for another. */
  trace(lane: number | "spare", { from, to }: Ends, mind: Mind, steps = Infinity): Trace {
    const asked = [from.x, from.y, to.x, to.y, keyOfMind(mind), steps].join();
    const last = this.lanes.get(lane);
    if (last?.asked === asked) return last.trace;
    const searcher = last?.searcher ?? new Searcher(this.terrain);
    const trace = searcher.trace({ from, goal: to, mind, ground: this.ground }, steps);
    this.lanes.set(lane, { searcher, asked, trace });
    stillWorking(trace.result.expanded);
    return trace;
  }

  figures(ends: Ends, mind: Mind, lane: number | "spare" = "spare"): SearchStats {
    const place = JSON.stringify(ends);
    if (this.known.ends !== place) this.known = { ends: place, figures: new Map() };
    const key = keyOfMind(mind);
    let figures = this.known.figures.get(key);
    if (!figures) {
      figures = this.measure(ends, mind, lane);
      this.known.figures.set(key, figures);
    }
    return figures;
  }

  /** A start and a goal, no farther apart than `span`, between which two minds differ as much as can be found. */
  contrastingEnds([first, second]: readonly Mind[], span: Point, seed: string): Ends {
    const land = largestRegion(this.terrain);
    const random = new Random(seed, "ends");
    const anywhere = (): Point => land.at(random.between(0, land.size - 1));
    let best = {
      ends:
        land.size > 0 ? { from: land.at(0), to: land.at(land.size - 1) } : { from: { x: 0, y: 0 }, to: { x: 0, y: 0 } },
      score: 0,
    };
    for (let i = 0; i < PAIRS_TRIED && land.size > 0; i++) {
      const from = anywhere();
      const ends = { from, to: random.near(from, span, this.terrain) };
      // A pair that takes more than this would spill out of its pane.
      if (!this.terrain.isOpen(ends.to) || !this.trace(0, ends, first, 2 * span.x * span.y).result.found) continue;
      const [a, b] = [this.figures(ends, first, 0), this.figures(ends, second, 1)];
      const score =
        (1 + Math.abs(a.expanded - b.expanded)) * (a.cost === b.cost ? 1 : 10) * Math.min(1, a.cost / span.x);
      if (score > best.score) best = { ends, score };
    }
    return best.ends;
  }

  private measure(ends: Ends, mind: Mind, lane: number | "spare"): SearchStats {
    const walker = mind.walker ?? "dog";
    const best = sameMind(mind, exactMind(walker)) ? undefined : this.figures(ends, exactMind(walker));
    // With no path, every mind floods the same tiles.
    if (best && !best.found) return best;
    const { found, expanded, path } = this.trace(lane, ends, mind).result;
    const cost = found ? this.terrain.costOf(path, walker) : 0;
    const bestCost = best?.cost ?? cost;
    return { found, expanded, cost, bestCost, extra: extraCost(cost, bestCost) };
  }
}

function keyOfMind({ weight, mountainCost, walker = "dog", limit }: Mind): string {
  return [weight, mountainCost, walker, limit].join();
}
