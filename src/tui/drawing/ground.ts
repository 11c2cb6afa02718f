import type { Point } from "../../game/compass.js";
import { type Kind, TERRAIN, type TerrainLook, WALL } from "../../game/content/terrain.js";
import type { Terrain } from "../../game/terrain.js";
import { counted } from "../../game/words.js";
import { costClassAt, costScale } from "./cost-scale.js";
import type { LegendEntry } from "./pages.js";
import { BRIGHT, type Style, style } from "./style.js";
import type { Viewport } from "./viewport.js";

export const TERRAIN_LEGEND = TERRAIN.map(({ name, costs, look, innerLook }): LegendEntry => {
  const glyphs = [...new Set([look.glyph, innerLook?.glyph ?? ""])].join("");
  const notForDogs = costs.dog === Infinity ? ", stops dogs" : "";
  return [
    glyphs,
    styleFor(innerLook && costs.cat < Infinity ? innerLook : look, "caves", 1),
    costs.cat < Infinity ? `${name}: ${counted(costs.cat, "tick")}${notForDogs}` : name,
  ];
});

/** What each glyph of a map's ground means. */
export function groundLegend({ costs }: Terrain): LegendEntry[] {
  return costs ? costScale(costs).map(({ glyph, style, label }) => [glyph, style, `costs ${label}`]) : TERRAIN_LEGEND;
}

export function drawGround(view: Viewport, kind: Kind | undefined, isLit: (tile: Point) => boolean): void {
  const { terrain } = view;
  view.forEachTile((tile) => {
    const own = costClassAt(terrain, tile);
    if (own) return view.label(tile, view.tileWidth > 1 && own.rank > 0 ? ` ${own.glyph}` : own.glyph, own.style);
    const { look, innerLook } = terrain.kindAt(tile);
    const shown = innerLook && isInner(terrain, tile) ? innerLook : look;
    view.put(tile, shown.glyph, styleFor(shown, kind ?? "caves", Number(isLit(tile))));
  });
}

/** `lit` is 1 for a tile in sight, and 0 for any other. */
function styleFor({ colours, background }: TerrainLook, kind: Kind, lit: number): Style {
  return style(colours[kind][lit], ("caves" in background ? background[kind] : background)[lit], lit * BRIGHT);
}

/** Whether a tile has only its own kind, or wall, beside it. For a wall, the diagonal neighbours count too. */
function isInner(terrain: Terrain, { x, y }: Point): boolean {
  const own = terrain.at({ x, y });
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const other = own === WALL || dx * dy === 0 ? terrain.at({ x: x + dx, y: y + dy }) : own;
      if (other !== own && other !== WALL) return false;
    }
  }
  return true;
}
