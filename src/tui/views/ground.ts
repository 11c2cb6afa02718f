import { DIRECTIONS, type Point, step } from "../../game/compass.js";
import type { Kind } from "../../game/level.js";
import { MOUNTAIN, PLAIN, type Terrain } from "../../game/terrain.js";
import { BRIGHT, ink, PAPER } from "../ink.js";
import { HIGH_GROUND, PLAIN_GROUND, SCENERY } from "../palette.js";
import type { Viewport } from "./viewport.js";

export const GROUND_GLYPHS = { plain: "·", slope: "^", peak: "▲", wall: "#" } as const;

/** Draws walls, plains and mountains. The inside of a range is peaks, so that it reads as one mass. */
export function drawGround(view: Viewport, kind: Kind | undefined, isLit: (tile: Point) => boolean): void {
  const { terrain } = view;
  const scenery = SCENERY[kind ?? "caves"];
  view.forEachTile((tile) => {
    const ground = terrain.at(tile);
    const lit = Number(isLit(tile));
    if (ground === PLAIN) {
      view.put(tile, GROUND_GLYPHS.plain, ink(scenery.plain[lit], PLAIN_GROUND[lit], lit * BRIGHT));
    } else if (ground === MOUNTAIN) {
      const part = DIRECTIONS.some((direction) => terrain.at(step(tile, direction)) === PLAIN) ? "slope" : "peak";
      view.put(tile, GROUND_GLYPHS[part], ink(scenery[part][lit], HIGH_GROUND[lit], lit * BRIGHT));
    } else if (isFace(terrain, tile)) {
      view.put(tile, GROUND_GLYPHS.wall, ink(scenery.wall[lit], scenery.wallFace[lit], lit * BRIGHT));
    } else {
      view.put(tile, GROUND_GLYPHS.wall, ink(PAPER + 2));
    }
  });
}

/** Whether a wall touches open ground. The solid rock behind is barely drawn. */
function isFace(terrain: Terrain, { x, y }: Point): boolean {
  for (let dy = -1; dy <= 1; dy++)
    for (let dx = -1; dx <= 1; dx++) if (terrain.isOpen({ x: x + dx, y: y + dy })) return true;
  return false;
}
