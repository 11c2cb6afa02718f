import { createRequire } from "node:module";
import { PassThrough } from "node:stream";
import type { ReadStream, WriteStream } from "node:tty";
import type { Widgets } from "blessed";
import type { Frame, Size } from "./canvas.js";
import { decode, type Input, unfinishedEnd } from "./input.js";

/** What blessed's types leave out. */
type BlessedScreen = Widgets.Screen & {
  lines: ([ink: number, glyph: string][] & { dirty: boolean })[];
  tput: { brokenACS: boolean; strings: Record<string, unknown> };
  enter(): void;
  leave(): void;
};

/** How long the start of an escape sequence waits for its rest before it counts as the Escape key. */
const HOLD_MS = 30;

/** Presses and drags in SGR form, and a keypad that sends digits. blessed would ask for a legacy form, and neither. */
const MODES_ON = "\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b>";
const MODES_OFF = "\x1b[?1006l\x1b[?1002l\x1b[?1000l";

/** The one adapter to blessed. */
export class Terminal {
  private readonly screen: BlessedScreen;
  private held = "";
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
    input.setEncoding("utf8").on("data", this.receive);
    this.enter();
  }

  get size(): Size {
    return { width: this.screen.lines[0]?.length ?? 0, height: this.screen.lines.length };
  }

  /** Writes cells straight into blessed's buffer: a tenth of the cost of its tags, and users' text is never parsed. */
  show({ width, glyphs, inks }: Frame, bell: boolean): void {
    this.screen.lines.forEach((line, y) => {
      for (let x = 0, i = y * width; x < width; x++, i++) {
        const cell = line[x];
        if (cell[0] === inks[i] && cell[1] === glyphs[i]) continue;
        cell[0] = inks[i];
        cell[1] = glyphs[i];
        line.dirty = true;
      }
    });
    this.screen.render();
    this.screen.program.flush();
    if (bell) this.output.write("\x07");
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
    this.input.off("data", this.receive);
    this.leave();
    this.screen.destroy();
  }

  private readonly receive = (chunk: string): void => {
    clearTimeout(this.holding);
    const text = this.held + chunk;
    // An empty chunk is the timer giving up.
    this.held = chunk === "" ? "" : unfinishedEnd(text);
    if (this.held !== "") this.holding = setTimeout(this.receive, HOLD_MS, "");
    for (const input of decode(text.slice(0, text.length - this.held.length))) this.onInput(input);
  };
}
