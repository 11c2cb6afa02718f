import { XMLParser } from "fast-xml-parser";
import { Problem } from "../../input/problem.js";

/** As the parser gives it: the children are under the element's name, and the attributes under ":@". */
type XmlNode = Record<string, unknown>;

interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlNode[];
}

/** Turns a .tmx or .tsx file into the shape of Tiled's JSON, which is not yet checked. */
export function parseXml(text: string, file: string, root: "map" | "tileset"): unknown {
  const parse = (xml: string, unparsed: string): XmlNode[] => {
    // Tile data stays as text, since an object for each of millions of tiles would not fit in memory.
    const options = { preserveOrder: true, ignoreAttributes: false, attributeNamePrefix: "", parseTagValue: false };
    try {
      return new XMLParser({ ...options, stopNodes: [`*.${unparsed}`] }).parse(xml);
    } catch (error) {
      throw new Problem(`${file} is not valid XML: ${(error as Error).message.slice(0, 200)}`);
    }
  };

  const layersIn = (parent: Element): unknown[] =>
    elements(parent.children, "layer", "group", "objectgroup", "imagelayer").map((layer) => {
      const common = { name: layer.attributes.name, visible: layer.attributes.visible !== "0" };
      if (layer.name === "group") return { ...common, type: "group", layers: layersIn(layer) };
      const [data] = elements(layer.children, "data");
      if (layer.name !== "layer" || !data)
        return { ...common, type: layer.name === "layer" ? "tilelayer" : layer.name };
      const { encoding = "xml", compression } = data.attributes;
      const content = textOf(data);
      if (!content.includes("<chunk")) return { ...common, encoding, compression, data: content };
      const [inner] = elements(parse(`<data>${content}</data>`, "chunk"), "data");
      const chunks = elements(inner.children, "chunk").map((chunk) => ({
        ...numbers(chunk, "x", "y", "width", "height"),
        data: textOf(chunk),
      }));
      return { ...common, encoding, compression, chunks };
    });

  const [top] = elements(parse(text, "data"), root);
  if (!top) throw new Problem(`${file} is not a Tiled ${root}: it has no <${root}>`);
  // The parser accepts a file that stops between two layers.
  if (top.children.length > 0 && !text.includes(`</${root}`)) throw new Problem(`${file} ends before its </${root}>`);
  if (root === "tileset") return tilesetOf(top);
  return {
    ...numbers(top, "width", "height"),
    orientation: top.attributes.orientation,
    infinite: top.attributes.infinite === "1",
    tilesets: elements(top.children, "tileset").map(tilesetOf),
    layers: layersIn(top),
  };
}

function tilesetOf(tileset: Element): unknown {
  const tiles = elements(tileset.children, "tile").map((tile) => ({
    ...numbers(tile, "id"),
    properties: elements(tile.children, "properties")
      .flatMap((list) => elements(list.children, "property"))
      .map((each) => ({ name: each.attributes.name, value: each.attributes.value ?? textOf(each) })),
  }));
  return { ...numbers(tileset, "firstgid"), source: tileset.attributes.source, tiles };
}

function elements(nodes: readonly XmlNode[], ...names: string[]): Element[] {
  return nodes.flatMap((node) => {
    const name = names.find((each) => each in node);
    return name ? ({ name, attributes: node[":@"] ?? {}, children: node[name] } as Element) : [];
  });
}

function numbers({ attributes }: Element, ...names: string[]): Record<string, number> {
  return Object.fromEntries(names.filter((name) => name in attributes).map((name) => [name, Number(attributes[name])]));
}

function textOf({ children }: Element): string {
  return children.map((node) => node["#text"] ?? "").join("");
}
