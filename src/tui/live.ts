import type { ReadStream, WriteStream } from "node:tty";
import { watchWork } from "../game/work.js";
import { type App, fits } from "./app.js";
import { Canvas } from "./drawing/canvas.js";
import { applyDisplay } from "./drawing/display.js";
import { STYLE } from "./drawing/palette.js";
import type { Done } from "./keys.js";
import type { Input } from "./terminal/input.js";
import { Terminal } from "./terminal/terminal.js";

const FATAL_SIGNALS = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const;

/** During long work: how soon the keyboard is read, and how soon the screen says so. */
const POLL_AFTER_MS = 50;
const NOTICE_AFTER_MS = 1000;

/**
 * Runs an app on a terminal until it ends, and restores the terminal however that happens.
 * Gives the signal that ended it, if one did, for the caller to raise again.
 */
export function runLive(app: App, input: ReadStream, output: WriteStream): Promise<NodeJS.Signals | undefined> {
  return new Promise((resolve, reject) => {
    const terminal = new Terminal(input, output, onInput);
    const listeners: [NodeJS.EventEmitter, string, (error: Error) => void][] = [];
    let queue = Promise.resolve();
    let waiting = 0;
    let timer: NodeJS.Timeout | undefined;
    let ended = false;
    let interrupted = false;
    let busySince = 0;
    let shown = Canvas.blank(terminal.size).frame;
    const stopWatching = watchWork(duringLongWork);

    function end(settle: () => void): void {
      if (ended) return;
      ended = true;
      clearTimeout(timer);
      stopWatching();
      app.abandon();
      terminal.close();
      // A terminal that is gone goes on reporting errors, so those listeners stay.
      for (const [emitter, event, listener] of listeners) if (event !== "error") emitter.off(event, listener);
      settle();
    }

    function draw(): void {
      shown = app.frame(terminal.size);
      terminal.show(shown, app.bell);
      app.bell = false;
    }

    /** Throwing abandons the work, which is safe: a turn changes nothing until it is complete. */
    function duringLongWork(): void {
      const busy = performance.now() - busySince;
      if (busy > POLL_AFTER_MS) terminal.poll();
      if (interrupted) throw new Error("interrupted");
      if (busy < NOTICE_AFTER_MS) return;
      const notice = Canvas.blank({ width: shown.width, height: 1 });
      notice.write(1, 0, `Working, ${Math.floor(busy / 1000)} s so far. Ctrl-C leaves.`, STYLE.prize);
      const { glyphs, styles } = applyDisplay(notice.frame, app.display);
      const lastRow = shown.glyphs.length - shown.width;
      shown.glyphs.splice(lastRow, shown.width, ...glyphs);
      shown.styles.set(styles, lastRow);
      if (shown.width === terminal.size.width && shown.height === terminal.size.height) terminal.show(shown, false);
    }

    /** Work is done one piece at a time, in order. Keys that come in a burst share one frame. */
    function enqueue(work: () => Done): void {
      waiting++;
      queue = queue
        .then(async () => {
          clearTimeout(timer);
          busySince = performance.now();
          if (!ended) await work();
          const last = --waiting === 0;
          if (ended) return;
          if (!app.top) return end(() => resolve(undefined));
          if (last) draw();
          if ((await app.settle()) && !ended) draw();
          const pace = fits(terminal.size) ? app.top?.pace : undefined;
          if (pace !== undefined && !ended) timer = setTimeout(enqueue, pace, () => app.tick());
        })
        .catch((error) => end(() => (interrupted ? resolve("SIGINT") : reject(error))));
    }

    function onInput(input: Input): void {
      interrupted ||= input === "ctrl-c";
      if (interrupted) enqueue(() => end(() => resolve("SIGINT")));
      else if (input === "ctrl-l") enqueue(() => terminal.refresh());
      else if (input === "ctrl-z") enqueue(() => suspend(0));
      // Nobody should move a cat that they cannot see.
      else if (fits(terminal.size)) enqueue(() => app.handle(input));
      else if (input === "q") enqueue(() => end(() => resolve(undefined)));
    }

    /** Process 0 is the whole group: `npm start` must stop too, or the shell never gets its prompt back. */
    function suspend(pid: number): void {
      if (process.platform === "win32") return;
      terminal.leave();
      process.off("SIGTSTP", onStop);
      process.kill(pid, "SIGTSTP");
      // This runs on being continued, or at once where there is no job control.
      process.on("SIGTSTP", onStop);
      terminal.enter();
    }

    const onStop = (): void => enqueue(() => suspend(process.pid));
    const hangUp = (): void => end(() => resolve("SIGHUP"));
    for (const signal of FATAL_SIGNALS) listeners.push([process, signal, () => end(() => resolve(signal))]);
    listeners.push(
      [process, "SIGTSTP", onStop],
      [process, "SIGCONT", () => enqueue(() => terminal.refresh())],
      [process, "uncaughtException", (error) => end(() => reject(error))],
      [input, "end", hangUp],
      [input, "error", hangUp],
      [output, "error", hangUp],
      [output, "resize", () => enqueue(() => {})],
    );
    for (const [emitter, event, listener] of listeners) emitter.on(event, listener);
    enqueue(() => {});
  });
}
