import { NOTCHES } from "../../game/tuning.js";
import type { Figures } from "../../measure/comparison.js";
import type { Canvas } from "../canvas.js";
import { INK } from "../palette.js";
import { brief, percent } from "../words.js";
import type { Bench } from "./bench.js";
import { tradeCharts } from "./chart.js";

// The lab's charts of tiles expanded and extra cost against weight. The panes' weights are in brackets.

const BARS = " ▁▂▃▄▅▆▇█";
const LABEL_WIDTH = 7;

interface Sample extends Figures {
  label: string;
  marked: boolean;
}

/** Three rows, small enough to stay under the panes. */
export function drawTradeStrip(canvas: Canvas, bench: Bench): void {
  const samples = samplesOf(bench);
  const gap = Math.min(12, Math.floor((canvas.width - LABEL_WIDTH - 1) / samples.length));
  const bar = (value: number, most: number): string =>
    BARS[Math.ceil((value / (most || 1)) * (BARS.length - 1))].repeat(2);
  const mostTiles = Math.max(...samples.map(({ expanded }) => expanded));
  const mostExtra = Math.max(...samples.map(({ extra }) => extra));
  for (const [y, label] of ["tiles", "extra", "weight"].entries()) canvas.write(1, y, label, INK.faint);
  samples.forEach(({ label, marked, found, expanded, extra }, i) => {
    const x = 1 + LABEL_WIDTH + i * gap;
    const ink = marked ? INK.title : INK.faint;
    canvas.spans(x, 0, [
      [bar(expanded, mostTiles), INK.key],
      [expanded < 100_000 ? `${expanded}` : `${Math.round(expanded / 1000)}k`, ink],
    ]);
    canvas.spans(x, 1, [
      [bar(extra, mostExtra), INK.route],
      [found ? percent(extra) : "-", ink],
    ]);
    canvas.write(marked ? x + 1 : x + 2, 2, label, ink);
  });
}

export function drawTradeCharts(canvas: Canvas, bench: Bench): void {
  let y = 0;
  tradeCharts(samplesOf(bench), canvas.width - 2, Math.min(12, (canvas.height >> 1) - 2)).forEach((rows, chart) => {
    for (const [i, row] of rows.entries()) {
      const isPlot = i > 0 && i < rows.length - 1;
      canvas.write(1, y++, row, isPlot ? [INK.key, INK.route][chart] : INK.title);
    }
  });
}

/** At the active pane's belief about mountains. */
function samplesOf({ comparison, ends, minds, active }: Bench): Sample[] {
  const present = minds.map(({ weight }) => weight);
  const weights = [...new Set([...NOTCHES.weight, ...present])].sort((a, b) => a - b);
  return weights.map((weight) => {
    const marked = present.includes(weight);
    const figures = comparison.figures(ends, { weight, mountainCost: minds[active].mountainCost });
    return { ...figures, marked, label: marked ? `[${brief(weight)}]` : brief(weight) };
  });
}
