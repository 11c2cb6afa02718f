import type { Canvas } from "../canvas.js";
import { ink } from "../ink.js";
import { HIGH_GROUND, INK, SCENERY } from "../palette.js";

const LOGO = [
  "█▀▀▀▄  ▄▀▀▀▄  ▄▀▀▀▀  ▄▀▀▀▀  ▀▀█▀▀  ▄▀▀▀▄  █▀▀▀▄",
  "█   █  █   █  █  ▄▄  ▀▄▄▄     █    █▄▄▄█  █▄▄▄▀",
  "█   █  █   █  █   █      █    █    █   █  █  ▀▄",
  "▀▀▀▀    ▀▀▀    ▀▀▀   ▀▀▀▀     ▀    ▀   ▀  ▀   ▀",
];

/** The whole game in one picture: the terrier goes over, and the shepherd goes round. */
const VIGNETTE = [
  "· · · · · · · · · ^^▲▲▲▲▲▲▲▲^^ · · · · · · · · ·",
  " · T━━━━━━━━━━━━━══════════════━━━━━━━━━ @ · $ · ",
  "· S━━━━━━━━━━━┓ · ^^^▲▲▲▲▲^^^ · ┏━━━━━━━━┛ · · ·",
  " · · · · · · ·┗━━━━━━━━━━━━━━━━━┛· · · · · · · · ",
];

const TAGLINE = "A cat thief, eight floors, and dogs that think in A*";

const INKS: [glyphs: string, ink: number][] = [
  ["·", INK.rule],
  ["^", ink(SCENERY.caves.slope[1], HIGH_GROUND[0])],
  ["▲", ink(SCENERY.caves.peak[1], HIGH_GROUND[0])],
  ["TS", INK.hunter],
  ["@", INK.cat],
  ["$", INK.prize],
];

export const BANNER_HEIGHT = 13;

export function drawBanner(canvas: Canvas): void {
  const left = (text: string): number => (canvas.width - text.length) >> 1;
  for (const [y, row] of LOGO.entries()) canvas.write(left(row), 1 + y, row, ink([230, 222, 215, 208][y]));
  canvas.write(left(TAGLINE), 6, TAGLINE, INK.text);
  VIGNETTE.forEach((row, y) => {
    [...row].forEach((glyph, x) => {
      canvas.put(
        left(VIGNETTE[0]) + x,
        8 + y,
        glyph,
        INKS.find(([glyphs]) => glyphs.includes(glyph))?.[1] ?? INK.route,
      );
    });
  });
}
