import { type Kind, MOUNTAIN, PLAIN, WALL } from "../game/content/terrain.js";
import { Terrain } from "../game/terrain.js";
import { stillWorking } from "../game/work.js";
import { largestRegion } from "../maps/largest-region.js";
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

/** A relief so low that the tile stays clear of mountains. */
const PASS = -10;

/**
 * Each kind sets its own problem, but all have thick ranges with narrow passes. That is where a weight matters most:
 * a careful dog goes a little out of its way to a pass, and a hasty one climbs.
 */
const LANDSCAPES: Record<Kind, (rot: typeof Rot) => Landscape> = {
  /** Winding rock to hide behind, and ranges that are cut by gullies. */
  caves(rot) {
    const cells = new rot.Map.Cellular(WIDTH, HEIGHT);
    cells.randomize(0.4);
    for (let generation = 0; generation < 3; generation++) cells.create();
    const noise = new rot.Noise.Simplex();
    const isGully = (x: number, y: number): boolean => Math.abs(noise.get(x / 40 + 9, y / 9)) < 0.18;
    const relief: Relief = (x, y) => (isGully(x, y) ? PASS : -noise.get(x / 9, y / 16));
    return { isOpen: (x, y) => cells._map[x][y] === 0, relief, mountains: 0.44 };
  },

  /** Pillared rooms whose walls have slumped into banks of rubble, with the doorways still clear. */
  halls(rot) {
    const noise = new rot.Noise.Simplex();
    const span = rot.RNG.getUniformInt(12, 14);
    const [left, middle] = [rot.RNG.getUniformInt(2, 6), rot.RNG.getUniformInt(8, 11)];
    const doors = Array.from({ length: 12 }, () => rot.RNG.getUniformInt(3, 6));
    const plan = (x: number, y: number): { fromWall: number; fromMiddle: number; door: boolean } => {
      const wall = Math.round((x + left) / span);
      const fromMiddle = Math.abs(y - middle);
      return {
        fromWall: Math.abs(x + left - wall * span),
        fromMiddle,
        door: fromMiddle === doors[2 * wall + Number(y > middle)],
      };
    };
    const isOpen = (x: number, y: number): boolean => {
      const { fromWall, fromMiddle, door } = plan(x, y);
      const soundness = noise.get(x / 5, y / 5);
      if (fromWall === 0 || fromMiddle === 0) return door || fromWall === span >> 1 || soundness < 0.2;
      return door || !(fromWall === 4 && fromMiddle % 3 === 2 && soundness > -0.6);
    };
    const relief: Relief = (x, y) => {
      const { fromWall, door } = plan(x, y);
      return door ? PASS : 0.6 * noise.get(x / 7 + 30, y / 7) - 0.25 * fromWall;
    };
    return { isOpen, relief, mountains: 0.42 };
  },

  /** Open ground with nowhere to hide, crossed from cliff to cliff by ridges. */
  valley(rot) {
    const noise = new rot.Noise.Simplex();
    const slant = rot.RNG.getUniform() - 0.5;
    const cliff = (x: number, side: number): number => 1.2 + 2 * noise.get(x / 11, side);
    const relief: Relief = (x, y) => {
      const along = (x + WIDTH + slant * y + 2.5 * noise.get(x / 16, y / 10)) / 13;
      const ridge = Math.round(along);
      return Math.abs(noise.get(ridge * 7.3, y / 9)) < 0.2 ? PASS : -Math.abs(along - ridge);
    };
    return { isOpen: (x, y) => y > cliff(x, 50) && y < HEIGHT - 1 - cliff(x, 90), relief, mountains: 0.46 };
  },
};

/** The ground of a generated floor: one connected region, with a wall all round. */
export function landscape(kind: Kind, seed: string): Terrain {
  return withRot(seed, (rot) => {
    for (;;) {
      const { isOpen, relief, mountains } = LANDSCAPES[kind](rot);
      const inside = (x: number, y: number): boolean => x > 0 && y > 0 && x < WIDTH - 1 && y < HEIGHT - 1;
      const land = largestRegion(Terrain.drawn(WIDTH, HEIGHT, (x, y) => (inside(x, y) && isOpen(x, y) ? PLAIN : WALL)));
      if (land.size < (WIDTH * HEIGHT) / 2) continue;
      const kinds = new Uint8Array(WIDTH * HEIGHT);
      for (let i = 0; i < land.size; i++) {
        const { x, y } = land.at(i);
        kinds[y * WIDTH + x] = PLAIN;
      }
      return raise(new Terrain(WIDTH, HEIGHT, kinds), relief, mountains);
    }
  });
}

/** The same map with a share of its ground turned into mountain ranges. */
export function withRanges(terrain: Terrain, seed: string, share = 0.35): Terrain {
  return withRot(seed, (rot) => {
    const noise = new rot.Noise.Simplex();
    return raise(terrain, (x, y) => -noise.get(x / 7, y / 7), share);
  });
}

function raise({ width, height, kinds, openTiles }: Terrain, relief: Relief, share: number): Terrain {
  const heights = new Float32Array(kinds.length);
  for (let i = 0; i < kinds.length; i++) {
    heights[i] = kinds[i] === WALL ? -Infinity : relief(i % width, Math.floor(i / width));
    stillWorking(2);
  }
  const treeLine = heights.toSorted()[kinds.length - 1 - Math.floor(openTiles * share)];
  return new Terrain(
    width,
    height,
    kinds.map((tile, i) => (heights[i] > treeLine ? MOUNTAIN : tile)),
  );
}
