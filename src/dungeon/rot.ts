import { createRequire } from "node:module";
import type * as Rot from "rot-js";
import { hash } from "../game/random.js";

export type { Rot };

/**
 * Lends rot-js, with its one global random generator seeded, and puts that back afterwards.
 * The library is loaded here, on first use, because playing a level file or a replay never needs it.
 */
export function withRot<Result>(seed: string, work: (rot: typeof Rot) => Result): Result {
  const rot: typeof Rot = createRequire(import.meta.url)("rot-js");
  const saved = rot.RNG.getState();
  rot.RNG.setSeed(hash(seed) || 1);
  try {
    return work(rot);
  } finally {
    rot.RNG.setState(saved);
  }
}
