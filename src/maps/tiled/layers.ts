import { quoted } from "../../input/plain-text.js";
import { Problem } from "../../input/problem.js";
import { MAX_LAYER_TILES, MAX_SIDE, TOO_BIG } from "../limits.js";
import type { Chunk, Layer, TiledMap } from "./document.js";
import { decodeTiles } from "./tile-data.js";

interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The id of the topmost tile in each cell, of the visible layers or of the one that is named. */
export function flatten(
  map: TiledMap,
  file: string,
  name?: string,
): { width: number; height: number; ids: Uint32Array } {
  const all = withPaths(map.layers);
  if (!all.some(({ layer }) => layer.type === "tilelayer")) throw new Problem(`${file} has no tile layer`);
  const area = map.infinite ? areaOf(all.flatMap(({ layer }) => layer.chunks ?? [])) : { x: 0, y: 0, ...map };
  const { width, height } = area;
  if (width < 1 || height < 1) throw new Problem(`${file}: the map has no tiles`);
  if (width > MAX_SIDE || height > MAX_SIDE) throw new Problem(`${file}: ${TOO_BIG}, and this is ${width}x${height}`);

  const layers = visible(name === undefined ? map.layers : [{ ...named(all, name, file), visible: true }]);
  if (layers.length === 0)
    throw new Problem(`${file} has no visible tile layer: choose one with --layer. ${choices(all)}`);
  const parts = layers.flatMap((layer) => {
    const chunks = map.infinite ? (layer.chunks ?? []) : [{ x: 0, y: 0, width, height, data: layer.data ?? [] }];
    return chunks.filter((chunk) => chunk.width * chunk.height > 0).map((chunk) => ({ layer, chunk }));
  });
  if (parts.reduce((sum, { chunk }) => sum + chunk.width * chunk.height, 0) > MAX_LAYER_TILES) {
    const most = MAX_LAYER_TILES.toLocaleString("en");
    throw new Problem(`${file}: the layers can have at most ${most} tiles in all: choose one with --layer`);
  }

  const ids = new Uint32Array(width * height);
  for (const { layer, chunk } of parts) {
    const tiles = decodeTiles(chunk, layer, `${file}: layer ${quoted(layer.name)}`);
    for (let y = 0, i = 0; y < chunk.height; y++) {
      const start = (chunk.y - area.y + y) * width + (chunk.x - area.x);
      for (let x = 0; x < chunk.width; x++, i++) if (tiles[i] !== 0) ids[start + x] = tiles[i];
    }
  }
  return { width, height, ids };
}

interface LayerPath {
  layer: Layer;
  /** With its groups in front: "ground/roads". */
  path: string;
}

function withPaths(layers: readonly Layer[], prefix = ""): LayerPath[] {
  return layers.flatMap((layer) => {
    const path = prefix + layer.name;
    return [{ layer, path }, ...withPaths(layer.layers ?? [], `${path}/`)];
  });
}

/** The tile layers that are shown, from the bottom up. */
function visible(layers: readonly Layer[]): Layer[] {
  return layers
    .filter((layer) => layer.visible)
    .flatMap((layer) => (layer.type === "tilelayer" ? layer : visible(layer.layers ?? [])));
}

function hasTiles({ layer }: LayerPath): boolean {
  return layer.type === "tilelayer" || layer.type === "group";
}

function named(all: readonly LayerPath[], name: string, file: string): Layer {
  const loose = (text: string): string => text.trim().toLowerCase().normalize();
  const matches = [
    all.filter(({ path }) => path === name),
    all.filter(({ layer }) => layer.name === name),
    all.filter(({ layer, path }) => [layer.name, path].map(loose).includes(loose(name))),
  ];
  const found = matches.map((match) => match.filter(hasTiles)).find((match) => match.length > 0);
  if (found?.length === 1) return found[0].layer;
  if (found) throw new Problem(`${file} has ${found.length} layers called ${quoted(name)}. ${choices(found)}`);
  const cause =
    matches[2].length > 0 ? `layer ${quoted(name)} is not a tile layer` : `there is no layer ${quoted(name)}`;
  throw new Problem(`${file}: ${cause}. ${choices(all)}`);
}

function choices(layers: readonly LayerPath[]): string {
  const paths = layers.filter(hasTiles).map(({ path }) => `"${path}"`);
  return `Layers: ${paths.slice(0, 50).join(", ")}`;
}

/** The smallest rectangle around some chunks. */
function areaOf(chunks: readonly Chunk[]): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of chunks) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
