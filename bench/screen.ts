import { createRequire } from "node:module";
import { PassThrough, Writable } from "node:stream";
import type { ReadStream, WriteStream } from "node:tty";
import blessed from "blessed";
import { naive } from "#dist/bots/bots.js";
import { generateFloor } from "#dist/dungeon/floors.js";
import { withRanges } from "#dist/dungeon/landscapes.js";
import { EMPTY_KIT } from "#dist/game/kit.js";
import { bareDraft, type Level } from "#dist/game/level.js";
import { requestForLevel } from "#dist/runs/requests.js";
import { Session } from "#dist/runs/session.js";
import { App } from "#dist/tui/app.js";
import type { Size } from "#dist/tui/drawing/canvas.js";
import { keysFor } from "#dist/tui/keys.js";
import { LabScreen } from "#dist/tui/lab/lab-screen.js";
import { PlayScreen } from "#dist/tui/play/play-screen.js";
import { Terminal } from "#dist/tui/terminal/terminal.js";
import { caverns } from "./maps.js";
import { alarmed, greatHunt, scratchFolder } from "./scenes.js";
import { figure, report, type Timing, timed } from "./timing.js";

const USUAL: Size = { width: 80, height: 24 };
const TENFOLD: Size = { width: 240, height: 80 };

function fakeOutput({ width, height }: Size): WriteStream {
  return Object.assign(new Writable({ write: (_chunk, _encoding, done) => done() }), {
    isTTY: true,
    columns: width,
    rows: height,
  }) as WriteStream;
}

/** Times keys from the app's door to the last byte of their frames, through the real adapter. */
export async function keyToFrame(size: Size, keys: number, nextKey: (app: App) => string): Promise<Timing> {
  const app = new App({ saves: scratchFolder(), live: true }, { colour: true, ascii: false });
  const input = Object.assign(new PassThrough(), { setRawMode: () => input }) as unknown as ReadStream;
  const terminal = new Terminal(input, fakeOutput(size), () => {});
  let key = "";
  const press = async (): Promise<void> => {
    await app.handle(key);
    terminal.show(app.frame(size), false);
  };
  const timing = await timed(keys, press, () => (key = nextKey(app)));
  app.abandon();
  terminal.close();
  return timing;
}

/** Plays as the naive bot does, syncing each turn to disk, and starts again when the run ends or nearly does. */
function playing(levels: readonly Level[], overlayKeys: number): (app: App) => string {
  let games = 0;
  let pending: string[] = [];
  return (app) => {
    const { top } = app;
    if (!(top instanceof PlayScreen) || top.isOver || top.session.run.game.cat.bones === 0) {
      app.abandon();
      app.open(
        new PlayScreen(
          app,
          Session.start(requestForLevel(levels[games++ % levels.length], "bench"), app.sessionOptions),
        ),
      );
      pending = Array(overlayKeys).fill("o");
    }
    return pending.pop() ?? keysFor(naive((app.top as PlayScreen).session.run.game), EMPTY_KIT);
  };
}

function inTheLab(side: number, far: boolean): (app: App) => string {
  let presses = 0;
  return (app) => {
    if (!app.top) {
      const draft = bareDraft(withRanges(caverns(side), "lab"));
      const openNear = (at: number): { x: number; y: number } => ({
        x: draft.terrain.kinds.indexOf(1, at * side + at) % side,
        y: at,
      });
      app.open(
        new LabScreen(app, {
          draft,
          name: "bench",
          seed: "1",
          ends: far ? { from: openNear(side >> 3), to: openNear(side - (side >> 3)) } : {},
        }),
      );
    }
    return presses++ % 2 === 0 ? "right" : "left";
  };
}

/** The yardstick: one whole frame of coloured cells, the way blessed's manual draws it. */
async function taggedFrame(): Promise<Timing> {
  const terminal = createRequire(import.meta.url).resolve("blessed/usr/xterm-256color");
  const screen = blessed.screen({ input: new PassThrough(), output: fakeOutput(USUAL), terminal } as object);
  const box = blessed.box({ parent: screen, tags: true, width: "100%", height: "100%" });
  const colours = ["red", "green", "yellow", "blue", "white"];
  let frame = 0;
  const cell = (i: number): string => `{${colours[(i + frame) % colours.length]}-fg}${".^#"[(i + frame) % 3]}{/}`;
  const timing = await timed(300, () => {
    frame++;
    box.setContent(
      Array.from({ length: USUAL.height }, (_, y) =>
        Array.from({ length: USUAL.width }, (_, x) => cell(x + y)).join(""),
      ).join("\n"),
    );
    screen.render();
    screen.program.flush();
  });
  screen.destroy();
  return timing;
}

export async function screen(): Promise<void> {
  const floors = ["1", "2", "3", "4"]
    .map((seed) => alarmed(generateFloor(seed, 8)))
    .map((level) => ({ ...level, header: { ...level.header, bones: 3 } }));
  const hunt = greatHunt(200);
  const crowd = [{ ...hunt, header: { ...hunt.header, bones: 3 } }];
  const yardstick = await taggedFrame();
  const cases: [string, Timing][] = [
    ["one 80×24 frame through blessed's tags", yardstick],
    ["floor 8, alarm on", await keyToFrame(USUAL, 2000, playing(floors, 0))],
    ["floor 8, alarm on, search overlay", await keyToFrame(USUAL, 2000, playing(floors, 1))],
    ["256×256, 200 dogs, 240×80 terminal", await keyToFrame(TENFOLD, 200, playing(crowd, 0))],
    ["lab, 64×64: move the goal", await keyToFrame(USUAL, 300, inTheLab(64, false))],
    ["lab, 512×512: move the goal", await keyToFrame(USUAL, 300, inTheLab(512, false))],
    ["lab, 512×512: move a goal across the map", await keyToFrame(USUAL, 50, inTheLab(512, true))],
  ];
  const rows = cases.map(([name, { median, p99 }]) => [
    name,
    figure(median, "ms"),
    figure(p99, "ms"),
    figure(p99 / yardstick.median, "×"),
  ]);
  report("From key to drawn frame", ["case", "median", "99th percentile", "that, in tagged frames"], rows);
}
