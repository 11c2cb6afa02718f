/** How a cell is drawn, packed as blessed packs it: flags, then foreground and background from the 256 colours. */
export type Ink = number;

export const BOLD = 1;
export const UNDERLINE = 2;
export const INVERSE = 8;
// Our own flags, for where there is no colour: the first then becomes bold, and the second inverse.
export const BRIGHT = 32;
export const LOUD = 64;

/** The terminal's own colour. */
export const DEFAULT_COLOUR = 0x1ff;

/** Every cell is painted on this, so the game looks the same on a light terminal as on a dark one. */
export const PAPER = 233;

export function ink(foreground: number, background = PAPER, flags = 0): Ink {
  return (flags << 18) | (foreground << 9) | background;
}

export function partsOf(packed: Ink): { foreground: number; background: number; flags: number } {
  return { foreground: (packed >> 9) & 0x1ff, background: packed & 0x1ff, flags: packed >> 18 };
}

export function on(packed: Ink, background: number): Ink {
  return (packed & ~0x1ff) | background;
}

export function flagged(packed: Ink, flags: number): Ink {
  return packed | (flags << 18);
}
