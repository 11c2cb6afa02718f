import { HUNTERS } from "../../game/content/breeds.js";
import { DIFFICULTIES, DIFFICULTY_NAMES } from "../../game/content/rules.js";
import { afterTuningStep, mindOf, type TuningStep } from "../../game/tuning.js";
import { capitalised } from "../../game/words.js";
import { readSeed } from "../../input/values.js";
import { freshSeed } from "../../runs/seeds.js";
import { mindInWords } from "../drawing/words.js";
import { onlyWhen, STEP_KEYS, tuningKeys } from "../keys.js";
import type { Preferences } from "../routes.js";
import type { Host } from "../screen.js";
import type { Click, Key } from "../terminal/input.js";
import { isCharacter, typedInto } from "../text-field.js";
import { MenuScreen } from "./menu.js";

const SEED_ROW = 0;
const DIFFICULTY_ROW = 1;
const FIRST_BREED_ROW = 3;

/** The form for a run with a chosen seed, difficulty and weights. */
export class CustomRunScreen extends MenuScreen {
  private seed: string;

  constructor(
    host: Host,
    private preferences: Preferences,
  ) {
    super(host, "Custom run");
    const sideways = (key: Key): -1 | 1 => (STEP_KEYS.w.includes(key) ? -1 : 1);
    // biome-ignore format: a table
    this.keys = [
      { keys: (key) => key === "backspace" || isCharacter(key), label: "", when: () => this.chosen === SEED_ROW, run: (key) => this.type(key) },
      { keys: [...STEP_KEYS.w, ...STEP_KEYS.e], label: "◂ ▸", hint: "change", run: (key) => this.change(sideways(key)) },
      ...onlyWhen(() => this.chosen > DIFFICULTY_ROW, tuningKeys((notch) => this.tune(notch), undefined, "believed mountain cost")),
      ...this.keys,
    ];
    this.seed = preferences.seed ?? "";
    this.refresh();
  }

  /** A click only chooses a row, since choosing one here would start the run. */
  override click(click: Click): void {
    this.chosen = this.rowUnder(click) ?? this.chosen;
  }

  paste(text: string): void {
    if (this.chosen === SEED_ROW) for (const character of text) this.type(character);
  }

  private type(key: Key): void {
    this.seed = typedInto(this.seed, key);
    this.refresh();
  }

  private change(by: -1 | 1): void {
    const { difficulty } = this.preferences;
    if (this.chosen > DIFFICULTY_ROW) this.tune({ dial: "weight", by });
    if (this.chosen !== DIFFICULTY_ROW) return;
    this.preferences = {
      ...this.preferences,
      difficulty: DIFFICULTY_NAMES[DIFFICULTY_NAMES.indexOf(difficulty) + by] ?? difficulty,
    };
    this.refresh();
  }

  private tune(notch: TuningStep): void {
    const tuning = afterTuningStep(this.preferences.tuning, notch, HUNTERS[this.chosen - FIRST_BREED_ROW]);
    this.preferences = { ...this.preferences, tuning };
    this.refresh();
  }

  private async start(): Promise<void> {
    const seed = this.seed.trim() === "" ? freshSeed() : readSeed(this.seed);
    await this.host.go("newRun", { ...this.preferences, seed, depth: 1 });
  }

  private refresh(): void {
    const { difficulty, tuning } = this.preferences;
    const rows = [
      ["Seed", this.seed === "" ? "type one, or leave it empty for a fresh one" : `${this.seed}_`],
      ["Difficulty", `◂ ${difficulty} ▸  ${DIFFICULTIES[difficulty].summary}`],
      ["Every breed", "◂ ▸  move all the weights; a tuned run is ranked separately"],
      ...HUNTERS.map((breed) => [`  ${capitalised(breed)}`, `◂ ${mindInWords(mindOf(tuning, breed))} ▸`]),
    ];
    this.items = rows.map(([label, detail]) => ({ label, detail, choose: () => this.start() }));
  }
}
