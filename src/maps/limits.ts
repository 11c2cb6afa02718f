export const MAX_SIDE = 4096;
export const MAX_DOGS = 10_000;
export const MAX_LOOSE_BONES = 1_000_000;
export const MAX_LEVEL_MEGABYTES = 32;
/** The most that a level's header can give the cat. It is part of the format, whatever the rules let the cat carry. */
export const MAX_STARTING_BONES = 3;
/** For CSV and Tiled files. A 2048x2048 map takes about 110 MB as numpy saves it, and in Tiled's XML encoding. */
export const MAX_MAP_MEGABYTES = 256;
/** In all the layers of a Tiled map that are read. A small compressed file can hold very many. */
export const MAX_LAYER_TILES = 16 * MAX_SIDE * MAX_SIDE;
/** The costs that the library takes. */
export const MIN_COST = 1e-100;
export const MAX_COST = 1e100;

export const TOO_BIG = `a map can be at most ${MAX_SIDE} tiles a side`;
