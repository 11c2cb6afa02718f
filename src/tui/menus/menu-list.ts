import type { Canvas } from "../drawing/canvas.js";
import { STYLE } from "../drawing/palette.js";
import { clipped, padded, widthOf } from "../drawing/text.js";

export interface MenuLine {
  label: string;
  detail: string;
}

/** Draws as many lines as fit, with the chosen one among them, and gives the index of the first. */
export function drawMenu(canvas: Canvas, lines: readonly MenuLine[], chosen: number): number {
  const first = Math.max(0, Math.min(chosen - (canvas.height >> 1), lines.length - canvas.height));
  const shown = lines.slice(first, first + canvas.height);
  const labelWidth = Math.min(44, Math.max(...shown.map(({ label }) => widthOf(label))));
  shown.forEach(({ label, detail }, y) => {
    const isChosen = first + y === chosen;
    const text = `${isChosen ? "▸" : " "} ${padded(clipped(label, labelWidth), labelWidth)} `;
    const x = canvas.write(0, y, text, isChosen ? STYLE.chosen : STYLE.text) + 2;
    canvas.write(x, y, clipped(detail, canvas.width - x), isChosen ? STYLE.text : STYLE.faint);
  });
  return first;
}
