import { readdirSync } from "node:fs";
import { join } from "node:path";
import { withRanges } from "#dist/dungeon/landscapes.js";
import { withRot } from "#dist/dungeon/rot.js";
import { PLAIN, TERRAIN, WALL } from "#dist/game/content/terrain.js";
import { Random } from "#dist/game/random.js";
import { Terrain } from "#dist/game/terrain.js";
import { loadLevel, nameOf } from "#dist/maps/level-loader.js";

export interface NamedMap {
  name: string;
  terrain: Terrain;
}

/** The Moving AI maps in a folder, or else maps of the same sorts made here. None has mountains. */
export function loadMaps(folder: string | undefined): NamedMap[] {
  if (folder === undefined) {
    return [
      { name: "caverns 64", terrain: caverns(64) },
      { name: "caverns 256", terrain: caverns(256) },
      { name: "caverns 512", terrain: caverns(512) },
      { name: "rooms 512", terrain: rooms(512) },
      { name: "scatter 512", terrain: scatter(512) },
    ];
  }
  const files = readdirSync(folder).filter((file) => file.endsWith(".map"));
  if (files.length === 0) throw new Error(`there is no .map file in ${folder}`);
  return files.map((file) => ({ name: nameOf(file), terrain: loadLevel(join(folder, file)).terrain }));
}

export function withMountains({ name, terrain }: NamedMap): Terrain {
  return withRanges(terrain, name, 1 / 3);
}

/** Row by row, with 0 for a wall. */
export function costsOf({ kinds }: Terrain): Uint8Array {
  return kinds.map((kind) => (kind === WALL ? 0 : TERRAIN[kind].costs.dog));
}

export function caverns(side: number): Terrain {
  return withRot("caverns", (rot) => {
    const noise = new rot.Noise.Simplex();
    return Terrain.drawn(side, side, (x, y) =>
      noise.get(x / 40, y / 40) + noise.get(x / 13, y / 13) / 2 > 0.3 ? WALL : PLAIN,
    );
  });
}

function rooms(side: number): Terrain {
  const isDoor = (line: number, along: number, way: string): boolean =>
    along % 12 === new Random(way, line, Math.floor(along / 12)).between(1, 13);
  const isWall = (line: number, along: number, way: string): boolean => line % 12 === 0 && !isDoor(line, along, way);
  return Terrain.drawn(side, side, (x, y) => (isWall(x, y, "across") || isWall(y, x, "down") ? WALL : PLAIN));
}

function scatter(side: number): Terrain {
  const random = new Random("scatter");
  return Terrain.drawn(side, side, () => (random.between(1, 5) === 1 ? WALL : PLAIN));
}
