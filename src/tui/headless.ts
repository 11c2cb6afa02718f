import type { App } from "./app.js";
import type { Frame } from "./drawing/canvas.js";
import { type Screen, SMALLEST } from "./screen.js";
import { decodeKeys } from "./terminal/decoder.js";

/**
 * Applies keys with no terminal, and gives the screen that they end on. Whatever a key sets going, such as travel, runs
 * to its end before the next key. Keys are ignored once `isOver` says so.
 */
export async function applyKeys(app: App, keys: string, isOver = (): boolean => false): Promise<Screen | undefined> {
  let shown: Screen | undefined = app.top;
  await app.settle();
  for (const input of decodeKeys(keys)) {
    if (!app.top || isOver() || input === "ctrl-c") break;
    // A click means what is drawn under it.
    if (typeof input !== "string") app.frame(SMALLEST);
    await app.handle(input);
    await app.settle();
    while (app.top?.pace !== undefined && !isOver()) await app.tick();
    shown = app.top ?? shown;
  }
  return shown;
}

/** The frame that a screen shows once it has stopped changing. */
export async function finalFrame(app: App, screen: Screen | undefined, isOver = (): boolean => false): Promise<Frame> {
  while (isOver() && screen?.pace !== undefined) await screen.tick?.();
  return app.frame(SMALLEST, screen);
}
