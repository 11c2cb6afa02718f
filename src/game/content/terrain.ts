/** The kinds of generated floor. On any level, the kind picks the colours. */
export const KINDS = ["caves", "halls", "valley"] as const;
export type Kind = (typeof KINDS)[number];

/** The ways of getting about. Each has its own cost for each kind of terrain. */
export const WALKERS = ["cat", "dog", "burrower"] as const;
export type Walker = (typeof WALKERS)[number];

/** Two of a terminal's 256 colours: for a tile that is out of sight, and for one that is in sight. */
export type Shades = readonly [dim: number, lit: number];

export interface TerrainLook {
  glyph: string;
  colours: Record<Kind, Shades>;
  background: Shades | Record<Kind, Shades>;
}

export interface TerrainKind {
  name: string;
  /** In level files. */
  letter: string;
  /** The ticks, or for a dog the beats, that it takes to enter. `Infinity` means that it cannot be entered. */
  costs: Record<Walker, number>;
  blocksSight: boolean;
  look: TerrainLook;
  /** The look of a tile that has only its own kind, or wall, around it. */
  innerLook?: TerrainLook;
}

const everywhere = (shades: Shades): Record<Kind, Shades> => ({ caves: shades, halls: shades, valley: shades });

/** A tile holds its kind as an index into this. Files hold letters, so the order is free, except for those named below. */
// biome-ignore format: a table
export const TERRAIN: readonly TerrainKind[] = [
  { name: "wall", letter: "#", costs: { cat: Infinity, dog: Infinity, burrower: Infinity }, blocksSight: true,
    look: { glyph: "#", colours: { caves: [240, 246], halls: [241, 187], valley: [240, 109] },
            background: { caves: [237, 241], halls: [238, 101], valley: [237, 66] } },
    innerLook: { glyph: "#", colours: everywhere([235, 235]), background: [233, 233] } },
  { name: "plain", letter: ".", costs: { cat: 1, dog: 1, burrower: 1 }, blocksSight: false,
    look: { glyph: "·", colours: { caves: [240, 248], halls: [240, 250], valley: [240, 150] }, background: [233, 235] } },
  { name: "mountain", letter: "^", costs: { cat: 3, dog: 3, burrower: 5 }, blocksSight: true,
    look: { glyph: "^", colours: { caves: [95, 137], halls: [60, 104], valley: [65, 108] }, background: [234, 237] },
    innerLook: { glyph: "▲", colours: { caves: [137, 223], halls: [103, 189], valley: [247, 255] }, background: [234, 237] } },
  { name: "railing", letter: "=", costs: { cat: 2, dog: Infinity, burrower: 1 }, blocksSight: false,
    look: { glyph: "╫", colours: everywhere([73, 123]), background: [233, 235] } },
];

/** The only kind that nothing can stand on or fly through. */
export const WALL = 0;
export const PLAIN = 1;
export const MOUNTAIN = 2;
export const RAILING = 3;
