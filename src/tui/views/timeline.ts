import type { Highlight, Timeline } from "../../runs/timeline.js";
import type { Canvas, Span } from "../canvas.js";
import { INK } from "../palette.js";

const SIGNS: Record<Highlight, Span> = { theft: ["$", INK.prize], floor: [">", INK.text], bite: ["!", INK.danger] };

export interface Progress {
  timeline: Timeline;
  /** The length of the bar, which is longer than a what-if that ends early. */
  turns: number;
  turn: number;
  partsAt: number | null;
}

/** A bar to seek on, with signs for thefts, floors, bites, and the turn where a what-if parts. */
export function drawTimeline(canvas: Canvas, { timeline, turns, turn, partsAt }: Progress): void {
  const columnOf = (at: number): number => Math.round((at / Math.max(1, turns)) * (canvas.width - 1));
  canvas.write(0, 0, "─".repeat(columnOf(timeline.turns) + 1), INK.rule);
  canvas.write(0, 0, "━".repeat(columnOf(turn)), INK.key);
  for (const { turn: at, kind } of timeline.highlights) canvas.put(columnOf(at), 0, ...SIGNS[kind]);
  if (partsAt !== null) canvas.put(columnOf(partsAt), 0, "Y", INK.marker);
  canvas.put(columnOf(turn), 0, "█", INK.key);
}

export function turnAtColumn(canvas: Canvas, column: number, turns: number): number {
  return Math.round((column / (canvas.width - 1)) * turns);
}
