import { existsSync } from "node:fs";
import { withHomeExpanded } from "../../input/files.js";
import type { App, Screen } from "../app.js";
import type { Canvas } from "../canvas.js";
import type { Key } from "../input.js";
import { INK } from "../palette.js";
import { clipped, widthOf } from "../text.js";
import { drawBox, drawOffers } from "../views/chrome.js";
import { capitalised } from "../words.js";
import { isCharacter, typedInto } from "./field.js";

/** Asks for a file name over another screen, and asks again before writing over a file. */
export class SaveAsScreen implements Screen {
  readonly typing = true;
  private confirming = false;
  private trouble = "";
  /** The suggested name is replaced by the first thing typed. */
  private suggested = true;

  constructor(
    private readonly app: App,
    private readonly behind: Screen,
    private name: string,
    private readonly save: (file: string) => void,
  ) {}

  draw(canvas: Canvas): void {
    this.behind.draw(canvas);
    const inside = drawBox(canvas.centred(76, 6), ["Save the level as", INK.title]);
    const letters = [...this.name];
    while (widthOf(letters.join("")) >= inside.width) letters.shift();
    inside.spans(0, 0, [
      [letters.join(""), this.suggested ? INK.chosen : INK.text],
      ["_", INK.key],
    ]);
    inside.write(
      0,
      2,
      this.confirming ? "That file exists. Overwrite it? (y/n)" : clipped(this.trouble, inside.width),
      INK.danger,
    );
    if (!this.confirming)
      drawOffers(
        inside,
        [
          ["Enter", "save"],
          ["Esc", "cancel"],
        ],
        3,
        0,
      );
  }

  press(key: Key): void {
    const file = withHomeExpanded(this.name.trim());
    const { confirming } = this;
    this.confirming = false;
    this.trouble = "";
    if (confirming) {
      if (key.toLowerCase() === "y") this.finish(file);
    } else if (key === "escape") {
      this.app.back();
    } else if (key !== "enter") {
      this.name = typedInto(this.suggested && isCharacter(key) ? "" : this.name, key);
      this.suggested = false;
    } else if (existsSync(file)) {
      this.confirming = true;
    } else if (file !== "") {
      this.finish(file);
    }
  }

  paste(text: string): void {
    if (this.confirming) return;
    for (const character of text) this.press(character);
  }

  warn(message: string): void {
    this.trouble = capitalised(message);
  }

  private finish(file: string): void {
    this.save(file);
    this.app.back();
  }
}
