import { BREEDS, type BreedName, HUNTERS, type Mind } from "./breeds.js";

export type Dial = keyof Mind;

/** Settings that take the place of the breeds' own. */
export type Tuning = Record<Dial, Partial<Record<BreedName, number>>>;

export const UNTUNED: Tuning = { weight: {}, mountainCost: {} };

/** Where the tuning keys stop. */
export const NOTCHES: Record<Dial, readonly number[]> = {
  weight: [0, 0.5, 1, 1.25, 1.5, 2, 3, 5, 10],
  mountainCost: [1, 2, 3, 5, 10],
};

/** What an option or a file may set. */
export const RANGES: Record<Dial, readonly [low: number, high: number]> = { weight: [0, 100], mountainCost: [1, 100] };

export const DIALS = Object.keys(NOTCHES) as Dial[];

/** One press of a tuning key. */
export interface Twist {
  dial: Dial;
  by: -1 | 1;
}

export function mindOf(tuning: Tuning, breed: BreedName): Mind {
  return {
    weight: tuning.weight[breed] ?? BREEDS[breed].weight,
    mountainCost: tuning.mountainCost[breed] ?? BREEDS[breed].mountainCost,
  };
}

export function sameMind(a: Mind, b: Mind): boolean {
  return a.weight === b.weight && a.mountainCost === b.mountainCost;
}

export function sameTuning(a: Tuning, b: Tuning): boolean {
  return HUNTERS.every((breed) => sameMind(mindOf(a, breed), mindOf(b, breed)));
}

/** `base`, giving way to `over` wherever that says anything. */
export function overlaid(base: Tuning, over: Tuning): Tuning {
  return { weight: { ...base.weight, ...over.weight }, mountainCost: { ...base.mountainCost, ...over.mountainCost } };
}

/** A tuning that sets one dial of some breeds. */
export function setting(dial: Dial, valueFor: (breed: BreedName) => number, breeds = HUNTERS): Tuning {
  return { ...UNTUNED, [dial]: Object.fromEntries(breeds.map((breed) => [breed, valueFor(breed)])) };
}

/** The same tuning with nothing left to the breeds' own values, so that it means the same if those change. */
export function spelledOut(tuning: Tuning): Tuning {
  return DIALS.map((dial) => setting(dial, (breed) => mindOf(tuning, breed)[dial])).reduce(overlaid);
}

/** A mind's next notch on a dial. At the end of the dial it stays put. */
export function nextNotch(mind: Mind, { dial, by }: Twist): number {
  const now = mind[dial];
  return (by > 0 ? NOTCHES[dial].find((notch) => notch > now) : NOTCHES[dial].findLast((notch) => notch < now)) ?? now;
}

/** A whole tuning, one twist on. */
export function afterTwist(tuning: Tuning, twist: Twist, breed?: BreedName): Tuning {
  return overlaid(tuning, twisted(tuning, twist, breed));
}

/** What a twist changes, for one breed or else for all. */
export function twisted(tuning: Tuning, twist: Twist, breed?: BreedName): Tuning {
  return setting(twist.dial, (each) => nextNotch(mindOf(tuning, each), twist), breed ? [breed] : HUNTERS);
}
