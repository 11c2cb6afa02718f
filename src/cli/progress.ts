import { createRequire } from "node:module";
import type { SingleBar } from "cli-progress";
import { watchWork } from "../game/work.js";

const QUIET_MS = 1000;

let bar: SingleBar | undefined;
let quietSince = 0;
let fraction: (() => number) | undefined;

/** From now on, work that takes over a second says so on stderr, where that is a terminal. */
export function showLongWork(): void {
  if (process.stderr.isTTY) watchWork(drawProgress);
}

/** Says how much of the present work is done, from 0 to 1, which turns the notice into a bar. */
export function measureProgress(done: () => number): void {
  fraction = done;
}

export function drawProgress(): void {
  if (!process.stderr.isTTY || performance.now() - quietSince < QUIET_MS) return;
  if (!bar) {
    const library: typeof import("cli-progress") = createRequire(import.meta.url)("cli-progress");
    const format = `Working${fraction ? " [{bar}] {percentage}%" : ""}, {duration_formatted}. Ctrl-C stops it.`;
    bar = new library.SingleBar({ format, barsize: 30, clearOnComplete: true, linewrap: true, forceRedraw: true });
    bar.start(1, 0);
  }
  bar.update(fraction?.() ?? 0);
}

/** Takes the notice away, before anything else is written. */
export function clearProgress(): void {
  bar?.stop();
  bar = undefined;
  quietSince = performance.now();
}
