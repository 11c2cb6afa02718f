import type { Point } from "../search/index.js";

export type { Point };

export const DIRECTIONS = ["n", "e", "s", "w"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Steps to take, one letter of a direction each: `"nnw"`. */
export type Route = string;

export function step({ x, y }: Point, direction: Direction): Point {
  switch (direction) {
    case "n":
      return { x, y: y - 1 };
    case "e":
      return { x: x + 1, y };
    case "s":
      return { x, y: y + 1 };
    case "w":
      return { x: x - 1, y };
  }
}

/** The direction of the step between two neighbouring tiles. */
export function directionTo(from: Point, to: Point): Direction {
  if (from.x === to.x) return to.y < from.y ? "n" : "s";
  return to.x < from.x ? "w" : "e";
}

/** Manhattan distance, which is what "within" means in every rule. */
export function distance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function same(a: Point, b: Point | null): boolean {
  return b !== null && a.x === b.x && a.y === b.y;
}

/** A number that stands for a tile in a `Map` or a `Set`, on any level that the game accepts and just outside it. */
export function keyOf({ x, y }: Point): number {
  return y * 8192 + x;
}

export function routeAlong(path: readonly Point[]): Route {
  const steps: Direction[] = [];
  for (let i = 1; i < path.length; i++) steps.push(directionTo(path[i - 1], path[i]));
  return steps.join("");
}

/** Every tile of a route, with `from` first. */
export function pathAlong(from: Point, route: Route): Point[] {
  const path = [from];
  for (let i = 0; i < route.length; i++) path.push(step(path[i], route[i] as Direction));
  return path;
}

/** Every place within `range` of `centre`, on the map or not. */
export function around(centre: Point, range: number): Point[] {
  const places: Point[] = [];
  for (let dy = -range; dy <= range; dy++) {
    const across = range - Math.abs(dy);
    for (let dx = -across; dx <= across; dx++) places.push({ x: centre.x + dx, y: centre.y + dy });
  }
  return places;
}
