import type { Span } from "./canvas.js";
import { STYLE } from "./palette.js";
import type { Style } from "./style.js";
import { padded, widthOf, wrapped } from "./text.js";

/** A screenful to read: a title, and rows of spans. */
export interface Page {
  title: string;
  rows: readonly (readonly Span[])[];
}

/** Some glyphs, and what they mean. */
export type LegendEntry = readonly [glyphs: string, style: Style, means: string];

const PAGE_ROWS = 20;
const PAGE_WIDTH = 76;

/** A screen's keys on the left and its legend on the right, on as many pages as they need. */
export function helpPages(
  title: string,
  keys: readonly { label: string; help?: string }[],
  legend: readonly LegendEntry[],
): Page[] {
  const explained = keys.filter(({ help }) => help);
  const rows = Array.from({ length: Math.max(legend.length, explained.length) }, (_, i): Span[] => {
    const { label = "", help = "" } = explained[i] ?? {};
    const [glyphs, style, means] = legend[i] ?? ["", STYLE.text, ""];
    return [
      [padded(label, 10), STYLE.key],
      [padded(help, 34), STYLE.text],
      [glyphs, style],
      [" ".repeat(Math.max(1, 3 - widthOf(glyphs))) + means, STYLE.text],
    ];
  });
  return paged(title, rows);
}

export function paged(title: string, rows: Page["rows"]): Page[] {
  return Array.from({ length: Math.ceil(rows.length / PAGE_ROWS) }, (_, page) => ({
    title: page === 0 ? title : `${title.split(":")[0]}, continued`,
    rows: rows.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS),
  }));
}

/** The newest page first. */
export function logPages(messages: readonly Span[]): Page[] {
  const rows = messages.flatMap(([text]) => prose(text));
  return Array.from({ length: Math.max(1, Math.ceil(rows.length / PAGE_ROWS)) }, (_, page) => ({
    title: page === 0 ? "Messages" : "Earlier messages",
    rows: rows.slice(Math.max(0, rows.length - (page + 1) * PAGE_ROWS), rows.length - page * PAGE_ROWS),
  }));
}

export function prose(text: string, style = STYLE.text): Span[][] {
  return wrapped(text, PAGE_WIDTH).map((line) => [[line, style]]);
}
