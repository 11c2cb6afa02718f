import { CHARM_NAMES } from "../../game/content/charms.js";
import { TRICK_NAMES } from "../../game/content/tricks.js";
import type { LevelDraft } from "../../game/level.js";
import { capitalised } from "../../game/words.js";
import { readSize } from "../../input/values.js";
import { resized } from "../../maps/edits.js";
import { headerText, readHeaderValue } from "../../maps/level-header.js";
import { MAX_SIDE, MAX_STARTING_BONES } from "../../maps/limits.js";
import type { Canvas } from "../drawing/canvas.js";
import { drawBox, drawKeyHints } from "../drawing/chrome.js";
import { STYLE } from "../drawing/palette.js";
import { clipped, wrapped } from "../drawing/text.js";
import { anyKey, type Binding, hintsOf } from "../keys.js";
import type { Host, Screen } from "../screen.js";
import type { Key } from "../terminal/input.js";
import { drawTextField, isCharacter, typedInto } from "../text-field.js";

const HEADER_FIELDS = ["title", "hint", "tricks", "charms", "bones", "alarm"] as const;

const ADVICE = {
  size: "width x height; it grows and shrinks at the right and the bottom",
  title: "shown in the top bar",
  hint: "shown under the map",
  tricks: `${TRICK_NAMES.join(", ")}; repeat for more`,
  charms: CHARM_NAMES.join(", "),
  bones: `held at the start: 0 to ${MAX_STARTING_BONES}`,
  alarm: "on, to ring from the first tick",
};
type Field = keyof typeof ADVICE;

/** A form, over another screen, for a map's size and for what its file says above the map. */
export class DetailsScreen implements Screen {
  // biome-ignore format: a table
  readonly keys: readonly Binding[] = [
    { keys: ["up", "down", "tab", "shift-tab"], label: "Up Down", hint: "field", run: (key) => this.moveBy(key === "up" || key === "shift-tab" ? -1 : 1) },
    { keys: ["enter"], label: "Enter", hint: "apply", run: () => this.submit() },
    { keys: ["escape"], label: "Esc", hint: "cancel", run: () => this.host.back() },
    { keys: anyKey, label: "", run: (key) => this.type(key) },
  ];
  private readonly fields: readonly Field[];
  private readonly texts: string[];
  private chosen = 0;
  private trouble = "";
  /** As in any form, the first thing typed in a field replaces what was there, and Backspace edits it. */
  private isFresh = true;

  constructor(
    private readonly host: Host,
    private readonly behind: Screen,
    private readonly draft: LevelDraft,
    private readonly apply: (draft: LevelDraft) => void,
  ) {
    const { width, height, costs } = draft.terrain;
    this.fields = costs ? ["size"] : ["size", ...HEADER_FIELDS];
    this.texts = this.fields.map((field) =>
      field === "size" ? `${width}x${height}` : headerText(draft.header, field),
    );
  }

  draw(canvas: Canvas): void {
    this.behind.draw(canvas);
    const inside = drawBox(canvas.centred(78, this.fields.length + 6), ["This map", STYLE.title]);
    for (const [y, field] of this.fields.entries()) {
      inside.write(0, y, capitalised(field), y === this.chosen ? STYLE.key : STYLE.faint);
      if (y === this.chosen) drawTextField(inside.part(8, y), this.texts[y], this.isFresh);
      else inside.write(8, y, clipped(this.texts[y], inside.width - 8));
    }
    const note = this.trouble || ADVICE[this.fields[this.chosen]];
    for (const [i, line] of wrapped(note, inside.width, 2).entries())
      inside.write(0, this.fields.length + 1 + i, line, this.trouble ? STYLE.danger : STYLE.faint);
    drawKeyHints(inside, hintsOf(this.keys), inside.height - 1, 0);
  }

  beforeKey(): void {
    this.trouble = "";
  }

  paste(text: string): void {
    for (const character of text) this.type(character);
  }

  warn(message: string): void {
    this.trouble = capitalised(message);
  }

  private moveBy(rows: number): void {
    this.chosen = (this.chosen + rows + this.fields.length) % this.fields.length;
    this.isFresh = true;
  }

  private type(key: Key): void {
    this.texts[this.chosen] = typedInto(this.isFresh && isCharacter(key) ? "" : this.texts[this.chosen], key, 1000);
    this.isFresh = false;
  }

  /** A field that cannot be read throws, and is then the chosen one. */
  private submit(): void {
    let { draft } = this;
    this.isFresh = false;
    for (const [i, field] of this.fields.entries()) {
      this.chosen = i;
      if (field === "size") {
        const { width, height } = readSize("the size", this.texts[i], MAX_SIDE);
        if (width !== draft.terrain.width || height !== draft.terrain.height) draft = resized(draft, width, height);
      } else if (this.texts[i] !== headerText(draft.header, field)) {
        draft = { ...draft, header: { ...draft.header, [field]: readHeaderValue(field, this.texts[i]) } };
      }
    }
    this.host.back();
    if (draft !== this.draft) this.apply(draft);
  }
}
