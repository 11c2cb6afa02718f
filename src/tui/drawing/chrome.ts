import type { Canvas, Span } from "./canvas.js";
import { STYLE } from "./palette.js";
import { clipped, widthOf } from "./text.js";

/** A key, and what it does. */
export type KeyHint = readonly [key: string, does: string];

/** The bar along the top: a title, and facts on the right. */
export function drawTopBar(canvas: Canvas, title: string, facts: readonly string[]): void {
  canvas.part(0, 0, canvas.width, 1).fill(" ", STYLE.bar);
  const room = canvas.width - 4;
  const right = clipped(facts.join(" · "), Math.max(room >> 1, room - widthOf(title)));
  canvas.write(1, 0, clipped(title, room - widthOf(right)), STYLE.barTitle);
  canvas.write(canvas.width - 1 - widthOf(right), 0, right, STYLE.bar);
}

/** The keys along the bottom. If there is no room for all, some go, but not the last two, which say where help is. */
export function drawKeyHints(canvas: Canvas, all: readonly KeyHint[], y = canvas.height - 1, x = 1): void {
  const hints = [...all];
  const width = (): number => hints.reduce((sum, [key, does]) => sum + widthOf(key + does) + 3, x - 2);
  while (hints.length > 2 && width() > canvas.width) hints.splice(-3, 1);
  canvas.spans(
    x,
    y,
    hints.flatMap(([key, does]): Span[] => [
      [key, STYLE.key],
      [` ${does}  `, STYLE.faint],
    ]),
  );
}

/** Clears a canvas, frames it, and gives the inside. */
export function drawBox(canvas: Canvas, title: Span): Canvas {
  const { width, height } = canvas;
  canvas.fill(" ", STYLE.text);
  for (let y = 1; y < height - 1; y++) for (const x of [0, width - 1]) canvas.put(x, y, "│", STYLE.faint);
  canvas.write(0, 0, `╭${"─".repeat(width - 2)}╮`, STYLE.faint);
  canvas.write(0, height - 1, `╰${"─".repeat(width - 2)}╯`, STYLE.faint);
  canvas.write(2, 0, ` ${clipped(title[0], width - 6)} `, title[1]);
  return canvas.part(2, 1, width - 4, height - 2);
}
