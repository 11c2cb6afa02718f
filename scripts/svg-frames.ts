import { xmlText } from "../src/cli/sweep-svg.js";
import type { Frame } from "../src/tui/drawing/canvas.js";
import { BACKGROUND, BOLD, INVERSE, partsOf } from "../src/tui/drawing/style.js";

const CELL = { width: 10, height: 20, baseline: 15 };

/** Frames as one looping picture. A row is drawn once for each stretch of frames in which it does not change. */
export function animatedSvg(frames: readonly Frame[], secondsEach: number): string {
  const [{ width, height }] = frames;
  const rows: string[] = [];
  for (let y = 0; y < height; y++) {
    const drawn = frames.map((frame) => rowOf(frame, y));
    for (let start = 0, end = 1; start < frames.length; start = end++) {
      while (drawn[end] === drawn[start]) end++;
      const times = `0;${(start / frames.length).toFixed(4)};${(end / frames.length).toFixed(4)}`;
      const showing = `<animate attributeName="opacity" values="0;1;0" keyTimes="${times}" calcMode="discrete" dur="${frames.length * secondsEach}s" repeatCount="indefinite"/>`;
      rows.push(
        `<g opacity="${Number(start === 0)}" transform="translate(0 ${y * CELL.height})">${showing}${drawn[start]}</g>`,
      );
    }
  }
  const [across, down] = [width * CELL.width + 20, height * CELL.height + 20];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -10 ${across} ${down}" width="${across}" height="${down}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.6">`,
    "<style>path{shape-rendering:crispEdges}.b{font-weight:bold}</style>",
    `<rect x="-10" y="-10" width="${across}" height="${down}" rx="8" fill="${colour(BACKGROUND)}"/>`,
    ...rows,
    "</svg>\n",
  ].join("\n");
}

/** Each glyph is given its own place, so that the grid holds in whatever font the reader has. */
function rowOf({ width, glyphs, styles }: Frame, y: number): string {
  const backs = new Map<number, string>();
  const fronts = new Map<string, { xs: number[]; text: string }>();
  for (let x = 0; x < width; x++) {
    const { foreground, background, flags } = partsOf(styles[y * width + x]);
    const [front, back] = flags & INVERSE ? [background, foreground] : [foreground, background];
    if (back !== BACKGROUND)
      backs.set(back, `${backs.get(back) ?? ""}M${x * CELL.width} 0h${CELL.width}v${CELL.height}h-${CELL.width}`);
    const glyph = glyphs[y * width + x];
    const attributes = `fill="${colour(front)}"${flags & BOLD ? ' class="b"' : ""}`;
    const { xs, text } = fronts.get(attributes) ?? { xs: [], text: "" };
    if (glyph !== " ") fronts.set(attributes, { xs: [...xs, x * CELL.width], text: text + glyph });
  }
  return [
    ...[...backs].map(([back, cells]) => `<path d="${cells}" fill="${colour(back)}"/>`),
    ...[...fronts].map(
      ([attributes, { xs, text }]) =>
        `<text x="${xs.join(" ")}" y="${CELL.baseline}" ${attributes}>${xmlText(text)}</text>`,
    ),
  ].join("");
}

/** One of the 240 colours above the sixteen that terminals let their users choose. */
function colour(index: number): string {
  const cube = [36, 6, 1].map((place) => Math.floor((index - 16) / place) % 6).map((level) => level && 55 + 40 * level);
  const channels = index >= 232 ? Array(3).fill(8 + 10 * (index - 232)) : cube;
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
