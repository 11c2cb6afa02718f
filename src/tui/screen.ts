import type { SessionOptions } from "../runs/session.js";
import type { Canvas, Size } from "./drawing/canvas.js";
import type { Display } from "./drawing/display.js";
import type { Binding, Done } from "./keys.js";
import type { Routes } from "./routes.js";
import type { Click } from "./terminal/input.js";

export const SMALLEST: Size = { width: 80, height: 24 };

/** One full-screen activity. It knows nothing of terminals, or of other screens. */
export interface Screen {
  readonly keys: readonly Binding[];
  draw(canvas: Canvas): void;
  /** Called before each key is looked up. */
  beforeKey?(): void;
  click?(click: Click): Done;
  /** Only a screen with a text field has this. Any other ignores a paste. */
  paste?(text: string): void;
  say?(message: string): void;
  /** Shows what went wrong. */
  warn?(message: string): void;
  /** Milliseconds until it wants `tick`, while it is moving by itself. */
  readonly pace?: number | undefined;
  tick?(): Done;
  /** Called each time it comes to the top, after it has been drawn. */
  arrive?(): Done;
  /** Called as it goes for good. It may give lines for the user to read after leaving. */
  close?(): string | string[] | undefined;
}

/** What a screen can ask of the app. */
export interface Host {
  readonly sessionOptions: SessionOptions;
  readonly display: Display;
  readonly canGoBack: boolean;
  /** Set to ring the terminal's bell. */
  bell: boolean;
  /** Opens another activity on top of this one. */
  go<Name extends keyof Routes>(name: Name, ...args: Routes[Name]): Promise<void>;
  /** The same, in place of this one. */
  goInstead<Name extends keyof Routes>(name: Name, ...args: Routes[Name]): Promise<void>;
  /** Opens a screen of this activity's own, such as a dialog. */
  open(screen: Screen): void;
  back(): void;
  quit(): void;
}

/** The rows that end most key tables. The footer offers Esc where there is somewhere to go back to, and otherwise q. */
export function leavingKeys(host: Host, help = "leave"): Binding[] {
  return [
    { keys: ["escape"], label: "Esc", hint: "back", when: () => host.canGoBack, run: () => host.back() },
    { keys: ["q"], label: "q", hint: () => (host.canGoBack ? undefined : "quit"), help, run: () => host.quit() },
  ];
}
