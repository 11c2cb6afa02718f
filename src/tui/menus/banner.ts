import type { Canvas } from "../drawing/canvas.js";
import { STYLE } from "../drawing/palette.js";
import { style } from "../drawing/style.js";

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

const STYLES: [glyphs: string, style: number][] = [
  ["·", STYLE.rule],
  ["^", style(137, 234)],
  ["▲", style(223, 234)],
  ["TS", STYLE.hunter],
  ["@", STYLE.cat],
  ["$", STYLE.prize],
];

export const BANNER_HEIGHT = 13;

export function drawBanner(canvas: Canvas): void {
  const left = (text: string): number => (canvas.width - text.length) >> 1;
  for (const [y, row] of LOGO.entries()) canvas.write(left(row), 1 + y, row, style([230, 222, 215, 208][y]));
  canvas.write(left(TAGLINE), 6, TAGLINE, STYLE.text);
  VIGNETTE.forEach((row, y) => {
    [...row].forEach((glyph, x) => {
      canvas.put(
        left(VIGNETTE[0]) + x,
        8 + y,
        glyph,
        STYLES.find(([glyphs]) => glyphs.includes(glyph))?.[1] ?? STYLE.route,
      );
    });
  });
}
