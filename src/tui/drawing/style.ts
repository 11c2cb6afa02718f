/** How a cell is drawn, packed as blessed packs it: flags, then foreground and background from the 256 colours. */
export type Style = number;

export const BOLD = 1;
export const UNDERLINE = 2;
export const INVERSE = 8;
// Our own flags, for where there is no colour: the first then becomes bold, and the second inverse.
export const BRIGHT = 32;
export const LOUD = 64;

/** The terminal's own colour. */
export const DEFAULT_COLOUR = 0x1ff;

/** Every cell is painted on this, so the game looks the same on a light terminal as on a dark one. */
export const BACKGROUND = 233;

export function style(foreground: number, background = BACKGROUND, flags = 0): Style {
  return (flags << 18) | (foreground << 9) | background;
}

export function partsOf(packed: Style): { foreground: number; background: number; flags: number } {
  return { foreground: (packed >> 9) & 0x1ff, background: packed & 0x1ff, flags: packed >> 18 };
}

export function on(packed: Style, background: number): Style {
  return (packed & ~0x1ff) | background;
}

export function flagged(packed: Style, flags: number): Style {
  return packed | (flags << 18);
}
