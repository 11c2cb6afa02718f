import type { Click, Key } from "./input.js";

// The escape sequences that terminals send: ECMA-48's grammar, and the ways in which real terminals depart from it.
// Every text here holds bytes, one to a character.

const either = (...patterns: RegExp[]): string => patterns.map(({ source }) => source).join("|");

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: escape sequences are what these match
/** What can follow ESC. */
const SEQUENCE = either(
  /\[M[\s\S]{3}/, // A click in the old form, which is not text.
  /\[\[[@-~]/, // A function key on the Linux console.
  /\[\d+\$/, // A shifted key on rxvt.
  /\[(?![M[])[0-?]*[ -/]*[@-~]/, // A control sequence.
  /[NO][0-?]*[ -/@-~]/, // A single shift: function keys and the keypad.
  /[\]P^_X][^\x03\x07\x18\x1a\x1b]*(?:\x07|\x1b\\|\xc2\x9c)/, // A control string: a terminal's reply.
);

/** What else can follow ESC on a terminal, where Alt puts ESC before a key. */
const ALT_KEY = either(
  /[ -/]+[0-~]/,
  /[^\x03\x1a\x1b[\]P^_XNO -/\xc0-\xff]/,
  /[\xc0-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xff][\x80-\xbf]{3}/,
);

const UNFINISHED = either(
  /\[M[\s\S]{0,2}/,
  /\[\[/,
  /\[[0-?]*[ -/]*/,
  /[NO][0-?]*/,
  /[\]P^_X][^\x03\x07\x18\x1a\x1b]*(?:\x1b$)?/,
  /[ -/]+/,
  /[\xc0-\xff][\x80-\xbf]*/,
  /\x1b$/,
);
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above

const TYPED = new RegExp(`^\\x1b(?:${SEQUENCE})`);
const SENT = new RegExp(`^\\x1b(?:${SEQUENCE}|${ALT_KEY})`);
const BEGUN = new RegExp(`^\\x1b(?:${UNFINISHED}|)`);

/** By what is left of a sequence without its introducer and modifiers. */
// biome-ignore format: a table
const KEYS: Record<string, Key | undefined> = {
  A: "up", B: "down", C: "right", D: "left", E: "5", G: "5", H: "home", F: "end", Z: "shift-tab",
  "1~": "home", "7~": "home", "4~": "end", "8~": "end", "5~": "page-up", "6~": "page-down",
};

/** These count only after ESC O. */
// biome-ignore format: a table
const KEYPAD: Record<string, Key | undefined> = {
  p: "0", q: "1", r: "2", s: "3", t: "4", u: "5", v: "6", w: "7", x: "8", y: "9", n: ".", k: "+", m: "-", M: "enter",
};

/** The whole sequence that some bytes start with, if there is one. In `typed` text there are no Alt keys. */
export function wholeSequence(bytes: string, typed: boolean): string | undefined {
  if (!typed && isAltSequence(bytes)) {
    const rest = wholeSequence(bytes.slice(1), typed);
    return rest && bytes[0] + rest;
  }
  return (typed ? TYPED : SENT).exec(bytes)?.[0];
}

/** As much as could be the start of a sequence, of bytes that start with ESC. */
export function startOfSequence(bytes: string): string {
  return isAltSequence(bytes) ? bytes[0] + startOfSequence(bytes.slice(1)) : (BEGUN.exec(bytes)?.[0] ?? "");
}

/** What a whole sequence means here, which is usually nothing. */
export function inputFor(sequence: string): (Key | Click)[] {
  const [introducer, rest] = [sequence[1], sequence.slice(2)];
  if (introducer === "[" && /^<\d+;\d+;\d+M$/.test(rest)) return click(rest.slice(1, -1).split(";").map(Number));
  if (introducer === "[" && rest[0] === "M") return click([1, 2, 3].map((i) => rest.charCodeAt(i) - 32));
  const key = "[O".includes(introducer) ? KEYS[rest.replace(/^1;\d+(?=[A-F]$|H$)/, "")] : undefined;
  const found = key ?? (introducer === "O" ? KEYPAD[rest] : undefined);
  return found ? [found] : [];
}

/** On rxvt, Alt with an arrow or a function key is ESC and then that key's own sequence. */
function isAltSequence(bytes: string): boolean {
  return bytes.startsWith("\x1b\x1b[") || bytes.startsWith("\x1b\x1bO");
}

function click([code, column, row]: number[]): Click[] {
  const button = (["left", undefined, "right"] as const)[code & 0b1100_0011];
  return button && column > 0 && row > 0 ? [{ x: column - 1, y: row - 1, button, drag: (code & 32) !== 0 }] : [];
}
