import { StringDecoder } from "node:string_decoder";
import { plainText } from "../../input/plain-text.js";
import type { Input, Key } from "./input.js";
import { inputFor, startOfSequence, wholeSequence } from "./sequences.js";

// The decoders of blessed, Node's readline and tty-events each turn parts of some sequences into letters, and a letter
// is a move in a game with one life.

const ESC = "\x1b";
const PASTE = { start: "\x1b[200~", end: "\x1b[201~", mostKept: 4096 };

/** How long a lone ESC waits for the rest of a sequence before it is the Escape key. */
const ESCAPE_MS = 100;
/** For this long after that, a sequence may still turn out to have been slow. */
const LATE_MS = 400;
/** How long an unfinished sequence waits before it is dropped. Alt-] looks like the start of one that never ends. */
const SEQUENCE_MS = 1500;

const CONTROLS: Record<string, Key | undefined> = {
  "\t": "tab",
  "\r": "enter",
  "\n": "enter",
  "\b": "backspace",
  "\x7f": "backspace",
  "\x03": "ctrl-c",
  "\x0c": "ctrl-l",
  "\x1a": "ctrl-z",
};

/** Turns what a terminal sends into keys, clicks and pastes. A sequence is understood whole or ignored whole. */
export class InputDecoder {
  /** Bytes that are not decoded yet, one to a character. */
  private held = "";
  /** Whether the ESC at the start of `held` has waited so long that it was given out as the Escape key. */
  private late = false;
  private pasted: string | undefined;
  private previous = "";
  private text = new StringDecoder();

  /** With `typed`, the bytes are text that somebody wrote: ESC is the Escape key unless a whole sequence follows. */
  constructor(private readonly typed = false) {}

  /** After this many milliseconds with no more bytes, `timeOut` should be called. */
  get patience(): number | undefined {
    if (this.held === "" || this.pasted !== undefined) return undefined;
    if (this.late && this.held.length <= 2) return LATE_MS;
    return isOnlyEscapes(this.held) ? ESCAPE_MS : SEQUENCE_MS;
  }

  feed(bytes: Buffer): Input[] {
    const chunk = bytes.toString("latin1");
    // Ctrl-C by itself is a person, even if the end of a paste was lost.
    if (chunk === "\x03") this.forget();
    if (this.late && this.held === ESC && !/^[[O]/.test(chunk)) this.forget();
    this.held += chunk;
    const inputs: Input[] = [];
    while (this.held !== "" && (this.pasted === undefined ? this.takeOne(inputs) : this.takePaste(inputs)));
    return inputs;
  }

  timeOut(): Input[] {
    const { held, late } = this;
    this.forget();
    if (late) return held.length === 2 ? [held[1]] : [];
    if (!isOnlyEscapes(held)) return [];
    this.held = ESC;
    this.late = true;
    return Array.from(held, () => "escape");
  }

  /** Decodes what `held` starts with, and says whether there was enough of it. */
  private takeOne(inputs: Input[]): boolean {
    const { held, typed } = this;
    // U+0080 to U+009F are short forms of ESC and a second character.
    const short = /^\xc2[\x80-\x9f]/.test(held);
    if (short) this.held = ESC + String.fromCharCode(held.charCodeAt(1) - 0x40) + held.slice(2);
    else if (held === "\xc2") return false;
    else if (held[0] !== ESC) inputs.push(...this.keysIn(this.take(1)));
    else {
      const sequence = wholeSequence(held, typed);
      if (sequence === PASTE.start) this.pasted = "";
      if (sequence) inputs.push(...inputFor(this.take(sequence.length)));
      else if (typed) inputs.push(this.take(1) && "escape");
      else {
        // A byte that cannot go on with a sequence ends it, and is then read by itself.
        const { length } = startOfSequence(held);
        if (length === held.length) return false;
        if (isOnlyEscapes(this.take(length))) inputs.push("escape");
      }
    }
    return true;
  }

  private takePaste(inputs: Input[]): boolean {
    const end = this.held.indexOf(PASTE.end);
    const text = this.take(end < 0 ? Math.max(0, this.held.length - PASTE.end.length) : end);
    this.pasted = (this.pasted + text).slice(0, PASTE.mostKept);
    if (end < 0) return false;
    this.take(PASTE.end.length);
    inputs.push({ pasted: plainText(Buffer.from(this.pasted, "latin1").toString()).trim() });
    this.pasted = undefined;
    return true;
  }

  private keysIn(byte: string): Key[] {
    const endsCrLf = byte === "\n" && this.previous === "\r";
    this.previous = byte;
    const characters = endsCrLf ? [] : [...this.text.write(Buffer.from(byte, "latin1"))];
    return characters.flatMap(
      (character) => CONTROLS[character] ?? (/[\p{C}\ufffd]/u.test(character) ? [] : character),
    );
  }

  private take(length: number): string {
    const taken = this.held.slice(0, length);
    this.held = this.held.slice(length);
    this.late = false;
    return taken;
  }

  private forget(): void {
    this.take(this.held.length);
    this.pasted = undefined;
  }
}

/** The keys and clicks in the text of `--keys`. */
export function decodeKeys(keys: string): Input[] {
  return new InputDecoder(true).feed(Buffer.from(keys));
}

function isOnlyEscapes(bytes: string): boolean {
  return bytes.replaceAll(ESC, "") === "";
}
