import { BACKGROUND, BOLD, INVERSE, LOUD, type Style, style } from "./style.js";

// Nothing sets red against green: the cat's side and the searches are blue, the dogs are orange, and the prizes are
// yellow or white. Whatever a colour says, a glyph or a word says too.

export const STYLE = {
  text: style(252),
  faint: style(245),
  rule: style(239),
  title: style(230, BACKGROUND, BOLD),
  key: style(117, BACKGROUND, BOLD),
  prize: style(220, BACKGROUND, BOLD),
  danger: style(209, BACKGROUND, BOLD),
  chosen: style(117, BACKGROUND, BOLD | INVERSE),
  bar: style(250, 236),
  barTitle: style(230, 236, BOLD),

  cat: style(231, 32, BOLD | LOUD),
  bone: style(16, 254, BOLD | LOUD),
  locked: style(231, 97, BOLD | LOUD),
  unlit: style(187, BACKGROUND, BOLD),
  dog: style(215, 16, BOLD),
  sleeper: style(153, 16, BOLD),
  hunter: style(16, 208, BOLD | LOUD),

  ghost: style(250, 239),
  fish: style(16, 123, BOLD | LOUD),
  pepper: style(222, 94),
  marbles: style(195, 24),
  crates: style(230, 95, BOLD),
  mouse: style(231, 240, BOLD),

  safe: style(117),
  bitten: style(16, 227, BOLD | LOUD),
  caught: style(231, 160, BOLD | LOUD),

  watched: style(173, 52),
  markedMountain: style(180),
  thought: style(69),
  route: style(208),
  searchRoute: style(227, BACKGROUND, BOLD),
  closed: style(69, 17),
  closedValue: style(111, 17),
  open: style(159, 25),
  marker: style(16, 227, BOLD | LOUD),
} as const;

/** Each dog has one of these, for its letter and its route. They stay apart under each kind of colour blindness. */
const PACK_COLOURS = [208, 86, 219, 150, 174];

export function colourOf({ id }: { id: number }): number {
  return PACK_COLOURS[id % PACK_COLOURS.length];
}

/** A dog's letter, where it is after the cat. */
export function badgeOf(dog: { id: number }): Style {
  return style(16, colourOf(dog), BOLD | LOUD);
}
