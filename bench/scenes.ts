import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generateFloor } from "#dist/dungeon/floors.js";
import { withRanges } from "#dist/dungeon/landscapes.js";
import { around, distance, keyOf, type Point, same } from "#dist/game/compass.js";
import { HUNTERS } from "#dist/game/content/breeds.js";
import { PLAIN, WALL } from "#dist/game/content/terrain.js";
import type { Level } from "#dist/game/level.js";
import { Random } from "#dist/game/random.js";
import { Terrain } from "#dist/game/terrain.js";
import { largestRegion } from "#dist/maps/largest-region.js";
import { caverns } from "./maps.js";

const SCRATCH = mkdtempSync(join(tmpdir(), "dogstar-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

export function scratchFolder(): string {
  return mkdtempSync(join(SCRATCH, "saves-"));
}

export function alarmed(level: Level): Level {
  return { ...level, header: { ...level.header, alarm: true } };
}

/** Floor 8 with the alarm on and the cat walled in, so that the whole pack hunts for as long as one likes. */
export function siege(): Level {
  const level = alarmed(generateFloor("siege", 8));
  const ring = new Set(
    around(level.cat, 1)
      .filter((tile) => !same(tile, level.cat))
      .map(keyOf),
  );
  const { width, height } = level.terrain;
  const terrain = Terrain.drawn(width, height, (x, y) =>
    ring.has(keyOf({ x, y })) ? WALL : level.terrain.at({ x, y }),
  );
  return { ...level, terrain, bones: [], header: { ...level.header, think: 200 } };
}

/** A 256×256 map with a hunting pack scattered over it, none of it near the cat. */
export function greatHunt(count: number): Level {
  const terrain = withRanges(caverns(256), "hunt");
  const land = largestRegion(terrain);
  const random = new Random("hunt");
  const taken = new Set<number>();
  const place = (awayFrom?: Point): Point => {
    for (;;) {
      const tile = land.at(random.between(0, land.size - 1));
      const free = terrain.at(tile) === PLAIN && !taken.has(keyOf(tile));
      if (!free || (awayFrom && distance(tile, awayFrom) < 80)) continue;
      taken.add(keyOf(tile));
      return tile;
    }
  };
  const cat = place();
  const dogs = Array.from({ length: count }, (_, i) => ({
    breed: HUNTERS[i % HUNTERS.length],
    at: place(cat),
    asleep: false,
  }));
  return { header: { alarm: true }, terrain, cat, stairs: place(cat), loot: null, fish: null, bones: [], dogs };
}
