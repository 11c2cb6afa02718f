import { type Point, same } from "../game/compass.js";
import { PLAIN } from "../game/content/terrain.js";
import { BARE_GROUND, type Ground } from "../game/ground.js";
import { exactMind, type Mind, sameMind } from "../game/mind.js";
import { Random } from "../game/random.js";
import { Searcher } from "../game/searcher.js";
import { extraCost, type Terrain } from "../game/terrain.js";
import { TerrainGrid } from "../game/terrain-grid.js";
import { stillWorking } from "../game/work.js";
import type { Diagonals, Search, Trace } from "../search/index.js";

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

/** A pane's number, or the lane for searches that are only counted. */
type Lane = number | "spare";

const PAIRS_TRIED = 80;
const SLICE = 4096;
const TILES_SET_UP_PER_EXPANSION = 20;

/** No route of this mind's can cost more than this many times the best. */
export function guarantee({ weight, mountainCost, walker = "dog" }: Mind): number {
  const truth = exactMind(walker).mountainCost;
  return Math.max(1, weight) * Math.max(truth / mountainCost, mountainCost / truth);
}

/** Searches on one terrain, to be set side by side. Asking again for the same thing costs nothing. */
export class Comparison {
  /** Whether some answer has been put off since `allow` was last called. */
  isBehind = false;
  private allowance = Infinity;
  private map: TerrainGrid;
  private readonly lanes = new Map<Lane, { searcher: Searcher; asked: string; search: Search }>();
  private known = { ends: "", figures: new Map<string, SearchStats>() };

  constructor(
    terrain: Terrain,
    readonly diagonals: Diagonals = "never",
    /** What a dog had to go round, if these are a dog's searches. */
    private readonly ground?: Ground,
  ) {
    this.map = new TerrainGrid(terrain);
  }

  get terrain(): Terrain {
    return this.map.terrain;
  }

  /** Takes on the terrain as it now is, which may be after an edit. */
  follow(terrain: Terrain): void {
    if (terrain === this.terrain) return;
    this.known.ends = "";
    if (terrain.width === this.terrain.width && terrain.height === this.terrain.height) {
      this.map.follow(terrain);
      for (const lane of this.lanes.values()) lane.asked = "";
    } else {
      this.map = new TerrainGrid(terrain);
      this.lanes.clear();
    }
  }

  /** From now, answers are `undefined` once this many more tiles have been expanded. Asking again later goes on from there. */
  allow(expansions: number): void {
    this.allowance = expansions;
    this.isBehind = false;
  }

  /** A search, stopped after `steps` expansions. It lasts until its lane is asked for another. */
  trace(lane: Lane, { from, to }: Ends, mind: Mind, steps = Infinity): Trace | undefined {
    const asked = [from.x, from.y, to.x, to.y, keyOfMind(mind), steps].join();
    let last = this.lanes.get(lane);
    if (last?.asked !== asked) {
      if (this.allowance <= 0) return this.putOff();
      last?.search.cancel();
      // A new lane has arrays as large as the map to make.
      if (!last) this.allowance -= this.terrain.kinds.length / TILES_SET_UP_PER_EXPANSION;
      const searcher = last?.searcher ?? new Searcher(this.map, this.diagonals);
      last = {
        searcher,
        asked,
        search: searcher.begin({ from, goal: to, mind, ground: this.ground ?? BARE_GROUND }, steps),
      };
      this.lanes.set(lane, last);
    }
    while (!last.search.trace()) {
      if (this.allowance <= 0) return this.putOff();
      last.search.step(SLICE);
      this.allowance -= SLICE;
      stillWorking(SLICE);
    }
    return last.search.trace();
  }

  figures(ends: Ends, mind: Mind, lane: Lane = "spare"): SearchStats | undefined {
    const place = JSON.stringify(ends);
    if (this.known.ends !== place) this.known = { ends: place, figures: new Map() };
    const key = keyOfMind(mind);
    const figures = this.known.figures.get(key) ?? this.measure(ends, mind, lane);
    if (figures) this.known.figures.set(key, figures);
    return figures;
  }

  /** A start and a goal, no farther apart than `span`, between which two minds differ as much as can be found. */
  contrastingEnds([first, second]: readonly Mind[], span: Point, seed: string): Ends {
    const { width, kinds } = this.terrain;
    const random = new Random(seed, "ends");
    const pointAt = (index: number): Point => ({
      x: Math.max(0, index) % width,
      y: Math.floor(Math.max(0, index) / width),
    });
    const [firstOpen, lastOpen] = [kinds.indexOf(PLAIN), kinds.lastIndexOf(PLAIN)];
    let best = { ends: { from: pointAt(firstOpen), to: pointAt(lastOpen) }, score: 0 };
    this.allow(Infinity);
    for (let i = 0; i < PAIRS_TRIED && firstOpen >= 0; i++) {
      const from = pointAt(kinds.indexOf(PLAIN, random.between(firstOpen, lastOpen)));
      const ends = { from, to: random.near(from, span, this.terrain) };
      // A pair that takes more than this would spill out of its pane.
      if (!this.terrain.isOpen(ends.to) || !this.trace(0, ends, first, 2 * span.x * span.y)?.result.found) continue;
      const [a, b] = [this.figures(ends, first, 0), this.figures(ends, second, 1)];
      if (!a || !b) continue;
      const score =
        (1 + Math.abs(a.expanded - b.expanded)) * (a.cost === b.cost ? 1 : 10) * Math.min(1, a.cost / span.x);
      if (score > best.score) best = { ends, score };
    }
    return best.ends;
  }

  private putOff(): undefined {
    this.isBehind = true;
  }

  private measure(ends: Ends, mind: Mind, lane: Lane): SearchStats | undefined {
    const walker = mind.walker ?? "dog";
    const isExact = sameMind(mind, exactMind(walker));
    const best = isExact ? undefined : this.figures(ends, exactMind(walker));
    // With no path, every mind floods the same tiles.
    if (!isExact && !best?.found) return best;
    const trace = this.trace(lane, ends, mind);
    if (!trace) return undefined;
    const { expanded, path } = trace.result;
    // A dog is content to get beside a railing. For any other search, that is a wall.
    const found = trace.result.found && (this.ground !== undefined || same(path[path.length - 1], ends.to));
    const cost = found ? this.terrain.costOf(path, walker) : 0;
    const bestCost = best?.cost ?? cost;
    return { found, expanded, cost, bestCost, extra: extraCost(cost, bestCost) };
  }
}

function keyOfMind({ weight, mountainCost, walker = "dog", limit }: Mind): string {
  return [weight, mountainCost, walker, limit].join();
}
