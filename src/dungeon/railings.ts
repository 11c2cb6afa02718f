import { DIRECTIONS, distance, type Point, same, step } from "../game/compass.js";
import { PLAIN, RAILING } from "../game/content/terrain.js";
import type { Random } from "../game/random.js";
import { Terrain } from "../game/terrain.js";
import { Grid, Pathfinder } from "../search/index.js";

const RUNS = 3;
const TRIES = 100;
/** A run reaches this far each way from its middle, and is at least this long in all. */
const REACH = 3;
const SHORTEST = 3;
const BETWEEN_MIDDLES = 8;
/** What a dog's walk from one side of the middle to the other must cost. */
const WAY_ROUND = { least: 8, most: 24 };

/** The terrain with some runs of railing through `middles`. `isEmpty` says which plains have nothing on them. */
export function withRailings(
  terrain: Terrain,
  middles: readonly Point[],
  isEmpty: (tile: Point) => boolean,
  random: Random,
): Terrain {
  const { width, height } = terrain;
  const kinds = terrain.kinds.slice();
  const grid = Grid.from(width, height, (x, y) => terrain.costAt({ x, y }, "dog"));
  const finder = new Pathfinder(grid);
  const isPlain = (tile: Point): boolean => terrain.at(tile) === PLAIN && kinds[tile.y * width + tile.x] === PLAIN;
  const placed: Point[] = [];

  for (let attempt = 0; attempt < TRIES && placed.length < RUNS; attempt++) {
    const turn = random.between(0, 1);
    const middle = random.pick(middles);
    if (!middle || !isPlain(middle) || placed.some((other) => distance(other, middle) < BETWEEN_MIDDLES)) continue;
    const sides = [DIRECTIONS[turn + 2], DIRECTIONS[turn]].map((direction) => step(middle, direction));
    const run = [middle];
    for (const direction of [DIRECTIONS[turn + 1], DIRECTIONS[(turn + 3) % 4]]) {
      for (
        let i = 0, tile = step(middle, direction);
        i < REACH && isPlain(tile) && isEmpty(tile);
        i++, tile = step(tile, direction)
      )
        run.push(tile);
    }
    if (run.length < SHORTEST || !sides.every(isPlain)) continue;

    // If a dog can still get to every tile beside the run, its ground is still connected.
    const field = finder.fieldFrom(sides[0], { avoid: run, maxCost: 3 * WAY_ROUND.most });
    const beside = run.flatMap((tile) => DIRECTIONS.map((direction) => step(tile, direction)));
    const isCutOff = (tile: Point): boolean =>
      terrain.contains(tile) &&
      grid.getCost(tile.x, tile.y) < Infinity &&
      !run.some((each) => same(each, tile)) &&
      field.costAt(tile) === Infinity;
    const wayRound = field.costAt(sides[1]);
    if (wayRound < WAY_ROUND.least || wayRound > WAY_ROUND.most || beside.some(isCutOff)) continue;
    for (const { x, y } of run) {
      kinds[y * width + x] = RAILING;
      grid.setCost(x, y, Infinity);
    }
    placed.push(middle);
  }
  return new Terrain(width, height, kinds);
}
