import type { App } from "./app.js";
import type { Frame } from "./drawing/canvas.js";
import { type Screen, SMALLEST } from "./screen.js";
import { decodeKeys } from "./terminal/decoder.js";

/**
 * Applies keys with no terminal, and gives the last frame. Whatever a key sets going, such as travel, runs to its
 * end before the next key. Keys are ignored once `isOver` says so.
 */
export async function applyKeys(app: App, keys: string, isOver = (): boolean => false): Promise<Frame> {
  let shown: Screen | undefined = app.top;
  await app.settle();
  for (const input of decodeKeys(keys)) {
    if (!app.top || isOver() || input === "ctrl-c") break;
    // A click means what is drawn under it.
    if (typeof input !== "string") app.frame(SMALLEST);
    await app.handle(input);
    await app.settle();
    while (app.top?.pace !== undefined) await app.tick();
    shown = app.top ?? shown;
  }
  return app.frame(SMALLEST, shown);
}
