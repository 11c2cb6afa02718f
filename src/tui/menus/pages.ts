import type { Canvas } from "../drawing/canvas.js";
import { drawKeyHints, drawTopBar } from "../drawing/chrome.js";
import type { Page } from "../drawing/pages.js";
import { anyKey, type Binding, hintsOf } from "../keys.js";
import { type Host, type Screen, SMALLEST } from "../screen.js";

/** Something to read, a page at a time. */
export class PagesScreen implements Screen {
  // biome-ignore format: a table
  readonly keys: readonly Binding[] = [
    { keys: [" ", "right", "page-down"], label: "Space", hint: () => `next: ${this.pages[this.page + 1].title.toLowerCase()}`, when: () => this.hasMore, run: () => void this.page++ },
    { keys: ["left", "page-up"], label: "◂", hint: "previous", when: () => this.page > 0, run: () => void this.page-- },
    { keys: ["q"], label: "q", run: () => this.host.quit() },
    { keys: anyKey, label: "Esc", hint: "back", run: () => this.host.back() },
  ];
  private page = 0;

  constructor(
    private readonly host: Host,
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
    drawKeyHints(canvas, hintsOf(this.keys));
  }
}
