import type { ReadStream, WriteStream } from "node:tty";
import { type App, type Done, fits } from "./app.js";
import type { Input } from "./input.js";
import { Terminal } from "./terminal.js";

const FATAL_SIGNALS = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const;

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

    function end(settle: () => void): void {
      if (ended) return;
      ended = true;
      clearTimeout(timer);
      app.abandon();
      terminal.close();
      // A terminal that is gone goes on reporting errors, so those listeners stay.
      for (const [emitter, event, listener] of listeners) if (event !== "error") emitter.off(event, listener);
      settle();
    }

    function draw(): void {
      terminal.show(app.frame(terminal.size), app.bell);
      app.bell = false;
    }

    /** Work is done one piece at a time, in order. Keys that come in a burst share one frame. */
    function enqueue(work: () => Done): void {
      waiting++;
      queue = queue
        .then(async () => {
          clearTimeout(timer);
          if (!ended) await work();
          const last = --waiting === 0;
          if (ended) return;
          if (!app.top) return end(() => resolve(undefined));
          if (last) draw();
          if ((await app.settle()) && !ended) draw();
          const pace = fits(terminal.size) ? app.top?.pace : undefined;
          if (pace !== undefined && !ended) timer = setTimeout(enqueue, pace, () => app.tick());
        })
        .catch((error) => end(() => reject(error)));
    }

    function onInput(input: Input): void {
      if (input === "ctrl-c") enqueue(() => end(() => resolve("SIGINT")));
      else if (input === "ctrl-z") enqueue(() => suspend(0));
      // Nobody should move a cat that they cannot see.
      else if (fits(terminal.size) || input === "q") enqueue(() => app.handle(input));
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
