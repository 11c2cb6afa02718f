import type { Canvas, Span } from "./canvas.js";
import { wrapped } from "./text.js";

/** Fills a canvas with the newest messages. Older ones give way first, and then the end of the newest. */
export function drawMessages(canvas: Canvas, messages: readonly Span[]): void {
  const width = canvas.width - 2;
  let bottom = canvas.height;
  for (let i = messages.length - 1; i >= 0 && bottom > 0; i--) {
    const [text, style] = messages[i];
    const shown = wrapped(text, width, bottom);
    bottom -= shown.length;
    for (const [row, line] of shown.entries()) canvas.write(1, bottom + row, line, style);
  }
}
