export const MAX_SIDE = 4096;
export const MAX_DOGS = 10_000;
export const MAX_LOOSE_BONES = 1_000_000;
export const MAX_LEVEL_MEGABYTES = 32;
