import type { Canvas, Span } from "../canvas.js";
import { INK } from "../palette.js";
import { clipped, widthOf } from "../text.js";

/** A key, and what it does. */
export type Offer = readonly [key: string, does: string];

/** The bar along the top: a title, and facts on the right. */
export function drawTopBar(canvas: Canvas, title: string, facts: readonly string[]): void {
  canvas.part(0, 0, canvas.width, 1).fill(" ", INK.bar);
  const room = canvas.width - 4;
  const right = clipped(facts.join(" · "), Math.max(room >> 1, room - widthOf(title)));
  canvas.write(1, 0, clipped(title, room - widthOf(right)), INK.barTitle);
  canvas.write(canvas.width - 1 - widthOf(right), 0, right, INK.bar);
}

/** The keys along the bottom. */
export function drawOffers(canvas: Canvas, offers: readonly Offer[], y = canvas.height - 1, x = 1): void {
  canvas.spans(
    x,
    y,
    offers.flatMap(([key, does]): Span[] => [
      [key, INK.key],
      [` ${does}  `, INK.faint],
    ]),
  );
}

/** Clears a canvas, frames it, and gives the inside. */
export function drawBox(canvas: Canvas, title: Span): Canvas {
  const { width, height } = canvas;
  canvas.fill(" ", INK.text);
  for (let y = 1; y < height - 1; y++) for (const x of [0, width - 1]) canvas.put(x, y, "│", INK.faint);
  canvas.write(0, 0, `╭${"─".repeat(width - 2)}╮`, INK.faint);
  canvas.write(0, height - 1, `╰${"─".repeat(width - 2)}╯`, INK.faint);
  canvas.write(2, 0, ` ${clipped(title[0], width - 6)} `, title[1]);
  return canvas.part(2, 1, width - 4, height - 2);
}
