import { dirname, isAbsolute, join } from "node:path";
import { Terrain } from "../../game/terrain.js";
import { quoted } from "../../input/plain-text.js";
import { Problem } from "../../input/problem.js";
import { type CostTable, costsByNumber, OTHER, readCost } from "../cost-table.js";
import { missingCosts, tileCosts } from "../tile-costs.js";
import { readMap, readTileset, type TiledMap } from "./document.js";
import { flatten } from "./layers.js";

const EMPTY_CELL = 0;

export async function loadTiledMap(file: string, table: CostTable | undefined, layer?: string): Promise<Terrain> {
  const known = new Map([[EMPTY_CELL, Infinity], ...(table ? costsByNumber(table, file) : [])]);
  const map = await readMap(file);
  if (map.orientation !== "orthogonal" && map.orientation !== "isometric") {
    throw new Problem(`${file}: ${quoted(map.orientation)} maps are not supported, only orthogonal and isometric ones`);
  }
  const { width, height, ids } = flatten(map, file, layer);

  const unnamed = tileCosts(ids, (id) => known.get(id)).missing;
  const unread = await addOwnCosts(known, [...unnamed.keys()], map, file);
  // `other` must not stand in for costs that may be in a tileset which could not be read.
  const other = unread ? undefined : table?.get(OTHER);
  const { costs, missing } = tileCosts(ids, (id) => known.get(id) ?? other);
  if (missing.size === 0) return Terrain.withCosts(width, height, costs);
  const cause = unread ? `${unread.message}\nWithout that tileset` : 'some tile ids have no "cost" property, so';
  throw new Problem(`${file}: ${cause} there is ${missingCosts(missing, table)}`);
}

/** Adds the `cost` property of each wanted tile. It reads only their tilesets, and returns why if it cannot read one. */
async function addOwnCosts(
  known: Map<number, number>,
  wanted: readonly number[],
  map: TiledMap,
  file: string,
): Promise<Problem | undefined> {
  const tilesets = [...map.tilesets].sort((a, b) => a.firstgid - b.firstgid);
  let unread: Problem | undefined;
  for (const [i, { firstgid, source, tiles: embedded }] of tilesets.entries()) {
    const end = tilesets[i + 1]?.firstgid ?? Infinity;
    const ids = new Set(wanted.filter((id) => id >= firstgid && id < end));
    if (ids.size === 0) continue;
    let tiles = embedded;
    try {
      if (source) ({ tiles } = await readTileset(isAbsolute(source) ? source : join(dirname(file), source)));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      unread ??= error;
    }
    for (const tile of tiles) {
      const id = firstgid + tile.id;
      const cost = tile.properties.find(({ name }) => name.toLowerCase() === "cost");
      if (!cost || !ids.has(id)) continue;
      const text = typeof cost.value === "string" ? cost.value : JSON.stringify(cost.value ?? null);
      known.set(id, readCost(`${file}: the cost property of tile ${id}`, text));
    }
  }
  return unread;
}
