import type { Command } from "../../game/commands.js";
import { DIRECTIONS, type Direction } from "../../game/compass.js";
import { TRICKS, type TrickName } from "../../game/content/tricks.js";
import { describePick } from "../../game/kit.js";
import { type Aimed, type Preview, previewCommand } from "../../game/preview.js";
import type { Game } from "../../game/state.js";
import { type Aim, aimsOf } from "../../game/tricks.js";
import { type Binding, byDirection, STEP_KEYS } from "../keys.js";
import type { Key } from "../terminal/input.js";

/** The preview of all the ways to aim may do this much work between them. */
const BUDGET = 2_000_000;

/** A bone to throw, or a trick. */
export type Tool = "bone" | TrickName;

/** A throw or a trick that has been chosen, and waits for its second key. */
export class Aiming {
  readonly previews: readonly Preview[];
  private index: number;

  constructor(
    game: Game,
    readonly tool: Tool,
  ) {
    const aims = tool === "bone" ? DIRECTIONS : aimsOf(tool);
    this.previews = aims.map((aim) => previewCommand(game, this.aimed(aim), BUDGET / aims.length));
    this.index = Math.max(
      0,
      this.previews.findIndex(({ effects }) => effects?.length),
      this.previews.findIndex(({ refused }) => !refused),
    );
  }

  /** The one whose routes are drawn. */
  get shown(): Preview {
    return this.previews[this.index];
  }

  /** Why it cannot be used in any way, if it cannot. */
  get refused(): string | undefined {
    return this.previews.every(({ refused }) => refused) ? this.previews[0].refused : undefined;
  }

  get question(): string {
    if (this.tool === "bone") return "Throw a bone which way?";
    return describePick(this.tool);
  }

  /** `chosenWith` is the key that chose it, which also uses a trick that takes no aim. */
  // biome-ignore format: a table
  keys(chosenWith: Key, use: (command: Command) => void): Binding[] {
    const { tool, previews } = this;
    const aimed = (aim: Aim): void => use(this.aimed(aim));
    const kind = tool === "bone" ? "direction" : TRICKS[tool].aim;
    const uses: Record<typeof kind, Binding[]> = {
      direction: [{ ...byDirection(aimed), hint: tool === "bone" ? "throw" : `aim the ${tool}` }],
      note: [
        { keys: STEP_KEYS.s, label: "Down", hint: "low note", run: () => aimed("s") },
        { keys: STEP_KEYS.n, label: "Up", hint: "high note", run: () => aimed("n") },
      ],
      none: [{ keys: ["enter", chosenWith], label: `Enter or ${chosenWith}`, hint: `use the ${tool}`, run: () => aimed(null) }],
    };
    return [...uses[kind], { keys: ["tab"], label: "Tab", hint: "preview another", when: () => previews.filter(({ refused }) => !refused).length > 1, run: () => this.showNext() }];
  }

  private aimed(aim: Aim): Aimed {
    return this.tool === "bone" ? ["throw", aim as Direction] : ["trick", this.tool, aim];
  }

  private showNext(): void {
    do this.index = (this.index + 1) % this.previews.length;
    while (this.shown.refused);
  }
}
