import { WriteStream } from "node:tty";
import { plainText } from "../input/plain-text.js";
import { clearProgress } from "./progress.js";

/** Exit statuses. A lost game is still 0. */
export const ANSWER_IS_NO = 1;
export const BAD_INPUT = 2;

export function print(lines: string | readonly string[]): void {
  clearProgress();
  process.stdout.write(`${typeof lines === "string" ? lines : lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

export async function printCsv(rows: readonly object[]): Promise<void> {
  const { stringify } = await import("csv-stringify/sync");
  print(stringify([...rows], { header: true, escape_formulas: true, eof: false }));
}

/** Whether what is printed should be in colour, by Node's reading of TERM, NO_COLOR and FORCE_COLOR. */
export function printsInColour(): boolean {
  return (process.stdout.isTTY || "FORCE_COLOR" in process.env) && WriteStream.prototype.getColorDepth() > 1;
}

/** A message for the user on stderr. */
export function complain(message: string): void {
  clearProgress();
  console.error(`dogstar: ${message.trim().split("\n").map(plainText).join("\n")}`);
}
