import { existsSync } from "node:fs";
import { capitalised } from "../../game/words.js";
import { withHomeExpanded } from "../../input/files.js";
import type { Canvas } from "../drawing/canvas.js";
import { drawBox, drawKeyHints } from "../drawing/chrome.js";
import { STYLE } from "../drawing/palette.js";
import { clipped } from "../drawing/text.js";
import { anyKey, type Binding, hintsOf, onlyWhen } from "../keys.js";
import type { Host, Screen } from "../screen.js";
import type { Key } from "../terminal/input.js";
import { drawTextField, isCharacter, typedInto } from "../text-field.js";

/** Asks for a file name over another screen, and asks again before writing over a file. */
export class SaveAsScreen implements Screen {
  // biome-ignore format: a table
  readonly keys: readonly Binding[] = [
    ...onlyWhen(() => this.confirming, [
      { keys: ["y", "Y"], label: "y", hint: "overwrite", run: () => this.finish() },
      { keys: anyKey, label: "any other key", hint: "choose another name", run: () => this.stopConfirming() },
    ]),
    { keys: ["enter"], label: "Enter", hint: "save", run: () => this.submit() },
    { keys: ["escape"], label: "Esc", hint: "cancel", run: () => this.host.back() },
    { keys: anyKey, label: "", run: (key) => this.type(key) },
  ];
  private confirming = false;
  private trouble = "";
  /** The suggested name is replaced by the first thing typed. */
  private suggested = true;

  constructor(
    private readonly host: Host,
    private readonly behind: Screen,
    private name: string,
    private readonly save: (file: string) => void,
  ) {}

  draw(canvas: Canvas): void {
    this.behind.draw(canvas);
    const inside = drawBox(canvas.centred(76, 6), ["Save the level as", STYLE.title]);
    drawTextField(inside, this.name, this.suggested);
    inside.write(
      0,
      2,
      this.confirming ? "That file exists. Overwrite it? (y/n)" : clipped(this.trouble, inside.width),
      STYLE.danger,
    );
    drawKeyHints(inside, hintsOf(this.keys), 3, 0);
  }

  beforeKey(): void {
    this.trouble = "";
  }

  paste(text: string): void {
    if (!this.confirming) for (const character of text) this.type(character);
  }

  warn(message: string): void {
    this.trouble = capitalised(message);
  }

  private get file(): string {
    return withHomeExpanded(this.name.trim());
  }

  private type(key: Key): void {
    this.name = typedInto(this.suggested && isCharacter(key) ? "" : this.name, key);
    this.suggested = false;
  }

  private submit(): void {
    this.confirming = existsSync(this.file);
    if (!this.confirming && this.file !== "") this.finish();
  }

  private stopConfirming(): void {
    this.confirming = false;
  }

  private finish(): void {
    this.stopConfirming();
    this.save(this.file);
    this.host.back();
  }
}
