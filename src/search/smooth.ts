import { ROUNDING_ERROR } from "./a-star.js";
import type { Moves } from "./moves.js";

/** Drops each waypoint that a straight line can go past at no extra cost, until none is left to drop. */
export function smoothed(moves: Moves, path: readonly number[]): readonly number[] {
  // Lines along a row, column or diagonal come first. They are free, and leave far fewer waypoints to try.
  let waypoints: readonly number[] = path.filter((tile, i) => tile - path[i - 1] !== path[i + 1] - tile);
  for (let before = Infinity; waypoints.length < before && waypoints.length > 2; ) {
    before = waypoints.length;
    waypoints = withShortcuts(moves, waypoints);
  }
  return waypoints;
}

function withShortcuts(moves: Moves, waypoints: readonly number[]): number[] {
  const kept = [waypoints[0]];
  let soFar = lineCost(moves, waypoints[0], waypoints[1]);
  for (let i = 1; i + 1 < waypoints.length; i++) {
    const onward = lineCost(moves, waypoints[i], waypoints[i + 1]);
    const direct = lineCost(moves, kept[kept.length - 1], waypoints[i + 1]);
    const isShortcut = direct < Infinity && direct <= (soFar + onward) * (1 + ROUNDING_ERROR);
    if (!isShortcut) kept.push(waypoints[i]);
    soFar = isShortcut ? direct : onward;
  }
  return [...kept, waypoints[waypoints.length - 1]];
}

/**
 * The cost of a line between the middles of two tiles: its length in each tile, times that tile's cost. It is Infinity
 * if the line enters a wall, or passes through a corner that a diagonal step could not.
 */
function lineCost(moves: Moves, from: number, to: number): number {
  const { map, costs, openSides } = moves;
  const dx = map.xOf(to) - map.xOf(from);
  const dy = map.yOf(to) - map.yOf(from);
  const sideways = Math.sign(dx);
  const upright = Math.sign(dy) * map.stride;
  // Time is counted so that the line meets every edge of a tile at a whole number, and a corner is an exact tie.
  const perColumn = 2 * Math.max(1, Math.abs(dy));
  const perRow = 2 * Math.max(1, Math.abs(dx));
  const duration = (perColumn * perRow) / 2;
  let nextColumn = dx === 0 ? Infinity : perColumn / 2;
  let nextRow = dy === 0 ? Infinity : perRow / 2;
  let time = 0;
  let sum = 0;

  // A unit may step off a blocked tile.
  for (let tile = from, cost = moves.fits(from) ? costs[from] : 0; sum < Infinity; cost = costs[tile]) {
    const leaves = Math.min(nextColumn, nextRow, duration);
    sum += cost * (leaves - time);
    time = leaves;
    if (tile === to) break;
    const isCorner = nextColumn === nextRow;
    if (isCorner && +moves.fits(tile + sideways) + +moves.fits(tile + upright) < openSides) return Infinity;
    if (nextColumn === time) {
      tile += sideways;
      nextColumn += perColumn;
    }
    if (nextRow === time) {
      tile += upright;
      nextRow += perRow;
    }
  }
  return (sum / duration) * Math.hypot(dx, dy);
}
