import { PassThrough, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import xterm from "@xterm/headless";
import { onTestFinished, vi } from "vitest";
import { parseLevel } from "../../src/maps/level-file.js";
import { requestForLevel } from "../../src/runs/requests.js";
import { Session } from "../../src/runs/session.js";
import { App } from "../../src/tui/app.js";
import { runLive } from "../../src/tui/live.js";
import { PlayScreen } from "../../src/tui/play/play-screen.js";
import { scratch } from "./program.js";
import { drawn } from "./scenes.js";

/** Runs a screen through blessed into a terminal emulator. */
export async function onTerminal(open, { cols = 80, rows = 24, colour = true, ascii = false, saves = scratch() } = {}) {
  const term = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const input = Object.assign(new PassThrough(), { setRawMode: (raw) => Object.assign(input, { raw }) });
  const write = (chunk, _, done) => {
    term.write(chunk);
    done();
  };
  const output = Object.assign(new Writable({ write }), { isTTY: true, columns: cols, rows });
  const app = new App({ saves, live: true }, { colour, ascii });
  const screen = await open(app);
  app.open(screen);
  const ended = runLive(app, input, output);
  const lines = () =>
    Array.from({ length: term.rows }, (_, y) => term.buffer.active.getLine(y).translateToString(true));
  const flush = async (pause = 5) => {
    await sleep(pause);
    await new Promise((done) => term.write("", done));
  };

  const user = {
    app,
    screen,
    term,
    input,
    ended,
    bells: 0,
    lines,
    text: () => lines().join("\n"),
    cell: ({ x, y }) => term.buffer.active.getLine(y).getCell(x),
    find(glyph) {
      const y = lines().findIndex((line, row) => row > 0 && line.includes(glyph));
      return y < 0 ? undefined : { x: lines()[y].indexOf(glyph), y };
    },
    async type(text) {
      input.write(text);
      await flush(text.endsWith("\x1b") ? 130 : 5);
    },
    click: ({ x, y }) => user.type(clickAt({ x, y })),
    async resize(columns, rows) {
      term.resize(columns, rows);
      Object.assign(output, { columns, rows }).emit("resize");
      await flush();
    },
    sees: (wanted) =>
      vi.waitFor(
        () => {
          if (!(wanted instanceof RegExp ? wanted.test(user.text()) : user.text().includes(wanted)))
            throw new Error(`no ${wanted} in:\n${user.text()}`);
        },
        { timeout: 15_000, interval: 10 },
      ),
  };
  term.onBell(() => user.bells++);
  onTestFinished(async () => {
    input.write("\x03");
    await Promise.allSettled([ended]);
  });
  await flush();
  return user;
}

export const clickAt = ({ x, y }) => `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;

export function playing(level, options) {
  const request = requestForLevel(parseLevel(drawn(level), "scene"), "scene");
  return onTerminal((app) => new PlayScreen(app, Session.start(request, app.sessionOptions)), options);
}
