import { gunzipSync, inflateSync } from "node:zlib";
import { counted } from "../../game/words.js";
import { quoted } from "../../input/plain-text.js";
import { Problem } from "../../input/problem.js";
import type { Chunk, Layer } from "./document.js";

/** The highest four bits of an id say how the tile is flipped. */
const ID_BITS = 0x0fffffff;
const BYTES_PER_ID = 4;
const SAVE_AGAIN = "In Tiled's Map Properties, set Tile Layer Format to CSV or zlib";

/** The global tile ids of a chunk, row by row. `where` starts each message. */
export function decodeTiles({ data, width, height }: Chunk, layer: Layer, where: string): Uint32Array {
  const ids = new Uint32Array(width * height);
  let count = 0;
  const add = (id: unknown): void => {
    if (typeof id !== "number" || id >>> 0 !== id) {
      throw new Problem(`${where}: the tile at ${count % width},${Math.floor(count / width)} has no valid id`);
    }
    if (count === ids.length) throw tooMany(where, count);
    ids[count++] = id & ID_BITS;
  };

  if (typeof data !== "string") {
    for (const id of data) add(id);
  } else if (layer.encoding === "base64") {
    const bytes = unpack(Buffer.from(data, "base64"), layer.compression, ids.length, where);
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let i = 0; i + BYTES_PER_ID <= bytes.length; i += BYTES_PER_ID) add(view.getUint32(i, true));
  } else if (layer.encoding === "csv") {
    for (const [id] of data.matchAll(/[^\s,]+/g)) add(Number(id));
  } else if (layer.encoding === "xml") {
    for (const [, id = 0] of data.matchAll(/<tile\b(?:\s+gid\s*=\s*["']([^"']*))?/g)) add(Number(id));
  } else {
    throw new Problem(`${where}: unknown encoding ${quoted(layer.encoding)}. ${SAVE_AGAIN}`);
  }
  if (count < ids.length)
    throw new Problem(`${where} has ${counted(count, "tile")}, but ${width}x${height} needs ${ids.length}`);
  return ids;
}

function unpack(bytes: Buffer, compression: string, tiles: number, where: string): Buffer {
  if (compression === "") return bytes;
  if (compression !== "zlib" && compression !== "gzip") {
    throw new Problem(`${where}: ${quoted(compression)} compression is not supported. ${SAVE_AGAIN}`);
  }
  try {
    return (compression === "zlib" ? inflateSync : gunzipSync)(bytes, { maxOutputLength: tiles * BYTES_PER_ID });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") throw tooMany(where, tiles);
    throw new Problem(`${where}: its ${compression} data is damaged`);
  }
}

function tooMany(where: string, tiles: number): Problem {
  return new Problem(`${where} has more than the ${counted(tiles, "tile")} that its size allows`);
}
