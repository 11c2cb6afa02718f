import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { findMap } from "../../src/maps/map-loader.js";
import { costRows, loadMap } from "../support/map-files.js";
import { fileWith, ROOT, scratch } from "../support/program.js";

const IDS = [1, 0xf0000002, 0, 3];
const COSTS = "1=1,2=2,3=3";
const bytes = (ids) => Buffer.from(Uint32Array.from(ids).buffer);
const base64 = (buffer) => buffer.toString("base64");
const tmx = (inside, attributes = 'orientation="orthogonal" width="2" height="2"') =>
  `<?xml version="1.0"?>\n<map ${attributes}>\n${inside}\n</map>`;
const layer = (data, format = 'encoding="csv"', attributes = 'name="a"') =>
  `<layer ${attributes}><data ${format}>\n${data}\n</data></layer>`;
const tmj = (layers, more = {}) => JSON.stringify({ orientation: "isometric", width: 2, height: 2, layers, ...more });
const tile = (id, cost) => `<tile id="${id}"><properties><property name="cost" value="${cost}"/></properties></tile>`;
const load = (text, costs?: string, name?: string) => loadMap(text, text[0] === "<" ? "a.TMX" : "a.tmj", costs, name);
const rows = async (...args: Parameters<typeof load>) => costRows(await load(...args)).join(" ");
const ZLIB = 'encoding="base64" compression="zlib"';

test.each([
  tmx(layer(IDS.join(",\n"))),
  tmx(layer(IDS.map((id) => (id ? `<tile gid="${id}"/>` : "<tile/>")).join("\n"), "")),
  tmx(layer(base64(bytes(IDS)), 'encoding="base64"')),
  tmx(layer(base64(deflateSync(bytes(IDS))), ZLIB)),
  tmx(layer(base64(gzipSync(bytes(IDS))), 'encoding="base64" compression="gzip"')),
  tmj([{ type: "tilelayer", data: IDS }]),
  tmj([{ type: "tilelayer", encoding: "base64", compression: "zlib", data: base64(deflateSync(bytes(IDS))) }]),
  tmx(
    layer(
      '<chunk x="-1" y="-8" width="1" height="2"><tile gid="1"/><tile/></chunk><chunk x="0" y="-8" width="1" height="2"><tile gid="2"/><tile gid="3"/></chunk>',
      "",
    ),
    'infinite="1" width="30" height="20"',
  ),
  tmj([{ type: "tilelayer", chunks: [{ x: -16, y: 16, width: 2, height: 2, data: IDS }] }], { infinite: true }),
])("reads encoding %#, with flipped and empty cells", async (text) => {
  expect(await rows(text, COSTS)).toBe("1,2 0,3");
});

test("the topmost visible tile counts, unless a layer is named", async () => {
  const named = (data, attributes) => layer(data, undefined, attributes);
  const text = tmx(`${named("1,1,1,0", 'name="ground"')}<objectgroup name="things"/>
    <group name="g">${named("0,2,2,0", 'name="A &amp; B"')}</group>${named("0,0,3,0", 'name="top"')}
    <group name="hidden" visible="0">${named("3,3,3,3", 'name="deep"')}</group>`);
  expect(await rows(text, COSTS)).toBe("1,2 3,0");
  expect(await rows(text, `${COSTS},0=9`, "g/a & b")).toBe("9,2 2,9");
  expect(await rows(text, COSTS, "deep")).toBe("3,3 3,3");
  await expect(load(text, COSTS, "things")).rejects.toThrow(/not a tile layer. Layers: "ground", "g"/);
});

test("--costs comes before a tile's property, and that before other", async () => {
  const text = tmx(`<tileset firstgid="1">${tile(0, 5)}${tile(1, 6)}</tileset>${layer(IDS)}`);
  expect(await rows(text, "1=2,other=7")).toBe("2,6 0,7");
  await expect(load(text)).rejects.toThrow(/no cost for 3 \(1 tile\)\n.*--costs "3=1"/);
});

test("external tilesets are read from the map's folder, and only if they are needed", async () => {
  const folder = scratch();
  fileWith(`<tileset>${tile(0, 1.5)}${tile(1, "wall")}</tileset>`, "a.tsx", folder);
  fileWith(JSON.stringify({ tiles: [{ id: 0, properties: [{ name: "cost", value: 4 }] }] }), "b.tsj", folder);
  const text = tmx(`<tileset firstgid="1" source="a.tsx"/><tileset firstgid="3" source="b.tsj"/>${layer(IDS)}`);
  expect(costRows(await findMap(fileWith(text, "a.tmx", folder), {})).join(" ")).toBe("1.5,0 0,4");
  expect(await rows(text, COSTS)).toBe("1,2 0,3");
  await expect(load(text, "other=1")).rejects.toThrow(/cannot read .*a\.tsx/);
});

const FAR_APART = [0, 1e6].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] }));

test.each([
  [tmx(layer(IDS), 'orientation="hexagonal"'), /"hexagonal"/],
  [tmx(layer("AAAA", 'encoding="base64" compression="zstd"')), /"zstd"/],
  [tmx(layer(base64(deflateSync(Buffer.alloc(1e7))), ZLIB)), /more than the 4 tiles/],
  [tmx(layer("AAAA", ZLIB)), /damaged/],
  [tmx(layer("1,1,1")), /has 3 tiles/],
  [tmx(layer("1,1,x,1")), /tile at 0,1/],
  [tmx(layer(IDS), 'width="4097" height="2"'), /at most 4096/],
  [tmx(layer("").repeat(17), 'width="4096" height="4096"'), /tiles in all/],
  [tmx(layer(IDS)).replace("</map>", ""), /ends before/],
  [tmx(layer(IDS)).slice(0, -25), /XML|ends before/],
  [tmj([{ type: "tilelayer", chunks: FAR_APART }], { infinite: true }), /at most 4096/],
  [tmj([]), /no tile layer/],
  ['{"name":"x"}', /not a Tiled map: layers is missing/],
  ["{", /not valid JSON/],
])("refuses file %#", async (text, message) => {
  await expect(load(text, COSTS)).rejects.toThrow(message);
});

test("the example has five terrains", async () => {
  const { terrain } = await findMap(join(ROOT, "examples/river.tmx"), {});
  expect(new Set(terrain.costs)).toEqual(new Set([0, 1, 2, 4, 8]));
});
