import type { Frame } from "./canvas.js";
import { BOLD, DEFAULT_COLOUR, INVERSE, partsOf, type Style, UNDERLINE } from "./style.js";

export function textRows({ width, height, glyphs }: Frame): string[] {
  return Array.from({ length: height }, (_, y) =>
    glyphs
      .slice(y * width, (y + 1) * width)
      .join("")
      .trimEnd(),
  );
}

/** Each row with its colours as escape sequences. */
export function colouredRows({ width, height, glyphs, styles }: Frame): string[] {
  return Array.from({ length: height }, (_, y) => {
    let row = "";
    for (let i = y * width; i < (y + 1) * width; i++)
      row += (row && styles[i] === styles[i - 1] ? "" : escapeFor(styles[i])) + glyphs[i];
    return `${row}\x1b[m`;
  });
}

function escapeFor(style: Style): string {
  const { foreground, background, flags } = partsOf(style);
  const codes = [
    flags & BOLD && "1",
    flags & UNDERLINE && "4",
    flags & INVERSE && "7",
    foreground !== DEFAULT_COLOUR && `38;5;${foreground}`,
    background !== DEFAULT_COLOUR && `48;5;${background}`,
  ];
  return `\x1b[${["0", ...codes.filter(Boolean)].join(";")}m`;
}
