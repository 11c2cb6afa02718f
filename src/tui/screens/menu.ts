import { type App, type Done, type Screen, SMALLEST } from "../app.js";
import { DIRECTION_KEYS, notBound } from "../bindings.js";
import type { Canvas } from "../canvas.js";
import type { Click, Key } from "../input.js";
import { INK } from "../palette.js";
import { drawOffers, drawTopBar, type Offer } from "../views/chrome.js";
import { drawMenu, type MenuLine } from "../views/menu.js";
import { drawMessages } from "../views/messages.js";
import { capitalised } from "../words.js";

export interface MenuItem extends MenuLine {
  choose: () => Done;
}

/** A list to choose from, by keys or mouse. */
export abstract class MenuScreen implements Screen {
  protected items: readonly MenuItem[] = [];
  protected chosen = 0;
  private trouble = "";
  private list: { canvas: Canvas; first: number } | undefined;

  constructor(
    protected readonly app: App,
    private readonly title: string,
  ) {}

  draw(screen: Canvas): void {
    const canvas = screen.centred(SMALLEST.width, SMALLEST.height);
    const list = this.drawAround(canvas.part(0, 0, canvas.width, canvas.height - 3));
    this.list = { canvas: list, first: drawMenu(list, this.items, this.chosen) };
    drawMessages(canvas.part(0, canvas.height - 3, canvas.width, 2), [[this.trouble, INK.danger]]);
    drawOffers(canvas, this.offers());
  }

  press(key: Key): Done {
    const by = key === "tab" ? 1 : { n: -1, s: 1, e: 0, w: 0 }[DIRECTION_KEYS.get(key) ?? "e"];
    this.trouble = "";
    this.chosen = (this.chosen + by + this.items.length) % this.items.length;
    if (key === "enter") return this.items[this.chosen].choose();
    if (key === "escape" && this.app.canGoBack) this.app.back();
    else if (by === 0) this.trouble = notBound(key);
  }

  click(click: Click): Done {
    const place = click.drag ? undefined : this.list?.canvas.locate(click);
    const index = place && this.list ? this.list.first + place.y : -1;
    if (!this.items[index]) return;
    this.chosen = index;
    return this.items[index].choose();
  }

  warn(message: string): void {
    this.trouble = capitalised(message);
  }

  /** Draws whatever surrounds the list, and gives the room for it. */
  protected drawAround(canvas: Canvas): Canvas {
    drawTopBar(canvas, this.title, []);
    return canvas.part(2, 2, canvas.width - 3);
  }

  protected offers(): Offer[] {
    return [["Arrows", "choose"], ["Enter", "go"], this.app.canGoBack ? ["Esc", "back"] : ["q", "quit"]];
  }
}
