import type { Kind } from "../game/level.js";
import { MOUNTAIN, PLAIN, Terrain, WALL } from "../game/terrain.js";
import { mainland } from "./mainland.js";
import { type Rot, withRot } from "./rot.js";

/** With the panel and the messages, this fills 80×24. */
const WIDTH = 56;
const HEIGHT = 20;

/** How high the ground stands at a tile. The highest share of the open tiles becomes mountain. */
type Relief = (x: number, y: number) => number;

interface Landscape {
  isOpen: (x: number, y: number) => boolean;
  relief: Relief;
  mountains: number;
}

/** Each kind sets its own problem, but all have ranges with ways around: in a corridor no weight makes a difference. */
const LANDSCAPES: Record<Kind, (rot: typeof Rot) => Landscape> = {
  /** Winding rock, and mountains in rounded masses. */
  caves(rot) {
    const cells = new rot.Map.Cellular(WIDTH, HEIGHT);
    cells.randomize(0.42);
    for (let generation = 0; generation < 3; generation++) cells.create();
    return { isOpen: (x, y) => cells._map[x][y] === 0, relief: hills(rot), mountains: 0.35 };
  },

  /** Long sight lines between pillars, breached walls, and heaps of rubble. */
  halls(rot) {
    const ruin = new rot.Noise.Simplex();
    const span = rot.RNG.getUniformInt(12, 15);
    const [left, middle] = [rot.RNG.getUniformInt(0, 4), rot.RNG.getUniformInt(8, 11)];
    const isOpen = (x: number, y: number): boolean => {
      const across = (x + left) % span;
      const down = Math.abs(y - middle);
      const standing = ruin.get(x / 5, y / 5);
      if (across === 0 || down === 0) return standing < -0.05 || (down === 0 ? across === span >> 1 : down === 5);
      return !(across % 3 === 0 && across < span - 1 && down % 3 === 0 && standing > -0.5);
    };
    return { isOpen, relief: hills(rot, 8, 7), mountains: 0.33 };
  },

  /** Open ground, crossed by long ridges with passes. */
  valley(rot) {
    const noise = new rot.Noise.Simplex();
    const slant = rot.RNG.getUniform() - 0.5;
    const cliff = (x: number, side: number): number => 1.2 + 2 * noise.get(x / 11, side);
    const relief: Relief = (x, y) => {
      const along = (x + WIDTH + slant * y + 2.5 * noise.get(x / 16, y / 10)) / 12;
      const ridge = Math.round(along);
      const pass = Math.max(0, noise.get(ridge * 7.3, y / 9) - 0.05);
      return -Math.abs(along - ridge) - 1.2 * pass;
    };
    return { isOpen: (x, y) => y > cliff(x, 50) && y < HEIGHT - 1 - cliff(x, 90), relief, mountains: 0.36 };
  },
};

/** The ground of a generated floor: one connected region, with a wall all round. */
export function landscape(kind: Kind, seed: string): Terrain {
  return withRot(seed, (rot) => {
    for (;;) {
      const { isOpen, relief, mountains } = LANDSCAPES[kind](rot);
      const inside = (x: number, y: number): boolean => x > 0 && y > 0 && x < WIDTH - 1 && y < HEIGHT - 1;
      const land = mainland(Terrain.drawn(WIDTH, HEIGHT, (x, y) => (inside(x, y) && isOpen(x, y) ? PLAIN : WALL)));
      if (land.size < (WIDTH * HEIGHT) / 2) continue;
      const ground = new Uint8Array(WIDTH * HEIGHT);
      for (let i = 0; i < land.size; i++) ground[land.at(i).y * WIDTH + land.at(i).x] = PLAIN;
      return raise(new Terrain(WIDTH, HEIGHT, ground), relief, mountains);
    }
  });
}

/** The same map with a share of its ground turned into mountain ranges. */
export function withRanges(terrain: Terrain, seed: string, share = 0.35): Terrain {
  return withRot(seed, (rot) => raise(terrain, hills(rot), share));
}

function hills(rot: typeof Rot, across = 7, down = 7): Relief {
  const noise = new rot.Noise.Simplex();
  return (x, y) => -noise.get(x / across, y / down);
}

function raise({ width, height, ground, openTiles }: Terrain, relief: Relief, share: number): Terrain {
  const heights = new Float32Array(ground.length);
  for (let i = 0; i < ground.length; i++)
    heights[i] = ground[i] === WALL ? -Infinity : relief(i % width, Math.floor(i / width));
  const treeLine = heights.toSorted()[ground.length - 1 - Math.floor(openTiles * share)];
  return new Terrain(
    width,
    height,
    ground.map((tile, i) => (heights[i] > treeLine ? MOUNTAIN : tile)),
  );
}
