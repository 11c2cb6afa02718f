import { closeSync, constants, openSync, readSync } from "node:fs";
import { createRequire } from "node:module";
import { PassThrough } from "node:stream";
import type { ReadStream, WriteStream } from "node:tty";
import type { Widgets } from "blessed";
import type { Frame, Size } from "../drawing/canvas.js";
import { InputDecoder } from "./decoder.js";
import type { Input } from "./input.js";

/** What blessed's types leave out. */
type BlessedScreen = Widgets.Screen & {
  lines: ([style: number, glyph: string][] & { dirty: boolean })[];
  tput: { brokenACS: boolean; strings: Record<string, unknown> };
  enter(): void;
  leave(): void;
};

/** Presses and drags in SGR form, marked pastes, and a keypad that sends digits. */
const MODES_ON = "\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?2004h\x1b>";
const MODES_OFF = "\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?1000l";

/** The one adapter to blessed. */
export class Terminal {
  private readonly screen: BlessedScreen;
  private readonly decoder = new InputDecoder();
  private holding?: NodeJS.Timeout;

  constructor(
    private readonly input: ReadStream,
    private readonly output: WriteStream,
    private readonly onInput: (input: Input) => void,
  ) {
    const require = createRequire(import.meta.url);
    // The package's index would load thirty widgets that are never used.
    const Screen: new (options: object) => BlessedScreen = require("blessed/lib/widgets/screen.js");
    // blessed misreads modern terminfo, and every terminal in use understands its own copy of this one.
    const terminal = require.resolve("blessed/usr/xterm-256color");
    this.screen = new Screen({ input: new PassThrough(), output, terminal, forceUnicode: true });
    this.screen.tput.brokenACS = true;
    // Its relative moves count cells, not columns, and go wrong after a double-width character.
    this.screen.tput.strings.parm_right_cursor = undefined;
    input.on("data", this.receive);
    this.enter();
  }

  get size(): Size {
    return { width: this.screen.lines[0]?.length ?? 0, height: this.screen.lines.length };
  }

  /** Writes cells straight into blessed's buffer: a tenth of the cost of its tags, and users' text is never parsed. */
  show({ width, glyphs, styles }: Frame, bell: boolean): void {
    this.screen.lines.forEach((line, y) => {
      for (let x = 0, i = y * width; x < width; x++, i++) {
        const cell = line[x];
        if (cell[0] === styles[i] && cell[1] === glyphs[i]) continue;
        cell[0] = styles[i];
        cell[1] = glyphs[i];
        line.dirty = true;
      }
    });
    this.screen.render();
    this.screen.program.flush();
    if (bell) this.output.write("\x07");
  }

  /** Forgets what is on the screen and asks for its size again, since another program may have changed either. */
  refresh(): void {
    this.screen.realloc();
    // Node reads the size only on this signal, which a suspended process does not get.
    if (process.platform !== "win32") process.kill(process.pid, "SIGWINCH");
  }

  /** Takes in what has been typed, for when long work keeps the event loop from doing so. */
  poll(): void {
    if (this.input !== process.stdin) return;
    const bytes = Buffer.alloc(4096);
    let descriptor: number | undefined;
    let length = 0;
    try {
      descriptor = openSync("/dev/stdin", constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOCTTY);
      length = readSync(descriptor, bytes);
    } catch {
      // Nothing was typed, or this system cannot say without waiting.
    }
    if (descriptor !== undefined) closeSync(descriptor);
    if (length > 0) this.receive(bytes.subarray(0, length));
  }

  /** Takes over the terminal, with a blank screen. */
  enter(): void {
    this.input.setRawMode(true).resume();
    this.screen.enter();
    this.screen.program.flush();
    this.output.write(MODES_ON);
  }

  /** Hands the terminal back as it was. */
  leave(): void {
    this.output.write(MODES_OFF);
    this.screen.leave();
    this.input.setRawMode(false).pause();
  }

  close(): void {
    clearTimeout(this.holding);
    this.holding = undefined;
    this.input.off("data", this.receive);
    this.leave();
    this.screen.destroy();
  }

  private readonly receive = (bytes: Buffer): void => this.deliver(this.decoder.feed(bytes));

  private deliver(inputs: readonly Input[]): void {
    const { patience } = this.decoder;
    clearTimeout(this.holding);
    this.holding = undefined;
    if (patience !== undefined) {
      // After a slow frame, timers run before reads. Bytes that came in the meantime must be read first.
      const holding = setTimeout(setImmediate, patience, () => {
        if (this.holding === holding) this.deliver(this.decoder.timeOut());
      });
      this.holding = holding;
    }
    for (const input of inputs) this.onInput(input);
  }
}
