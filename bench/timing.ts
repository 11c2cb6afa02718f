import { Bench } from "tinybench";
import { tableRows } from "#dist/cli/table.js";

export interface Timing {
  median: number;
  p99: number;
}

/** Milliseconds for `work`, over a number of calls. `before` is not timed. */
export async function timed(calls: number, work: () => unknown, before?: () => unknown): Promise<Timing> {
  const bench = new Bench({ iterations: calls, time: 0, warmup: false, throws: true });
  const [{ result }] = await bench
    .add("", work, { async: true, beforeEach: async () => void (await before?.()) })
    .run();
  if (result.state !== "completed") throw new Error(`a timing ended as ${result.state}`);
  return { median: result.latency.p50, p99: result.latency.p99 };
}

/** Milliseconds for one call. */
export function once(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** Three significant figures, and a unit. */
export function figure(value: number, unit: string): string {
  return `${Number(value.toPrecision(3))}${unit === "×" ? "" : " "}${unit}`;
}

export function report(title: string, headings: readonly string[], rows: readonly (readonly string[])[]): void {
  const columns = headings.map(
    (heading, i) => [heading, (row: readonly string[]) => row[i] ?? "", i === 0 ? "left" : undefined] as const,
  );
  console.log(["", title, ...tableRows(rows, columns)].join("\n"));
}
