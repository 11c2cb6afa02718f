import { AStar } from "./a-star.js";
import { check, checkCount, checkNotNegative, checkOptionNames } from "./checks.js";
import { type Field, FloodedField } from "./field.js";
import { Grid } from "./grid.js";
import { Moves, OPEN_SIDES } from "./moves.js";
import type { AvoidOptions, FieldOptions, FindOptions, PathfinderOptions } from "./options.js";
import { PathSearch } from "./path-search.js";
import type { Point } from "./point.js";
import { avoidedPlaces, readQuery } from "./query.js";
import type { PathResult } from "./result.js";
import { Router } from "./router.js";
import { type Search, SlicedSearch } from "./sliced-search.js";
import { smoothed } from "./smooth.js";
import { type Trace, TracedSearch } from "./trace.js";
import { UnitCosts } from "./unit-costs.js";

/**
 * Finds paths on one grid, for one kind of unit. Keep it: a search costs what it expands, not the size of the map.
 * Every call throws a RangeError for a point that is off the grid, and for an option that is unknown or out of range.
 */
export class Pathfinder {
  readonly grid: Grid;
  readonly #unitCosts: UnitCosts | undefined;
  readonly #moves: Moves;
  readonly #astar: AStar;
  readonly #router: Router;
  readonly #spares: AStar[] = [];
  /** Counts the calls that may have used `#astar`, which a trace reads. */
  #searches = 0;

  constructor(grid: Grid, options: PathfinderOptions = {}) {
    check(grid instanceof Grid, "the grid", "a Grid", grid);
    checkOptionNames("Pathfinder", options, ["diagonals", "diagonalCost", "size", "costOf"]);
    const { diagonals = "never", diagonalCost = Math.SQRT2, size = 1, costOf } = options;
    check(Object.hasOwn(OPEN_SIDES, diagonals), "diagonals", `one of ${Object.keys(OPEN_SIDES).join(", ")}`, diagonals);
    check(
      typeof diagonalCost === "number" && diagonalCost >= 1 && diagonalCost <= 2,
      "diagonalCost",
      "from 1 to 2",
      diagonalCost,
    );
    checkCount("size", size);
    check(costOf === undefined || typeof costOf === "function", "costOf", "a function", costOf);
    this.grid = grid;
    this.#unitCosts = size > 1 || costOf ? new UnitCosts(grid.map, size, costOf) : undefined;
    this.#moves = new Moves(this.#unitCosts?.map ?? grid.map, diagonals, diagonalCost, size);
    this.#astar = new AStar(this.#moves);
    this.#router = new Router(this.#astar);
  }

  /**
   * Spends time once to make `find` much faster, keeping at most 256 MB. An edit to the grid cancels the speed-up until
   * the next call, which redoes only what the edits touched. Results are right either way.
   */
  prepare(): void {
    this.#beforeSearch();
    this.#router.prepare();
  }

  /** A path to a goal, or to the cheapest to reach of several. The start is never tested, so it can be a wall. */
  find(from: Point, to: Point | readonly Point[], options: FindOptions = {}): PathResult<Point> {
    const query = readQuery(this.#moves, from, to, options);
    this.#beforeSearch();
    return this.#moves.avoiding(query.avoided, () => this.#router.find(query));
  }

  /** Like `find`, but plain A* in exact order, with everything that it did open for inspection. */
  trace(from: Point, to: Point | readonly Point[], options: FindOptions = {}): Trace {
    const query = readQuery(this.#moves, from, to, options);
    const search = this.#beforeSearch();
    return this.#moves.avoiding(
      query.avoided,
      () => new TracedSearch(new PathSearch(this.#astar, query, true), query, () => this.#searches === search),
    );
  }

  /** Like `find`, but plain A* in exact order, a slice at a time. Several can be open at once. */
  begin(from: Point, to: Point | readonly Point[], options: FindOptions = {}): Search {
    return new SlicedSearch(this.#moves, readQuery(this.#moves, from, to, options), this.#spares, () =>
      this.#catchUp(),
    );
  }

  /** The cheapest path to every tile from a start, or from the nearest of several. */
  fieldFrom(starts: Point | readonly Point[], options: FieldOptions = {}): Field {
    return this.#field(starts, false, options);
  }

  /** The cheapest path from every tile to a goal, or to the nearest of several. */
  fieldTo(goals: Point | readonly Point[], options: FieldOptions = {}): Field {
    return this.#field(goals, true, options);
  }

  /**
   * Fewer waypoints for a path, joined by straight lines at any angle. They touch no wall, keep the corner rule and the
   * unit's size, and cost no more than the path, where a line costs its length in each tile times that tile's cost.
   */
  smooth(path: readonly Point[], options: AvoidOptions = {}): Point[] {
    const moves = this.#moves;
    check(Array.isArray(path), "the path", "an array of points", path);
    checkOptionNames("smooth", options, ["avoid"]);
    const tiles = moves.map.tilesAt(path);
    this.#catchUp();
    return moves
      .avoiding(avoidedPlaces(moves, options), () => smoothed(moves, tiles))
      .map((tile) => moves.map.pointAt(tile));
  }

  #field(points: Point | readonly Point[], backward: boolean, options: FieldOptions): Field {
    const moves = this.#moves;
    const tiles = moves.map.tilesAt(points);
    checkOptionNames("a field", options, ["maxCost", "avoid"]);
    const { maxCost = Infinity } = options;
    checkNotNegative("maxCost", maxCost);
    this.#beforeSearch();
    return moves.avoiding(avoidedPlaces(moves, options), () => new FloodedField(this.#astar, tiles, backward, maxCost));
  }

  #beforeSearch(): number {
    this.#catchUp();
    return ++this.#searches;
  }

  #catchUp(): void {
    this.#unitCosts?.catchUp();
    // The cheapest tile is first looked for here, while no avoided tile is a wall.
    this.#moves.map.cheapest();
  }
}
