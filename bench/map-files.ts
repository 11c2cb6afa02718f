import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { withRanges } from "#dist/dungeon/landscapes.js";
import { bareDraft } from "#dist/game/level.js";
import type { Terrain } from "#dist/game/terrain.js";
import { formatLevel } from "#dist/maps/level-file.js";
import { findMap } from "#dist/maps/map-loader.js";
import type { App } from "#dist/tui/app.js";
import { LabScreen } from "#dist/tui/lab/lab-screen.js";
import { timeCommand } from "./commands.js";
import { caverns } from "./maps.js";
import { scratchFolder } from "./scenes.js";
import { keyToFrame } from "./screen.js";
import { figure, report, timed } from "./timing.js";

const SIDES = [64, 2048];

/** Moving an end, tuning, stepping, each view, painting and undoing. */
const LAB_KEYS = [..."hl][[]+-NnnNccvvvvttxj#j^j.uuur"];

/** One map in each format. A tile's kind, plus 1, is its id in Tiled. */
function filesOf(terrain: Terrain): Record<string, string> {
  const { width, height, kinds } = terrain;
  const rows = (values: readonly number[]): string[] =>
    Array.from({ length: height }, (_, y) =>
      Array.from(kinds.subarray(y * width, (y + 1) * width), (kind) => values[kind]).join(),
    );
  const tiles = [0, 1, 3].map(
    (cost, id) => `<tile id="${id}"><properties><property name="cost" value="${cost}"/></properties></tile>`,
  );
  const tmx = (data: string): string =>
    `<map orientation="orthogonal" width="${width}" height="${height}"><tileset firstgid="1">${tiles.join("")}</tileset><layer name="ground" width="${width}" height="${height}">${data}</layer></map>`;
  const packed = deflateSync(Uint32Array.from(kinds, (kind) => kind + 1)).toString("base64");
  return {
    "level.txt": formatLevel(bareDraft(terrain)),
    "costs.csv": rows([0, 1, 3]).join("\n"),
    "csv.tmx": tmx(`<data encoding="csv">${rows([1, 2, 3]).join(",\n")}</data>`),
    "zlib.tmx": tmx(`<data encoding="base64" compression="zlib">${packed}</data>`),
  };
}

/** Reading, searching and editing a small and a large map, with a start and a goal far apart. */
export async function mapFiles(): Promise<void> {
  const rows: string[][] = [];
  for (const side of SIDES) {
    const terrain = withRanges(caverns(side), "files");
    const [from, to] = [side >> 3, side - (side >> 3)].map((at) => ({
      x: terrain.kinds.indexOf(1, at * side + at) % side,
      y: at,
    }));
    for (const [name, text] of Object.entries(filesOf(terrain))) {
      const file = join(scratchFolder(), name);
      writeFileSync(file, text);
      const reading = await timed(3, async () => void (await findMap(file, {})));
      const path = await timeCommand(["path", file, "--from", `${from.x},${from.y}`, "--to", `${to.x},${to.y}`], 3);
      const isTiled = name.endsWith(".tmx");
      const sweep = isTiled ? undefined : await timeCommand(["sweep", file], 1);
      const draft = await findMap(file, {});
      let presses = 0;
      const nextKey = (app: App): string => {
        if (!app.top) {
          app.open(new LabScreen(app, { draft, name, seed: "1", ends: { from, to } }));
          app.frame({ width: 80, height: 24 });
        }
        return LAB_KEYS[presses++ % LAB_KEYS.length];
      };
      const lab = isTiled ? undefined : await keyToFrame({ width: 80, height: 24 }, 2 * LAB_KEYS.length, nextKey);
      const times = [reading.median, path, sweep, lab?.p99].map((time) => (time ? figure(time, "ms") : ""));
      rows.push([`${side}×${side} ${name}`, ...times]);
    }
  }
  report("Map files", ["file", "read", "path", "sweep", "slowest key in the lab"], rows);
}
