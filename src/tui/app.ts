import { plainText } from "../input/plain-text.js";
import { Problem } from "../input/problem.js";
import type { Venue } from "../runs/session.js";
import { Canvas, type Frame, type Size } from "./canvas.js";
import type { Click, Input, Key } from "./input.js";
import { applyLook, type Look } from "./look.js";
import { INK } from "./palette.js";
import { wrapped } from "./text.js";

export const SMALLEST: Size = { width: 80, height: 24 };

export type Done = void | Promise<void>;

/** One full-screen activity. It knows nothing of terminals. */
export interface Screen {
  draw(canvas: Canvas): void;
  press(key: Key): Done;
  click?(click: Click): Done;
  /** Only a screen with a text field has this. Any other ignores a paste. */
  paste?(text: string): void;
  /** Shows what went wrong. */
  warn?(message: string): void;
  /** Milliseconds until it wants `tick`, while it is moving by itself. */
  readonly pace?: number | undefined;
  tick?(): Done;
  /** Whether it is taking text, so that `q` is only a letter. */
  readonly typing?: boolean;
  /** Called each time it comes to the top, after it has been drawn. */
  arrive?(): Done;
  /** Called as it goes for good. It may give a line for the user to read after leaving. */
  close?(): string | undefined;
}

/** The stack of screens, and the one road by which input reaches them. */
export class App {
  /** What to print once the terminal is back to normal. */
  readonly farewells: string[] = [];
  /** Set when a screen rings the bell, and cleared by whoever sounds it. */
  bell = false;
  onOpen?: (screen: Screen) => void;
  private readonly screens: Screen[] = [];
  private arrived?: Screen;

  constructor(
    readonly venue: Venue,
    readonly look: Look,
  ) {}

  get top(): Screen | undefined {
    return this.screens.at(-1);
  }

  get canGoBack(): boolean {
    return this.screens.length > 1;
  }

  open(screen: Screen): void {
    this.screens.push(screen);
    this.onOpen?.(screen);
  }

  /** A screen that cannot close, for fear of losing work, throws and stays. */
  back(): void {
    const farewell = this.top?.close?.();
    this.screens.pop();
    if (farewell) this.farewells.push(plainText(farewell));
  }

  replace(screen: Screen): void {
    this.top?.close?.();
    this.screens.pop();
    this.open(screen);
  }

  /** Closes every screen, stopping at one that cannot close. */
  quit(): void {
    while (this.top) this.back();
  }

  /** Closes every screen, come what may. */
  abandon(): void {
    while (this.top) {
      try {
        this.back();
      } catch (error) {
        this.screens.pop();
        this.farewells.push((error as Error).message);
      }
    }
  }

  handle(input: Input): Promise<void> {
    return this.guarded((top) => {
      if (typeof input !== "string") return "pasted" in input ? top.paste?.(input.pasted) : top.click?.(input);
      if (input !== "q" || top.typing) return top.press(input);
      this.quit();
    });
  }

  tick(): Promise<void> {
    return this.guarded((top) => top.tick?.());
  }

  /** Lets a screen that has just come to the top catch up. Says whether there was one. */
  async settle(): Promise<boolean> {
    if (this.top === this.arrived) return false;
    this.arrived = this.top;
    await this.guarded((top) => top.arrive?.());
    return this.top?.arrive !== undefined;
  }

  frame(size: Size, screen = this.top): Frame {
    const canvas = Canvas.blank(size);
    if (fits(size)) {
      screen?.draw(canvas);
    } else {
      const note = `Too small: dogstar needs ${SMALLEST.width}×${SMALLEST.height}, and this is ${size.width}×${size.height}. q leaves.`;
      for (const [y, line] of wrapped(note, size.width).entries()) canvas.write(0, y, line, INK.title);
    }
    return applyLook(canvas.frame, this.look);
  }

  /** With a person there, a Problem is news on the screen. With none, it ends the command. */
  private async guarded(work: (top: Screen) => Done): Promise<void> {
    try {
      if (this.top) await work(this.top);
    } catch (error) {
      if (!(error instanceof Problem && this.venue.live)) throw error;
      this.top?.warn?.(error.message);
      this.bell = true;
    }
  }
}

export function fits({ width, height }: Size): boolean {
  return width >= SMALLEST.width && height >= SMALLEST.height;
}
