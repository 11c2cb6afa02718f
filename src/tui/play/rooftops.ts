import type { Canvas } from "../drawing/canvas.js";
import { STYLE } from "../drawing/palette.js";
import { type Style, style } from "../drawing/style.js";

// biome-ignore format: a picture
const PICTURE = [
  "    ·              ·             ·        *              ·          ·      ",
  "           ·                                     ·                         ",
  " ·                        ·     ▄  ▄                          ▄▄▄       ·  ",
  "        ▄                       ████    ▄▀▄          ·       █████         ",
  "      ▄███▄      ·    █ █       ▀███▄   █                    █o█o█    ▄    ",
  "    ▄███████▄         ███    $   █████▄▄▀      ▄▄█▄▄         █████  ▄███▄  ",
  "▄▄▄▄██o███o██▄▄▄▄▄▄▄▄▄███▄▄▄██████████████▄▄▄███o███o█▄▄▄▄▄▄▄█o███▄▄██o██▄▄",
];

/** The columns of the cat, above the ridge that it sits on. */
const CAT = { left: 31, right: 43 };
const ROOF = 60;

const STYLES: Record<string, Style> = { "·": STYLE.faint, "*": STYLE.key, $: STYLE.prize, o: style(220, ROOF) };

export const ROOFTOPS_HEIGHT = PICTURE.length;

/** The cat on a roof with its loot, under the Dog Star. */
export function drawRooftops(canvas: Canvas): void {
  for (const [y, row] of PICTURE.entries()) {
    for (const [x, glyph] of [...row].entries()) {
      const isCat = x >= CAT.left && x < CAT.right && y < PICTURE.length - 1;
      canvas.put(x, y, glyph, STYLES[glyph] ?? style(isCat ? 117 : ROOF));
    }
  }
}
