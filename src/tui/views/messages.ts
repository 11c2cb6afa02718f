import type { Canvas, Span } from "../canvas.js";
import { clipped, wrapped } from "../text.js";

/** Fills a canvas with the newest messages. Older ones give way first, and then the end of the newest. */
export function drawMessages(canvas: Canvas, messages: readonly Span[]): void {
  const width = canvas.width - 2;
  let bottom = canvas.height;
  for (let i = messages.length - 1; i >= 0 && bottom > 0; i--) {
    const [text, ink] = messages[i];
    const lines = wrapped(text, width);
    const shown = lines.slice(0, bottom);
    if (lines.length > bottom) shown[bottom - 1] = clipped(`${lines[bottom - 1]} ${lines[bottom]}`, width);
    bottom -= shown.length;
    for (const [row, line] of shown.entries()) canvas.write(1, bottom + row, line, ink);
  }
}
