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

/** What turns a terminal that shows `before` into one that shows `after`, by writing only the cells that differ. */
export function changedCells(before: Frame | undefined, { width, glyphs, styles }: Frame): string {
  let text = "";
  let cursor: number | undefined;
  let style: Style | undefined;
  for (let i = 0; i < glyphs.length; i++) {
    if (glyphs[i] === "" || (glyphs[i] === before?.glyphs[i] && styles[i] === before.styles[i])) continue;
    const x = i % width;
    // After the last column, terminals disagree on where the cursor is.
    if (cursor === undefined || cursor <= i - x) text += `\x1b[${(i - x) / width + 1};${x + 1}H`;
    else if (cursor < i) text += `\x1b[${i - cursor}C`;
    if (styles[i] !== style) text += escapeFor(styles[i], style);
    text += glyphs[i];
    style = styles[i];
    cursor = glyphs[i + 1] === "" ? i + 2 : i + 1;
  }
  return text;
}

/** Where the terminal's `current` style is known and has the same flags, only the colours that differ are set. */
function escapeFor(style: Style, current?: Style): string {
  const { foreground, background, flags } = partsOf(style);
  const old = current === undefined ? undefined : partsOf(current);
  const codes =
    old?.flags === flags
      ? [
          foreground !== old.foreground && (foreground === DEFAULT_COLOUR ? "39" : `38;5;${foreground}`),
          background !== old.background && (background === DEFAULT_COLOUR ? "49" : `48;5;${background}`),
        ]
      : [
          "0",
          flags & BOLD && "1",
          flags & UNDERLINE && "4",
          flags & INVERSE && "7",
          foreground !== DEFAULT_COLOUR && `38;5;${foreground}`,
          background !== DEFAULT_COLOUR && `48;5;${background}`,
        ];
  return `\x1b[${codes.filter(Boolean).join(";")}m`;
}
