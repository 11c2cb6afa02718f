import { EXACT, type Mind } from "../../game/mind.js";
import { nextNotch } from "../../game/tuning.js";
import { type Binding, tuningKeys } from "../keys.js";

const FEWEST_PANES = 2;
export const MOST_PANES = 4;

/** The settings that the lab compares, one for each pane, and the pane that the keys tune. */
export class PaneSettings {
  constructor(
    public minds: readonly Mind[],
    public active: number,
  ) {}

  // biome-ignore format: a table
  keys(hasMountains: boolean, say: (message: string) => void): Binding[] {
    const mind = (): Mind => this.minds[this.active];
    const [weight, mountainCost] = tuningKeys((notch) => this.set({ ...mind(), [notch.dial]: nextNotch(mind(), notch) }), "weight", "^cost");
    return [
      ...(hasMountains ? [weight, mountainCost] : [weight]),
      { keys: ["0"], label: "0", run: () => this.set(EXACT) },
      { keys: ["tab", "shift-tab"], label: "Tab", hint: "pane", help: "the next pane", run: (key) => this.moveBy(key === "tab" ? 1 : -1) },
      { keys: ["+", "-"], label: "+ -", help: "add a pane, drop one", run: (key) => say(key === "-" ? this.drop() : this.add(mind())) },
    ];
  }

  private set(mind: Mind): void {
    this.minds = this.minds.with(this.active, mind);
  }

  private moveBy(panes: number): void {
    this.active = (this.active + panes + this.minds.length) % this.minds.length;
  }

  private add(like: Mind): string {
    if (this.minds.length === MOST_PANES) return `There can be ${MOST_PANES} panes at most.`;
    this.active = this.minds.length;
    this.minds = [...this.minds, { ...like, weight: nextNotch(like, { dial: "weight", by: 1 }) }];
    return `Pane ${this.minds.length} added. Tab reaches any that there is no room to show.`;
  }

  private drop(): string {
    if (this.minds.length === FEWEST_PANES) return "It takes two panes to compare.";
    this.minds = this.minds.toSpliced(this.active, 1);
    this.active = Math.min(this.active, this.minds.length - 1);
    return "Pane dropped.";
  }
}
