import { BREEDS, type BreedName, HUNTERS } from "./content/breeds.js";
import { type Mind, sameMind } from "./mind.js";

/** A part of a mind that players can change. */
export type Dial = "weight" | "mountainCost";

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
export interface TuningStep {
  dial: Dial;
  by: -1 | 1;
}

export function mindOf(tuning: Tuning, breed: BreedName): Mind {
  const own = BREEDS[breed];
  const mind: Mind = {
    weight: tuning.weight[breed] ?? own.weight,
    mountainCost: tuning.mountainCost[breed] ?? own.mountainCost,
  };
  if (own.walker) mind.walker = own.walker;
  if (own.limit) mind.limit = own.limit;
  return mind;
}

export function sameTuning(a: Tuning, b: Tuning): boolean {
  return HUNTERS.every((breed) => sameMind(mindOf(a, breed), mindOf(b, breed)));
}

/** `base`, with every value that `over` has replaced. */
export function mergedTuning(base: Tuning, over: Tuning): Tuning {
  return { weight: { ...base.weight, ...over.weight }, mountainCost: { ...base.mountainCost, ...over.mountainCost } };
}

/** A tuning that sets one dial of some breeds. */
export function setting(dial: Dial, valueFor: (breed: BreedName) => number, breeds = HUNTERS): Tuning {
  return { ...UNTUNED, [dial]: Object.fromEntries(breeds.map((breed) => [breed, valueFor(breed)])) };
}

/** The same tuning with nothing left to the breeds' own values, so that it means the same if those change. */
export function explicitTuning(tuning: Tuning): Tuning {
  return DIALS.map((dial) => setting(dial, (breed) => mindOf(tuning, breed)[dial])).reduce(mergedTuning);
}

/** A mind's next notch on a dial. At the end of the dial it stays put. */
export function nextNotch(mind: Mind, { dial, by }: TuningStep): number {
  const now = mind[dial];
  return (by > 0 ? NOTCHES[dial].find((notch) => notch > now) : NOTCHES[dial].findLast((notch) => notch < now)) ?? now;
}

/** The whole tuning after one step. */
export function afterTuningStep(tuning: Tuning, notch: TuningStep, breed?: BreedName): Tuning {
  return mergedTuning(tuning, changeFrom(tuning, notch, breed));
}

/** Only what one step changes, for one breed or else for all. */
export function changeFrom(tuning: Tuning, notch: TuningStep, breed?: BreedName): Tuning {
  return setting(notch.dial, (each) => nextNotch(mindOf(tuning, each), notch), breed ? [breed] : HUNTERS);
}
