import { capitalised } from "../../game/words.js";
import type { Canvas } from "../drawing/canvas.js";
import { drawKeyHints, drawTopBar } from "../drawing/chrome.js";
import { drawMessages } from "../drawing/messages.js";
import { STYLE } from "../drawing/palette.js";
import { type Binding, type Done, hintsOf, STEP_KEYS } from "../keys.js";
import { type Host, leavingKeys, type Screen, SMALLEST } from "../screen.js";
import type { Click } from "../terminal/input.js";
import { drawMenu, type MenuLine } from "./menu-list.js";

export interface MenuItem extends MenuLine {
  choose: () => Done;
}

/** A list to choose from, by keys or mouse. */
export abstract class MenuScreen implements Screen {
  keys: readonly Binding[];
  protected items: readonly MenuItem[] = [];
  protected chosen = 0;
  private trouble = "";
  private list: { canvas: Canvas; first: number } | undefined;

  constructor(
    protected readonly host: Host,
    private readonly title: string,
  ) {
    this.keys = [
      {
        keys: [...STEP_KEYS.n, ...STEP_KEYS.s, "tab"],
        label: "Arrows",
        hint: "choose",
        run: (key) => this.moveBy(STEP_KEYS.n.includes(key) ? -1 : 1),
      },
      { keys: ["enter"], label: "Enter", hint: "go", run: () => this.items[this.chosen].choose() },
      ...leavingKeys(host),
    ];
  }

  draw(screen: Canvas): void {
    const canvas = screen.centred(SMALLEST.width, SMALLEST.height);
    const list = this.drawAround(canvas.part(0, 0, canvas.width, canvas.height - 3));
    this.list = { canvas: list, first: drawMenu(list, this.items, this.chosen) };
    drawMessages(canvas.part(0, canvas.height - 3, canvas.width, 2), [[this.trouble, STYLE.danger]]);
    drawKeyHints(canvas, hintsOf(this.keys));
  }

  beforeKey(): void {
    this.trouble = "";
  }

  click(click: Click): Done {
    const row = this.rowUnder(click);
    if (row === undefined) return;
    this.chosen = row;
    return this.items[row].choose();
  }

  say(message: string): void {
    this.warn(message);
  }

  warn(message: string): void {
    this.trouble = capitalised(message);
  }

  protected rowUnder(click: Click): number | undefined {
    const place = click.drag ? undefined : this.list?.canvas.locate(click);
    const row = place && this.list ? this.list.first + place.y : -1;
    return this.items[row] && row;
  }

  /** Draws whatever surrounds the list, and gives the room for it. */
  protected drawAround(canvas: Canvas): Canvas {
    drawTopBar(canvas, this.title, []);
    return canvas.part(2, 2, canvas.width - 3);
  }

  private moveBy(rows: number): void {
    this.chosen = (this.chosen + rows + this.items.length) % this.items.length;
  }
}
