import { MOUNTAIN, TERRAIN, type TerrainKind, type Walker } from "./content/terrain.js";

/** How a dog searches, and what it believes. */
export interface Mind {
  weight: number;
  /** What it believes a mountain costs. It pays the true cost regardless. */
  mountainCost: number;
  /** Whose costs it plans with on other terrain. The default is "dog". */
  walker?: Walker;
  /** It gives up after expanding this many tiles, and heads for the one nearest its goal. */
  limit?: number;
}

/** The mind that finds a walker's cheapest route. */
export function exactMind(walker: Walker): Mind {
  return { weight: 1, mountainCost: TERRAIN[MOUNTAIN].costs[walker], walker };
}

/** The same for most dogs. */
export const EXACT: Mind = { weight: 1, mountainCost: exactMind("dog").mountainCost };

export function believedCost({ mountainCost, walker = "dog" }: Mind, kind: TerrainKind): number {
  return kind === TERRAIN[MOUNTAIN] ? mountainCost : kind.costs[walker];
}

export function sameMind(a: Mind, b: Mind): boolean {
  return (
    a.weight === b.weight &&
    a.mountainCost === b.mountainCost &&
    (a.walker ?? "dog") === (b.walker ?? "dog") &&
    a.limit === b.limit
  );
}
