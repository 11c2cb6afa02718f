import { eastAsianWidth } from "get-east-asian-width";

/** The columns that one character takes: 0 for an accent, 2 for most of CJK. */
export function columnsOf(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  if (code < 0xad || (code >= 0x2500 && code <= 0x25cf)) return 1;
  return /[\p{Mn}\p{Me}\p{Cf}]/u.test(character) ? 0 : eastAsianWidth(code);
}

export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) width += columnsOf(character);
  return width;
}

/** As much of a text as fits, ending in an ellipsis if that is not all. */
export function clipped(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${startOf(text, width - 1)}…`;
}

export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Breaks a text into lines, at spaces where it can. If there would be more than `most`, the last is clipped. */
export function wrapped(text: string, width: number, most = Infinity): string[] {
  const lines: string[] = [];
  for (let rest = text; rest !== ""; ) {
    if (lines.length + 1 >= most) return [...lines, clipped(rest, width)];
    const fits = startOf(rest, Math.max(2, width));
    const space = fits === rest ? -1 : rest.lastIndexOf(" ", fits.length);
    const end = space > 0 ? space : fits.length;
    lines.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return lines;
}

function startOf(text: string, width: number): string {
  let length = 0;
  let used = 0;
  for (const character of text) {
    used += columnsOf(character);
    if (used > width) break;
    length += character.length;
  }
  return text.slice(0, length);
}
