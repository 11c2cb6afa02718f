import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { slug } from "../input/plain-text.js";
import type { RunOptions } from "./run.js";

export const RUN_EXTENSION = ".jsonl";

const SAVE_NAME = /^\d{8}-\d{6}-.*-(\w+)$/;

/** A name that says when the run began and on what. */
export function newSaveFile(folder: string, { started, level, seed }: RunOptions): string {
  const when = started.replace(/[-:]/g, "").replace("T", "-").slice(0, 15);
  for (;;) {
    // The random part keeps apart games that start in the same second.
    const file = join(folder, `${when}-${slug(level ?? seed) || "run"}-${randomLetters(5)}${RUN_EXTENSION}`);
    if (!existsSync(file)) return file;
  }
}

/** What to call a run in a list and on the command line: the last part of its file's name. */
export function shortName(file: string): string {
  const name = basename(file, RUN_EXTENSION);
  return SAVE_NAME.exec(name)?.[1] ?? name;
}

/** Whether a file is named as the game names its runs. */
export function hasSaveName(file: string): boolean {
  return SAVE_NAME.test(basename(file, RUN_EXTENSION));
}

function randomLetters(count: number): string {
  return Array.from({ length: count }, () => Math.floor(Math.random() * 36).toString(36)).join("");
}
