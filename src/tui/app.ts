import { plainText } from "../input/plain-text.js";
import { Problem } from "../input/problem.js";
import type { SessionOptions } from "../runs/session.js";
import { Canvas, type Frame, type Size } from "./drawing/canvas.js";
import { applyDisplay, type Display } from "./drawing/display.js";
import { STYLE } from "./drawing/palette.js";
import { wrapped } from "./drawing/text.js";
import { bindingFor, type Done, notBound } from "./keys.js";
import { SCREENS } from "./navigation.js";
import type { Routes } from "./routes.js";
import { type Host, type Screen, SMALLEST } from "./screen.js";
import type { Input } from "./terminal/input.js";

/** The stack of screens, and the one way by which input reaches them. */
export class App implements Host {
  /** What to print once the terminal is back to normal. */
  readonly exitMessages: string[] = [];
  /** Set when a screen rings the bell, and cleared by whoever sounds it. */
  bell = false;
  onOpen?: (screen: Screen) => void;
  private readonly screens: Screen[] = [];
  private arrived?: Screen;

  constructor(
    readonly sessionOptions: SessionOptions,
    readonly display: Display,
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
    const lines = this.top?.close?.() ?? [];
    this.screens.pop();
    this.exitMessages.push(...[lines].flat().map((line) => plainText(line)));
  }

  async go<Name extends keyof Routes>(name: Name, ...args: Routes[Name]): Promise<void> {
    this.open(await SCREENS[name](this, ...args));
  }

  async goInstead<Name extends keyof Routes>(name: Name, ...args: Routes[Name]): Promise<void> {
    const screen = await SCREENS[name](this, ...args);
    this.top?.close?.();
    this.screens.pop();
    this.open(screen);
  }

  /** Closes every screen, stopping at one that cannot close. */
  quit(): void {
    while (this.top) this.back();
  }

  /** Closes every screen, even one that cannot save its work. */
  abandon(): void {
    while (this.top) {
      try {
        this.back();
      } catch (error) {
        this.screens.pop();
        this.exitMessages.push((error as Error).message);
      }
    }
  }

  handle(input: Input): Promise<void> {
    return this.guarded((top) => {
      if (typeof input !== "string") return "pasted" in input ? top.paste?.(input.pasted) : top.click?.(input);
      top.beforeKey?.();
      const binding = bindingFor(top.keys, input);
      if (binding) return binding.run(input);
      // Escape is pressed to make sure that nothing is pending, so it needs no answer.
      if (input !== "escape") top.say?.(notBound(input));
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
      for (const [y, line] of wrapped(note, size.width).entries()) canvas.write(0, y, line, STYLE.title);
    }
    return applyDisplay(canvas.frame, this.display);
  }

  /** On a terminal, a Problem is shown on the screen. With no terminal, it ends the command. */
  private async guarded(work: (top: Screen) => Done): Promise<void> {
    try {
      if (this.top) await work(this.top);
    } catch (error) {
      if (!(error instanceof Problem && this.sessionOptions.live)) throw error;
      this.top?.warn?.(error.message);
      this.bell = true;
    }
  }
}

export function fits({ width, height }: Size): boolean {
  return width >= SMALLEST.width && height >= SMALLEST.height;
}
