import * as v from "valibot";
import { readText } from "../../input/files.js";
import { Problem } from "../../input/problem.js";
import { MAX_MAP_MEGABYTES } from "../limits.js";

// The parts of Tiled's JSON format that decide costs. XML is turned into the same shape.

const MAX_GROUP_DEPTH = 50;

const whole = v.pipe(v.number(), v.safeInteger());
const side = v.pipe(whole, v.minValue(0));
/** Its millions of ids are checked as they are decoded. */
const data = v.custom<string | unknown[]>((input) => typeof input === "string" || Array.isArray(input));

const chunk = v.object({ x: whole, y: whole, width: side, height: side, data });
export type Chunk = v.InferOutput<typeof chunk>;

const layerFields = {
  type: v.optional(v.string(), "tilelayer"),
  name: v.optional(v.string(), ""),
  visible: v.optional(v.boolean(), true),
  encoding: v.optional(v.string(), "csv"),
  compression: v.optional(v.string(), ""),
  data: v.optional(data),
  chunks: v.optional(v.array(chunk)),
};
export interface Layer extends v.InferOutput<v.ObjectSchema<typeof layerFields, undefined>> {
  layers?: Layer[] | undefined;
}

function layer(depth: number): v.GenericSchema<unknown, Layer> {
  const inner = depth < MAX_GROUP_DEPTH ? layer(depth + 1) : v.never("groups are nested too deeply");
  return v.object({ ...layerFields, layers: v.optional(v.array(inner)) });
}

const property = v.object({ name: v.string(), value: v.optional(v.unknown()) });
const tiles = v.optional(v.array(v.object({ id: whole, properties: v.optional(v.array(property), []) })), []);

const tileset = v.object({ tiles });
export type Tileset = v.InferOutput<typeof tileset>;

const map = v.object({
  orientation: v.optional(v.string(), "orthogonal"),
  infinite: v.optional(v.boolean(), false),
  width: v.optional(side, 0),
  height: v.optional(side, 0),
  layers: v.array(layer(0)),
  tilesets: v.optional(v.array(v.object({ firstgid: whole, source: v.optional(v.string()), tiles })), []),
});
export type TiledMap = v.InferOutput<typeof map>;

export function readMap(file: string): Promise<TiledMap> {
  return read(file, "map", map);
}

export function readTileset(file: string): Promise<Tileset> {
  return read(file, "tileset", tileset);
}

async function read<Value>(
  file: string,
  root: "map" | "tileset",
  schema: v.GenericSchema<unknown, Value>,
): Promise<Value> {
  const text = readText(file, `a ${root}`, MAX_MAP_MEGABYTES);
  const document = /^\s*</.test(text) ? (await import("./xml.js")).parseXml(text, file, root) : parseJson(text, file);
  const result = v.safeParse(schema, document, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const fault = `${v.getDotPath(issue) ?? "its content"} is ${issue.input === undefined ? "missing" : "not valid"}`;
  throw new Problem(`${file} is not a Tiled ${root}: ${fault}`);
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Problem(`${file} is not valid JSON: ${(error as Error).message}`);
  }
}
