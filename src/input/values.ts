import { createRequire } from "node:module";
import type { Point } from "../game/compass.js";
import { CHARM_NAMES, type CharmName } from "../game/content/charms.js";
import { TRICK_NAMES, type TrickName } from "../game/content/tricks.js";
import { kitOf } from "../game/kit.js";
import { plainText, quoted } from "./plain-text.js";
import { Problem } from "./problem.js";

// Values as people type them, in an option or in a file. Each reader throws a Problem that names `what` it was.

const MAX_SEED_LENGTH = 1000;

export function readNumber(what: string, text: string, low: number, high: number): number {
  const typed = text.trim();
  if (/^\d+,\d+$/.test(typed)) {
    throw new Problem(
      `${what} ${quoted(typed)} has a comma: write one number, with a point, as ${typed.replace(",", ".")}`,
    );
  }
  const value = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(typed) ? Number(typed) : NaN;
  if (value >= low && value <= high) return value + 0;
  throw new Problem(`${what} must be a number from ${low} to ${high}, not ${quoted(typed)}`);
}

export function readWhole(what: string, text: string, low: number, high: number): number {
  const typed = text.trim();
  const value = /^\+?\d+(\.0*)?$/.test(typed) ? Number(typed) : NaN;
  if (value >= low && value <= high) return value;
  throw new Problem(`${what} must be a whole number from ${low} to ${high}, not ${quoted(typed)}`);
}

export function readChoice<Choice extends string>(what: string, text: string, choices: readonly Choice[]): Choice {
  const typed = text.trim().toLowerCase();
  const choice = choices.find((each) => each === typed);
  if (choice) return choice;
  throw new Problem(`unknown ${what} ${quoted(text.trim())}. ${suggestion(typed, choices)}`);
}

/** Choices with commas or spaces between them, or "none". */
function readChoices<Choice extends string>(what: string, text: string, choices: readonly Choice[]): Choice[] {
  const words = text
    .slice(0, 1000)
    .split(/[\s,;]+/)
    .filter(Boolean);
  return words.join().toLowerCase() === "none" ? [] : words.map((word) => readChoice(what, word, choices));
}

export function readTricks(text: string): TrickName[] {
  const names = readChoices("trick", text, TRICK_NAMES);
  const { tricks } = kitOf(names);
  // These limits are part of the level format, so they are not read from the rules.
  if (tricks.length > 3) throw new Problem("there are only 3 slots for tricks");
  if (tricks.some(({ charges }) => charges > 3)) throw new Problem("a trick can have at most 3 charges");
  return names;
}

export function readCharms(text: string): CharmName[] {
  return [...new Set(readChoices("charm", text, CHARM_NAMES))];
}

/** Case and outer spaces do not matter in a seed, nor how its accents are encoded. */
export function readSeed(text: string): string {
  const seed = plainText(text).trim().toLowerCase().normalize();
  if (seed === "") throw new Problem("a seed cannot be empty");
  if (seed.length > MAX_SEED_LENGTH) throw new Problem(`a seed can have at most ${MAX_SEED_LENGTH} characters`);
  return seed;
}

/** A seed given as the hexadecimal digits of its UTF-8. */
export function readHexSeed(what: string, text: string): string {
  const digits = text.trim();
  if (!/^([\da-f]{2})+$/i.test(digits))
    throw new Problem(`${what} must be pairs of hexadecimal digits, not ${quoted(digits)}`);
  return readSeed(Buffer.from(digits, "hex").toString());
}

/** Names the choice that was probably meant, if any is close, and then all of them. */
export function suggestion(typed: string, choices: readonly string[]): string {
  const { closest, distance }: typeof import("fastest-levenshtein") = createRequire(import.meta.url)(
    "fastest-levenshtein",
  );
  const word = typed.slice(0, 100).toLowerCase();
  const guess = closest(word, choices);
  const near = distance(word, guess) <= Math.max(2, guess.length / 3);
  return `${near ? `Did you mean "${guess}"? ` : ""}Choices: ${choices.join(", ")}`;
}

export function readPoint(name: string, text: string): Point {
  const match = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(text);
  if (!match) throw new Problem(`${name} must be two whole numbers, as X,Y, not ${quoted(text)}`);
  return { x: Number(match[1]), y: Number(match[2]) };
}

/** "30x12", with neither side over `most`. */
export function readSize(name: string, text: string, most: number): { width: number; height: number } {
  const sides = text.split(/[x×]/i);
  if (sides.length !== 2) throw new Problem(`${name} must be a width and a height, such as 30x12, not ${quoted(text)}`);
  const [width, height] = sides.map((side) => readWhole(`each side of ${name}`, side, 1, most));
  return { width, height };
}
