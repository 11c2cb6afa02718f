import type { Key } from "../input.js";

const LONGEST = 200;

/** A line of text after a key has been typed into it. */
export function typedInto(text: string, key: Key): string {
  if (key === "backspace") return [...text].slice(0, -1).join("");
  return [...key].length === 1 && text.length < LONGEST ? text + key : text;
}
