/** Rises whenever the same seed and keys would give another game: a number here, a breed, the generator, A*'s ties. */
export const RULES_VERSION = 2;

export const MAX_BONES = 3;
export const TRICK_SLOTS = 3;
export const MAX_CHARGES = 3;
export const OFFERS = 3;

/** For each floor, the points that its pack is bought with, and the bones on its ground. */
// biome-ignore format: a table
export const FLOOR_PLANS = [
  { points: 4,  bones: 2 },
  { points: 6,  bones: 2 },
  { points: 9,  bones: 2 },
  { points: 12, bones: 1 },
  { points: 15, bones: 1 },
  { points: 18, bones: 1 },
  { points: 21, bones: 1 },
  { points: 24, bones: 1 },
];
export const FLOORS = FLOOR_PLANS.length;
export const LARGEST_PACK = 10;

// Paces are beats in four ticks.
export const CAT_PACE = 4;
export const PATROL_PACE = 2;

// Ranges are in tiles.
export const CAT_SIGHT = 12;
export const THROW_RANGE = 5;
export const LURE_RANGE = 6;
export const BARK_RANGE = 10;
export const WAKE_RANGE = 2;
export const PATROL_RANGE = 6;
/** This close, a dog that aims ahead goes for the cat itself. */
export const DIRECT_RANGE = 3;

// Times are in ticks.
export const MEAL_TICKS = 20;
export const SNIFF_TICKS = 6;
export const ALARM_TICKS = 8;
export const LONGEST_THOUGHT = 20;

/** Wasted tiles that a dog pays off in a tick of thinking, on a map of up to THINK_AREA open tiles. It grows with larger maps. */
export const THINK_RATE = 6;
export const THINK_AREA = 1120;

/** The dogs of a level share this many tiles: each gives up a search after its part, so that no turn takes minutes. */
export const PACK_SEARCH_LIMIT = 20_000_000;

/** A difficulty never changes the floors. `thinking` multiplies the rate, and `pace` is added while a dog hunts. */
// biome-ignore format: a table
export const DIFFICULTIES = {
  easy:   { thinking: 0.25, pace: 0, freeBones: 1, whistles: 3, summary: "dogs think slowly; three whistles" },
  normal: { thinking: 1,    pace: 0, freeBones: 1, whistles: 1, summary: "" },
  hard:   { thinking: 2,    pace: 2, freeBones: 0, whistles: 1, summary: "faster dogs; no free bones" },
};
export type Difficulty = keyof typeof DIFFICULTIES;
export const DIFFICULTY_NAMES = Object.keys(DIFFICULTIES) as Difficulty[];
