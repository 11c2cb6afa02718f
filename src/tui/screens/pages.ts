import { type App, type Screen, SMALLEST } from "../app.js";
import type { Canvas, Span } from "../canvas.js";
import type { Key } from "../input.js";
import { INK } from "../palette.js";
import { wrapped } from "../text.js";
import { drawOffers, drawTopBar, type Offer } from "../views/chrome.js";
import type { Page } from "../views/help.js";

const ROWS = SMALLEST.height - 4;

/** Something to read, a page at a time. */
export class PagesScreen implements Screen {
  private page = 0;

  constructor(
    private readonly app: App,
    private readonly pages: readonly Page[],
  ) {}

  private get hasMore(): boolean {
    return this.page + 1 < this.pages.length;
  }

  draw(screen: Canvas): void {
    const canvas = screen.centred(SMALLEST.width, SMALLEST.height);
    const { title, rows } = this.pages[this.page];
    drawTopBar(canvas, title, [`page ${this.page + 1} of ${this.pages.length}`]);
    for (const [y, row] of rows.entries()) canvas.spans(2, 2 + y, row);
    const onward: Offer[] = this.hasMore ? [["Space", `next: ${this.pages[this.page + 1].title.toLowerCase()}`]] : [];
    drawOffers(canvas, [...onward, ["Esc", "back"]]);
  }

  press(key: Key): void {
    if (this.hasMore && [" ", "right", "page-down"].includes(key)) this.page++;
    else this.app.back();
  }
}

/** The newest page first. */
export function logPages(messages: readonly Span[]): Page[] {
  const rows = messages.flatMap(([text]) =>
    wrapped(text, SMALLEST.width - 4).map((line): Span[] => [[line, INK.text]]),
  );
  return Array.from({ length: Math.max(1, Math.ceil(rows.length / ROWS)) }, (_, page) => ({
    title: page === 0 ? "Messages" : "Earlier messages",
    rows: rows.slice(Math.max(0, rows.length - (page + 1) * ROWS), rows.length - page * ROWS),
  }));
}
