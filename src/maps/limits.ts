export const MAX_SIDE = 4096;
export const MAX_DOGS = 10_000;
export const MAX_LOOSE_BONES = 1_000_000;
export const MAX_LEVEL_MEGABYTES = 32;
/** The most that a level's header can give the cat. It is part of the format, whatever the rules let the cat carry. */
export const MAX_STARTING_BONES = 3;
