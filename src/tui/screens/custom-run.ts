import { HUNTERS } from "../../game/breeds.js";
import { DIFFICULTY_NAMES } from "../../game/rules.js";
import { afterTwist, mindOf } from "../../game/tuning.js";
import { readSeed } from "../../input/values.js";
import { freshSeed } from "../../runs/seeds.js";
import type { App, Done } from "../app.js";
import { DIRECTION_KEYS, TWIST_KEYS } from "../bindings.js";
import type { Key } from "../input.js";
import type { Offer } from "../views/chrome.js";
import { capitalised, mindInWords } from "../words.js";
import * as doors from "./doors.js";
import { isCharacter, typedInto } from "./field.js";
import { MenuScreen } from "./menu.js";
import type { Preferences } from "./title.js";

const SEED_ROW = 0;
const DIFFICULTY_ROW = 1;
const FIRST_BREED_ROW = 3;

const THINKING = { easy: "dogs think half as fast", normal: "", hard: "dogs think twice as fast" };

/** The form for a run with a chosen seed, difficulty and weights. */
export class CustomRunScreen extends MenuScreen {
  private seed: string;

  constructor(
    app: App,
    private preferences: Preferences,
  ) {
    super(app, "Custom run");
    this.seed = preferences.seed ?? "";
    this.refresh();
  }

  get typing(): boolean {
    return this.chosen === SEED_ROW;
  }

  override press(key: Key): Done {
    const { difficulty, tuning } = this.preferences;
    const direction = DIRECTION_KEYS.get(key);
    const by = direction === "e" ? 1 : direction === "w" ? -1 : undefined;
    const twist = TWIST_KEYS.get(key) ?? (by && ({ dial: "weight", by } as const));
    if (key === "enter") return this.start();
    if (this.typing && (key === "backspace" || isCharacter(key))) {
      this.seed = typedInto(this.seed, key);
    } else if (this.chosen === DIFFICULTY_ROW && by) {
      this.preferences = {
        tuning,
        difficulty: DIFFICULTY_NAMES[DIFFICULTY_NAMES.indexOf(difficulty) + by] ?? difficulty,
      };
    } else if (this.chosen > DIFFICULTY_ROW && twist) {
      this.preferences = {
        difficulty,
        tuning: afterTwist(tuning, twist, HUNTERS[this.chosen - FIRST_BREED_ROW]),
      };
    } else {
      super.press(key);
    }
    this.refresh();
  }

  paste(text: string): void {
    if (this.typing) for (const character of text) this.press(character);
  }

  protected override offers(): Offer[] {
    return [
      ["Arrows", "choose and change"],
      ["{ }", "believed mountain cost"],
      ["Enter", "start"],
      ["Esc", "back"],
    ];
  }

  private async start(): Promise<void> {
    const seed = this.seed.trim() === "" ? freshSeed() : readSeed(this.seed);
    await doors.startRun(this.app, { ...this.preferences, seed, depth: 1 });
  }

  private refresh(): void {
    const { difficulty, tuning } = this.preferences;
    const rows = [
      ["Seed", this.seed === "" ? "type one, or leave it empty for a fresh one" : `${this.seed}_`],
      ["Difficulty", `◂ ${difficulty} ▸  ${THINKING[difficulty]}`],
      ["Every breed", "◂ ▸  move all the weights; a tuned run ranks apart"],
      ...HUNTERS.map((breed) => [`  ${capitalised(breed)}`, `◂ ${mindInWords(mindOf(tuning, breed))} ▸`]),
    ];
    this.items = rows.map(([label, detail]) => ({ label, detail, choose: () => {} }));
  }
}
