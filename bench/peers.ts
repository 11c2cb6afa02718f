import { createRequire } from "node:module";
import type { Point } from "#dist/game/compass.js";
import type { Terrain } from "#dist/game/terrain.js";
import { Grid, Pathfinder } from "#dist/search/index.js";
import { costsOf } from "./maps.js";

const require = createRequire(import.meta.url);

/** Gives the cost of the path that it finds. */
export type Finder = (from: Point, to: Point) => number;

/** Puts a map in the form that a library takes, untimed, and gives the function that makes its finder, which is timed. */
export type Library = (terrain: Terrain) => () => Finder;

function rowsOf(terrain: Terrain): number[][] {
  const { width, height } = terrain;
  const costs = costsOf(terrain);
  return Array.from({ length: height }, (_, y) => Array.from(costs.subarray(y * width, (y + 1) * width)));
}

export const dogstar =
  (prepared: boolean): Library =>
  (terrain) => {
    const costs = costsOf(terrain);
    return () => {
      const finder = new Pathfinder(Grid.fromCosts(terrain.width, terrain.height, costs));
      if (prepared) finder.prepare();
      return (from, to) => finder.find(from, to).cost;
    };
  };

/** The peers that know of terrain costs. */
export const TERRAIN_PEERS: Record<string, Library> = {
  "javascript-astar"(terrain) {
    const { astar, Graph } = require("javascript-astar");
    const rows = rowsOf(terrain);
    return () => {
      const graph = new Graph(rows);
      return (from, to) => {
        const start = graph.grid[from.y][from.x];
        const path = astar.search(graph, start, graph.grid[to.y][to.x]);
        // It forgets to clean its start, which would spoil the next search.
        graph.markDirty(start);
        return path.at(-1)?.g ?? 0;
      };
    };
  },

  easystarjs(terrain) {
    const EasyStar = require("easystarjs");
    const rows = rowsOf(terrain);
    return () => {
      const finder = new EasyStar.js();
      finder.setGrid(rows);
      finder.setAcceptableTiles([1, 3]);
      finder.setTileCost(3, 3);
      finder.enableSync();
      return (from, to) => {
        let cost = NaN;
        finder.findPath(from.x, from.y, to.x, to.y, (path: Point[]) => {
          cost = terrain.costOf(path);
        });
        finder.calculate();
        return cost;
      };
    };
  },
};

/** The peers for which every open tile costs the same. */
export const PLAINS_PEERS: Record<string, Library> = {
  "rot-js"(terrain) {
    const { Path } = require("rot-js");
    return () => (from, to) => {
      let tiles = 0;
      new Path.AStar(to.x, to.y, (x: number, y: number) => terrain.isOpen({ x, y }), { topology: 4 }).compute(
        from.x,
        from.y,
        () => tiles++,
      );
      return tiles - 1;
    };
  },

  pathfinding(terrain) {
    const { AStarFinder, Grid } = require("pathfinding");
    const walls = rowsOf(terrain).map((row) => row.map((kinds) => Number(!kinds)));
    return () => {
      const [grid, finder] = [new Grid(walls), new AStarFinder()];
      // A search spoils its grid, so its manual says to clone one for each.
      return (from, to) => finder.findPath(from.x, from.y, to.x, to.y, grid.clone()).length - 1;
    };
  },

  "l1-path-finder"({ width, height, kinds }) {
    const walls = require("ndarray")(
      kinds.map((tile) => Number(!tile)),
      [height, width],
    );
    const createPlanner = require("l1-path-finder");
    return () => {
      const planner = createPlanner(walls);
      return (from, to) => planner.search(from.y, from.x, to.y, to.x, []);
    };
  },
};
