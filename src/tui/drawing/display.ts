import type { Frame } from "./canvas.js";
import { BOLD, BRIGHT, DEFAULT_COLOUR, INVERSE, LOUD, partsOf, type Style, style } from "./style.js";

/** What a terminal, or its user, can take. Views always draw in full; a look is applied afterwards. */
export interface Display {
  colour: boolean;
  ascii: boolean;
}

/** Nothing on a map may become a dog's letter. */
const PLAINER: Record<string, string> = {
  "*": "━┃┏┓┗┛",
  "&": "═║╔╗╚╝",
  "-": "─╶╴–╌",
  "|": "│┤╎",
  "+": "╭╮╰╯┼◆",
  ".": "·…",
  "^": "▲↑",
  v: "↓",
  "\\": "╲↖↘",
  "/": "╱↗↙",
  "<": "◂←",
  ">": "▸→",
  x: "×✓",
  "'": "○",
  N: "△",
  n: "∆",
  "(": "°",
  "[": "▒",
  ",": "∙",
  ";": "Λ",
  "#": "█▀",
  _: "▁▂",
  "=": "▃▄▅▆▇╫",
};

const ASCII = new Map(Object.entries(PLAINER).flatMap(([plain, glyphs]) => [...glyphs].map((glyph) => [glyph, plain])));

export function toAscii(text: string): string {
  return text.replace(/[^\n -~]/gu, (character) => {
    const [letter] = character.normalize("NFD");
    return ASCII.get(character) ?? (letter <= "~" ? letter : /\p{M}/u.test(letter) ? "" : "?");
  });
}

/** Changes a frame in place. */
export function applyDisplay(frame: Frame, { colour, ascii }: Display): Frame {
  const { glyphs, styles } = frame;
  for (let i = 0; i < glyphs.length; i++) {
    styles[i] = colour ? styles[i] & ~style(0, 0, BRIGHT | LOUD) : colourless(styles[i]);
    if (ascii && (glyphs[i].length !== 1 || glyphs[i] > "~"))
      glyphs[i] = ASCII.get(glyphs[i]) ?? (toAscii(glyphs[i])[0] || " ");
  }
  return frame;
}

function colourless(packed: Style): Style {
  const { flags } = partsOf(packed);
  const plain = (flags & ~(BRIGHT | LOUD)) | (flags & BRIGHT ? BOLD : 0);
  // Toggled, so that the cursor still shows on a loud cell.
  return style(DEFAULT_COLOUR, DEFAULT_COLOUR, flags & LOUD ? plain ^ INVERSE : plain);
}
