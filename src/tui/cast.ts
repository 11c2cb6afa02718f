import type { App } from "./app.js";
import type { Frame } from "./drawing/canvas.js";
import { changedCells } from "./drawing/printing.js";
import { SMALLEST } from "./screen.js";

/** Seconds that the last frame is held. */
const FINALE = 2;

/** Records a screen that is moving by itself, until it stops, as asciicast v2. Each frame holds only the cells that changed. */
export async function recordCast(app: App, title: string): Promise<string> {
  const lines = [JSON.stringify({ version: 2, ...SMALLEST, title, env: { TERM: "xterm-256color" } })];
  const say = (seconds: number, text: string): number =>
    lines.push(JSON.stringify([Number(seconds.toFixed(3)), "o", text]));
  let shown: Frame | undefined;
  let seconds = 0;
  say(0, "\x1b[?25l\x1b[2J");
  for (;;) {
    const frame = app.frame(SMALLEST);
    say(seconds, changedCells(shown, frame));
    shown = frame;
    const pace = app.top?.pace;
    if (pace === undefined) break;
    seconds += pace / 1000;
    await app.tick();
  }
  say(seconds + FINALE, "\x1b[m\x1b[?25h");
  return `${lines.join("\n")}\n`;
}
