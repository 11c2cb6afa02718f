import type { Point } from "../game/compass.js";

/** A character as typed, or a name such as "up", "enter" or "ctrl-c". */
export type Key = string;

export interface Click extends Point {
  button: "left" | "right";
  /** Whether the mouse moved here with the button already down. */
  drag: boolean;
}

export type Input = Key | Click;

// blessed's own decoder loses keys that share a read with the mouse, splits sequences into letters, drops the keypad
// and fires Enter twice. It would have to be fed a sequence at a time, and by then the decoding is all but done.

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: escape sequences are what these match
const TOKEN = /\x1b\[<[\d;]+[Mm]|\x1b\[[\d;]*[A-Z~]|\x1bO[A-Za-z]|\r\n|./gsu;
const UNFINISHED = /\x1b(\[<?[\d;]*|O)?$/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above

const CONTROLS: Record<string, Key> = {
  "\x1b": "escape",
  "\t": "tab",
  "\r": "enter",
  "\n": "enter",
  "\r\n": "enter",
  "\b": "backspace",
  "\x7f": "backspace",
  "\x03": "ctrl-c",
  "\x1a": "ctrl-z",
};

/** By what is left of a sequence without its introducer and modifiers. The small letters are the keypad's digits. */
// biome-ignore format: a table
const SEQUENCES: Record<string, Key> = {
  A: "up", B: "down", C: "right", D: "left", E: "5", H: "home", F: "end", M: "enter", Z: "shift-tab",
  "1~": "home", "4~": "end", "5~": "page-up", "6~": "page-down",
  p: "0", q: "1", r: "2", s: "3", t: "4", u: "5", v: "6", w: "7", x: "8", y: "9", n: ".", k: "+", m: "-",
};

/** The keys and clicks in what a terminal sent, or in `--keys`. Whatever has no use here is dropped. */
export function decode(text: string): Input[] {
  return (text.match(TOKEN) ?? []).flatMap((token): Input | Input[] => {
    if (token in CONTROLS) return CONTROLS[token];
    if (token.startsWith("\x1b[<")) return mouse(token);
    if (token.startsWith("\x1b")) return SEQUENCES[token.slice(2).replace(/^1;\d+/, "")] ?? [];
    return /\p{C}/u.test(token) ? [] : token;
  });
}

/** The end of a read that may be the start of a sequence whose rest is still on its way. */
export function unfinishedEnd(text: string): string {
  return UNFINISHED.exec(text.slice(-32))?.[0] ?? "";
}

function mouse(token: string): Click[] {
  const [code, column, row] = token.slice(3, -1).split(";").map(Number);
  const button = (["left", undefined, "right"] as const)[code & 0b1100_0011];
  const pressed = token.endsWith("M") && column > 0 && row > 0;
  return button && pressed ? [{ x: column - 1, y: row - 1, button, drag: (code & 32) !== 0 }] : [];
}
