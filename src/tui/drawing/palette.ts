import { BACKGROUND, BOLD, INVERSE, LOUD, style } from "./style.js";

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
  bone: style(230, BACKGROUND, BOLD),
  unlit: style(187, BACKGROUND, BOLD),
  dog: style(215, 16, BOLD),
  sleeper: style(153, 16, BOLD),
  hunter: style(16, 208, BOLD | LOUD),
  thinker: style(16, 223, BOLD | LOUD),
  ghost: style(250, 239),

  watched: style(173, 52),
  /** A hunter already knows where the cat is, so what it watches matters less than its route. */
  hunted: style(131),
  route: style(208),
  searchRoute: style(227, BACKGROUND, BOLD),
  closed: style(69, 17),
  open: style(159, 25),
  marker: style(16, 227, BOLD | LOUD),
} as const;
