import type { Point } from "./compass.js";

/** Mixes text into 32 well-spread bits, so that seeds which look alike have nothing in common. */
export function hash(text: string): number {
  let bits = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) bits = scramble(bits + text.charCodeAt(i));
  return bits;
}

/** The finaliser of MurmurHash3, whose constants are Austin Appleby's. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** A stream of random numbers that depends on nothing but what it is made from. */
export class Random {
  private counter: number;

  constructor(...seed: (string | number)[]) {
    this.counter = hash(seed.join("/"));
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    this.counter = (this.counter + 0x9e3779b9) >>> 0;
    return low + Math.floor((scramble(this.counter) / 2 ** 32) * (high - low + 1));
  }

  /** A tile of a map that is at most `reach` across and down from `centre`. */
  near(centre: Point, reach: Point, { width, height }: { width: number; height: number }): Point {
    const along = (at: number, by: number, length: number): number =>
      this.between(Math.max(0, at - by), Math.min(length - 1, at + by));
    return { x: along(centre.x, reach.x, width), y: along(centre.y, reach.y, height) };
  }

  /** One of `choices`, or `undefined` if there are none. */
  pick<Choice>(choices: ArrayLike<Choice>): Choice | undefined {
    return choices[this.between(0, choices.length - 1)];
  }
}
