import type { Key } from "./terminal/input.js";

const LONGEST = 200;

/** Whether a key is a character as typed, and not a name such as "up". */
export function isCharacter(key: Key): boolean {
  return [...key].length === 1;
}

/** A line of text after a key has been typed into it. */
export function typedInto(text: string, key: Key): string {
  if (key === "backspace") return [...text].slice(0, -1).join("");
  return isCharacter(key) && text.length < LONGEST ? text + key : text;
}
