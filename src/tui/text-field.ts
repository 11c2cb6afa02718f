import type { Canvas } from "./drawing/canvas.js";
import { STYLE } from "./drawing/palette.js";
import { widthOf } from "./drawing/text.js";
import type { Key } from "./terminal/input.js";

/** Whether a key is a character as typed, and not a name such as "up". */
export function isCharacter(key: Key): boolean {
  return [...key].length === 1;
}

/** A line of text after a key has been typed into it. */
export function typedInto(text: string, key: Key, longest = 200): string {
  if (key === "backspace") return [...text].slice(0, -1).join("");
  return isCharacter(key) && text.length < longest ? text + key : text;
}

/** As much of the end of a text as fits, and a cursor. `isSelected` shows that typing will replace it. */
export function drawTextField(canvas: Canvas, text: string, isSelected: boolean): void {
  const letters = [...text].slice(-canvas.width);
  while (widthOf(letters.join("")) >= canvas.width) letters.shift();
  canvas.spans(0, 0, [
    [letters.join(""), isSelected ? STYLE.chosen : STYLE.text],
    ["_", STYLE.key],
  ]);
}
