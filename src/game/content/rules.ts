/** Rises whenever the same seed and keys would give another game: a number here, a breed, the generator, A*'s ties. */
export const RULES_VERSION = 2;

export const FLOORS = 8;
export const MAX_BONES = 3;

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

/** Tiles that a dog expands in a tick of thinking, on a map of up to THINK_AREA open tiles. It grows with larger maps. */
export const THINK_RATE = 24;
export const THINK_AREA = 1120;

/** The dogs of a level share this many tiles: each gives up a search after its part, so that no turn takes minutes. */
export const PACK_SEARCH_LIMIT = 40_000_000;

/** What each difficulty does to the rate of thinking. */
export const DIFFICULTIES = { easy: 0.5, normal: 1, hard: 2 } as const;
export type Difficulty = keyof typeof DIFFICULTIES;
export const DIFFICULTY_NAMES = Object.keys(DIFFICULTIES) as Difficulty[];
