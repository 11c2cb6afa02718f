import { Problem } from "../input/problem.js";
import { App } from "../tui/app.js";
import { print } from "./output.js";
import { clearProgress } from "./progress.js";

/** The options of every command that has a screen. */
export interface AppOptions {
  saves?: string;
  ascii?: boolean;
  keys?: string;
  json?: boolean;
}

export async function savesFolder({ saves }: AppOptions): Promise<string> {
  return saves || (await import("env-paths")).default("dogstar", { suffix: "" }).data;
}

export function hasTerminal(): boolean {
  return process.stdin.isTTY === true && process.stdout.isTTY === true && process.env.TERM !== "dumb";
}

/** An app for the terminal, or for `--keys` and `--json`, which need none. It refuses before anything is saved. */
export async function createApp(options: AppOptions): Promise<App> {
  const live = options.keys === undefined && !options.json;
  if (live && !hasTerminal()) {
    const lack =
      process.env.TERM === "dumb"
        ? "a terminal that can move its cursor, and TERM is dumb"
        : "a terminal, and there is none";
    throw new Problem(`this needs ${lack}. To play without one, pass --keys: dogstar play --keys "lll"`);
  }
  return new App(
    { saves: await savesFolder(options), live },
    { colour: !process.env.NO_COLOR, ascii: options.ascii === true },
  );
}

/** Runs an app to its end. With no terminal, it applies the keys and prints the last frame, unless JSON is wanted. */
export async function runApp(app: App, { keys = "", json }: AppOptions, isOver?: () => boolean): Promise<void> {
  if (app.sessionOptions.live) {
    const { runLive } = await import("../tui/live.js");
    clearProgress();
    const signal = await runLive(app, process.stdin, process.stdout);
    if (signal !== "SIGHUP" && app.exitMessages.length > 0) print(app.exitMessages);
    // Dying by the signal tells the shell why, and exiting normally would abort Node once its terminal is gone.
    if (signal) process.kill(process.pid, signal);
    return;
  }
  const [{ applyKeys, finalFrame }, { textRows }] = await Promise.all([
    import("../tui/headless.js"),
    import("../tui/drawing/printing.js"),
  ]);
  try {
    const screen = await applyKeys(app, keys, isOver);
    if (!json) print(textRows(await finalFrame(app, screen, isOver)));
    app.quit();
    for (const exitMessage of app.exitMessages) console.error(exitMessage);
  } finally {
    app.abandon();
  }
}
