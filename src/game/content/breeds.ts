import type { Mind } from "../mind.js";

export interface Breed extends Mind {
  /** On screen and in level files. */
  letter: string;
  /** Beats in four ticks. */
  pace: number;
  sight: number;
  /** What it takes of a generated floor's points, and the first floor that it can be drawn for. */
  points?: number;
  fromFloor?: number;
  /** The line that introduces it. */
  character: string;
  /** How far it smells the cat, through walls. */
  smell?: number;
  /** How many tiles ahead of the cat it aims. */
  lead?: number;
  /** On generated floors it starts within this many tiles of the stairs. */
  guards?: number;
  /** How many of the cat's last tiles it can follow by scent, with no search. */
  tracks?: number;
  /** Its searches cost it no time. But when something is laid on the floor while it hunts, it thinks for this many ticks. */
  relearns?: number;
  /** There is only one, which is called this, and which guards the loot of the last floor. */
  properName?: string;
  /** It never moves or searches, and leaves the level once paid. */
  chained?: boolean;
}

// biome-ignore format: a table
const TABLE = {
  terrier:    { letter: "T", weight: 5,   mountainCost: 3, pace: 5, sight: 6, points: 2, fromFloor: 1,
                character: "sets off at once, straight over the mountains" },
  shepherd:   { letter: "S", weight: 1,   mountainCost: 3, pace: 6, sight: 7, points: 3, fromFloor: 1,
                character: "stops to think, then always takes the cheapest route" },
  mastiff:    { letter: "M", weight: 0,   mountainCost: 3, pace: 5, sight: 5, points: 1, fromFloor: 1, guards: 5,
                character: "thinks for ages: slip past while it does" },
  beagle:     { letter: "B", weight: 1,   mountainCost: 3, pace: 6, sight: 6, points: 3, fromFloor: 2, limit: 12,
                character: "looks only a little way ahead, so dead ends trap it" },
  dachshund:  { letter: "D", weight: 2,   mountainCost: 5, pace: 5, sight: 6, points: 2, fromFloor: 3, walker: "burrower",
                character: "slips under railings, but is slow on mountains" },
  hound:      { letter: "H", weight: 2,   mountainCost: 3, pace: 5, sight: 4, points: 3, fromFloor: 3, smell: 9,
                character: "smells you from far off, through walls" },
  bloodhound: { letter: "O", weight: 2,   mountainCost: 3, pace: 5, sight: 4, points: 2, fromFloor: 4, tracks: 24,
                character: "follows your footsteps, with no need to think" },
  collie:     { letter: "C", weight: 1.5, mountainCost: 3, pace: 5, sight: 7, points: 3, fromFloor: 4, lead: 6,
                character: "aims ahead of you, to cut you off" },
  greyhound:  { letter: "G", weight: 3,   mountainCost: 1, pace: 8, sight: 9, points: 4, fromFloor: 5,
                character: "is twice as fast as you, and takes mountains for plains" },
  sirius:     { letter: "X", weight: 1,   mountainCost: 3, pace: 6, sight: 9, relearns: 12, properName: "Sirius",
                character: "knows the floor by heart, until you change it" },
  watchdog:   { letter: "W", weight: 0,   mountainCost: 3, pace: 0, sight: 0, chained: true,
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
