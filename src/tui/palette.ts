import type { Kind } from "../game/level.js";
import { BOLD, INVERSE, ink, LOUD, PAPER } from "./ink.js";

// Nothing sets red against green: the cat's side and the searches are blue, the dogs are orange, and the prizes are
// yellow or white. Whatever a colour says, a glyph or a word says too.

export const INK = {
  text: ink(252),
  faint: ink(245),
  rule: ink(239),
  title: ink(230, PAPER, BOLD),
  key: ink(117, PAPER, BOLD),
  prize: ink(220, PAPER, BOLD),
  danger: ink(209, PAPER, BOLD),
  chosen: ink(117, PAPER, BOLD | INVERSE),
  bar: ink(250, 236),
  barTitle: ink(230, 236, BOLD),

  cat: ink(231, 32, BOLD | LOUD),
  bone: ink(230, PAPER, BOLD),
  unlit: ink(187, PAPER, BOLD),
  dog: ink(215, 16, BOLD),
  sleeper: ink(153, 16, BOLD),
  hunter: ink(16, 208, BOLD | LOUD),
  thinker: ink(16, 223, BOLD | LOUD),
  ghost: ink(250, 239),

  watched: ink(173, 52),
  /** A hunter already knows where the cat is, so what it watches matters less than its route. */
  hunted: ink(131),
  route: ink(208),
  searchRoute: ink(227, PAPER, BOLD),
  closed: ink(69, 17),
  open: ink(159, 25),
  marker: ink(16, 227, BOLD | LOUD),
} as const;

/** Colours come in pairs: out of sight, then lit. */
type Shades = readonly [dim: number, lit: number];

export interface Scenery {
  plain: Shades;
  slope: Shades;
  peak: Shades;
  wall: Shades;
  wallFace: Shades;
}

export const PLAIN_GROUND: Shades = [PAPER, 235];
export const HIGH_GROUND: Shades = [234, 237];

export const SCENERY: Record<Kind, Scenery> = {
  caves: { plain: [240, 248], slope: [95, 137], peak: [137, 223], wall: [240, 246], wallFace: [237, 241] },
  halls: { plain: [240, 250], slope: [60, 104], peak: [103, 189], wall: [241, 187], wallFace: [238, 101] },
  valley: { plain: [240, 150], slope: [65, 108], peak: [247, 255], wall: [240, 109], wallFace: [237, 66] },
};
