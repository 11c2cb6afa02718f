import { closeSync, existsSync, fstatSync, mkdirSync, openSync, readSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { attempt, Problem } from "./problem.js";

export const MEGABYTE = 2 ** 20;

/** Lends a file that is open for reading. */
export function withFile<Result>(file: string, work: (descriptor: number) => Result): Result {
  return attempt(`read ${file}`, () => {
    const descriptor = openSync(file, "r");
    try {
      return work(descriptor);
    } finally {
      closeSync(descriptor);
    }
  });
}

/** Reads a whole file or pipe, but refuses one that is over its limit without holding more than that. */
export function readBytes(file: string, what: string, megabytes: number): Buffer {
  const limit = megabytes * MEGABYTE;
  return withFile(file, (descriptor) => {
    const { size } = fstatSync(descriptor);
    // A pipe has no size. The pages of a buffer that are never written cost nothing.
    const bytes = Buffer.allocUnsafe(size > limit ? 0 : size || limit + 1);
    let filled = 0;
    for (let read = 1; read > 0 && filled < bytes.length; filled += read) {
      read = readSync(descriptor, bytes, filled, bytes.length - filled, null);
    }
    if (Math.max(size, filled) > limit) throw new Problem(`${file}: ${what} can be at most ${megabytes} MB`);
    return bytes.subarray(0, filled);
  });
}

/** Reads UTF-8, or UTF-16 with a byte-order mark. */
export function readText(file: string, what: string, megabytes: number): string {
  const text = legacyHookDecode(readBytes(file, what, megabytes));
  // The decoder puts this character where bytes are not text.
  const bad = text.indexOf("\ufffd");
  if (bad < 0) return text;
  const good = text.slice(0, bad);
  let line = 1;
  for (let i = good.indexOf("\n"); i >= 0; i = good.indexOf("\n", i + 1)) line++;
  throw Problem.at(file, line, good.length - good.lastIndexOf("\n"), "this is not UTF-8 text; save the file as UTF-8");
}

export interface TextLine {
  /** From 1. */
  number: number;
  text: string;
}

/** The lines of a text that are not empty, one at a time, whichever way they end. */
export function* linesOf(text: string): Generator<TextLine, undefined> {
  let number = 1;
  for (let start = 0, end = 0; start < text.length; start = ++end, number++) {
    while (end < text.length && text[end] !== "\n" && text[end] !== "\r") end++;
    if (end > start) yield { number, text: text.slice(start, end) };
    if (text[end] === "\r" && text[end + 1] === "\n") end++;
  }
}

/** Writes a file so that it is there whole, or left as it was. */
export function writeWhole(file: string, text: string | Buffer): void {
  const atomic: typeof import("write-file-atomic") = createRequire(import.meta.url)("write-file-atomic");
  attempt(`write ${file}`, () => atomic.sync(file, text));
}

/** A path as a shell would read it, for one that was typed where there is no shell. */
export function withHomeExpanded(path: string): string {
  return path.replace(/^~(?=$|[\\/])/, homedir);
}

/** Makes a folder and its parents. Node's own `recursive` never returns where a parent exists but takes no folders. */
export function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  attempt(`make the folder ${folder}`, () => {
    try {
      mkdirSync(folder);
    } catch (error) {
      if (!existsSync(folder)) throw error;
    }
  });
}
