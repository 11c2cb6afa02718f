import { NOTCHES } from "../../game/tuning.js";
import type { SearchStats } from "../../measure/comparison.js";
import type { Canvas } from "../drawing/canvas.js";
import { tradeCharts } from "../drawing/chart.js";
import { STYLE } from "../drawing/palette.js";
import { brief, percent } from "../drawing/words.js";
import type { LabState } from "./panes.js";

// The lab's charts of tiles expanded and extra cost against weight. The panes' weights are in brackets.

const BARS = " ▁▂▃▄▅▆▇█";
const LABEL_WIDTH = 7;

interface Sample extends SearchStats {
  weight: number;
  believedCost: number | undefined;
  label: string;
  marked: boolean;
}

/** Three rows, small enough to stay under the panes. */
export function drawTradeStrip(canvas: Canvas, lab: LabState): undefined {
  const samples = samplesOf(lab);
  if (!samples) return drawWaiting(canvas);
  const gap = Math.min(12, Math.floor((canvas.width - LABEL_WIDTH - 1) / samples.length));
  const bar = (value: number, most: number): string =>
    BARS[Math.ceil((value / (most || 1)) * (BARS.length - 1))].repeat(2);
  const mostTiles = Math.max(...samples.map(({ expanded }) => expanded));
  const mostExtra = Math.max(...samples.map(({ extra }) => extra));
  for (const [y, label] of ["tiles", "extra", "weight"].entries()) canvas.write(1, y, label, STYLE.faint);
  samples.forEach(({ label, marked, found, expanded, extra }, i) => {
    const x = 1 + LABEL_WIDTH + i * gap;
    const style = marked ? STYLE.title : STYLE.faint;
    canvas.spans(x, 0, [
      [bar(expanded, mostTiles), STYLE.key],
      [expanded < 100_000 ? `${expanded}` : `${Math.round(expanded / 1000)}k`, style],
    ]);
    canvas.spans(x, 1, [
      [bar(extra, mostExtra), STYLE.route],
      [found ? percent(extra) : "-", style],
    ]);
    canvas.write(marked ? x + 1 : x + 2, 2, label, style);
  });
}

export function drawTradeCharts(canvas: Canvas, lab: LabState): undefined {
  const samples = samplesOf(lab);
  if (!samples) return drawWaiting(canvas);
  let y = 0;
  tradeCharts(samples, canvas.width - 2, Math.min(12, (canvas.height >> 1) - 2)).forEach((rows, chart) => {
    for (const [i, row] of rows.entries()) {
      const isPlot = i > 0 && i < rows.length - 1;
      canvas.write(1, y++, row, isPlot ? [STYLE.key, STYLE.route][chart] : STYLE.title);
    }
  });
}

function drawWaiting(canvas: Canvas): undefined {
  canvas.write(1, 1, "Trying each weight…", STYLE.faint);
}

/** At the active pane's belief about mountains. There are none until every search is over. */
function samplesOf({ comparison, ends, minds, active }: LabState): Sample[] | undefined {
  const believedCost = comparison.terrain.costs ? undefined : minds[active].mountainCost;
  const present = minds.map(({ weight }) => weight);
  const weights = [...new Set([...NOTCHES.weight, ...present])].sort((a, b) => a - b);
  const samples = weights.flatMap((weight) => {
    const marked = present.includes(weight);
    const figures = comparison.figures(ends, { weight, mountainCost: minds[active].mountainCost });
    return figures
      ? { ...figures, weight, believedCost, marked, label: marked ? `[${brief(weight)}]` : brief(weight) }
      : [];
  });
  return samples.length === weights.length ? samples : undefined;
}
