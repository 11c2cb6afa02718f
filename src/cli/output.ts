import { plainText } from "../input/plain-text.js";

/** Exit statuses. A lost game is still 0. */
export const ANSWER_IS_NO = 1;
export const BAD_INPUT = 2;

export function print(lines: string | readonly string[]): void {
  process.stdout.write(`${typeof lines === "string" ? lines : lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

export async function printCsv(rows: readonly object[]): Promise<void> {
  const { stringify } = await import("csv-stringify/sync");
  process.stdout.write(stringify([...rows], { header: true, escape_formulas: true }));
}

/** A message for the user on stderr. */
export function complain(message: string): void {
  console.error(`dogstar: ${message.trim().split("\n").map(plainText).join("\n")}`);
}
