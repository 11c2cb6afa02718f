import type { Highlight, Timeline } from "../../runs/timeline.js";
import type { Canvas, Span } from "../drawing/canvas.js";
import { STYLE } from "../drawing/palette.js";

const SIGNS: Record<Highlight, Span> = {
  theft: ["$", STYLE.prize],
  floor: [">", STYLE.text],
  bite: ["!", STYLE.danger],
};

export interface Progress {
  timeline: Timeline;
  /** The length of the bar, which is longer than a what-if that ends early. */
  turns: number;
  turn: number;
  divergedAt: number | null;
}

/** A bar to seek on, with signs for thefts, floors, bites, and the turn where a what-if diverges. */
export function drawTimeline(canvas: Canvas, { timeline, turns, turn, divergedAt }: Progress): void {
  const columnOf = (at: number): number => Math.round((at / Math.max(1, turns)) * (canvas.width - 1));
  canvas.write(0, 0, "─".repeat(columnOf(timeline.turns) + 1), STYLE.rule);
  canvas.write(0, 0, "━".repeat(columnOf(turn)), STYLE.key);
  for (const { turn: at, kind } of timeline.highlights) canvas.put(columnOf(at), 0, ...SIGNS[kind]);
  if (divergedAt !== null) canvas.put(columnOf(divergedAt), 0, "Y", STYLE.marker);
  canvas.put(columnOf(turn), 0, "█", STYLE.key);
}

export function turnAtColumn(canvas: Canvas, column: number, turns: number): number {
  return Math.round((column / (canvas.width - 1)) * turns);
}
