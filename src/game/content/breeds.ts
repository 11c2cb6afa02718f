import type { Mind } from "../mind.js";

export interface Breed extends Mind {
  /** On screen and in level files. */
  letter: string;
  /** Beats in four ticks. */
  pace: number;
  sight: number;
  /** The generated floors on which one more of this breed joins the pack. */
  joins: readonly number[];
  /** The line that introduces it. */
  character: string;
  /** How far it smells the cat, through walls. */
  smell?: number;
  /** How many tiles ahead of the cat it aims. */
  lead?: number;
  /** On generated floors it starts within this many tiles of the stairs. */
  guards?: number;
  /** It never moves or searches, and leaves the level once paid. */
  chained?: boolean;
}

// biome-ignore format: a table
const TABLE = {
  terrier:   { letter: "T", weight: 5,   mountainCost: 3, pace: 5, sight: 6, joins: [1],
               character: "sets off at once, straight over the mountains" },
  shepherd:  { letter: "S", weight: 1,   mountainCost: 3, pace: 6, sight: 7, joins: [2, 7],
               character: "stops to think, then always takes the cheapest route" },
  hound:     { letter: "H", weight: 2,   mountainCost: 3, pace: 5, sight: 4, joins: [3], smell: 9,
               character: "smells you within 9 tiles, through walls" },
  mastiff:   { letter: "M", weight: 0,   mountainCost: 3, pace: 5, sight: 5, joins: [4], guards: 5,
               character: "thinks for ages: slip past while it does" },
  collie:    { letter: "C", weight: 1.5, mountainCost: 3, pace: 5, sight: 7, joins: [5], lead: 6,
               character: "aims ahead of you, to cut you off" },
  greyhound: { letter: "G", weight: 3,   mountainCost: 1, pace: 8, sight: 9, joins: [6, 8],
               character: "is twice as fast as you, and takes mountains for plains" },
  watchdog:  { letter: "W", weight: 0,   mountainCost: 3, pace: 0, sight: 0, joins: [], chained: true,
               character: "is chained: step into it with a bone, and it leaves" },
} satisfies Record<string, Breed>;

export type BreedName = keyof typeof TABLE;

export const BREEDS: Record<BreedName, Breed> = TABLE;
export const BREED_NAMES = Object.keys(BREEDS) as BreedName[];

/** The breeds that search, and so can be tuned. */
export const HUNTERS = BREED_NAMES.filter((name) => !BREEDS[name].chained);

/** A sleeper's letter is in lower case. */
export function letterFor(breed: BreedName, asleep = false): string {
  return asleep ? BREEDS[breed].letter.toLowerCase() : BREEDS[breed].letter;
}
