import type { Mind } from "../../game/breeds.js";
import { EXACT } from "../../game/planner.js";
import { nextNotch } from "../../game/tuning.js";
import { TWIST_KEYS } from "../bindings.js";
import type { Key } from "../input.js";

const FEWEST_PANES = 2;
export const MOST_PANES = 4;

/** The settings that the lab compares, one for each pane, and the pane that the keys tune. */
export class Panes {
  constructor(
    public minds: readonly Mind[],
    public active: number,
  ) {}

  /** Says whether the key was one of its own. */
  press(key: Key, say: (message: string) => void): boolean {
    const { minds, active } = this;
    const mind = minds[active];
    const twist = TWIST_KEYS.get(key);
    if (twist) this.minds = minds.with(active, { ...mind, [twist.dial]: nextNotch(mind, twist) });
    else if (key === "0") this.minds = minds.with(active, EXACT);
    else if (key === "tab") this.active = (active + 1) % minds.length;
    else if (key === "shift-tab") this.active = (active || minds.length) - 1;
    else if (key === "+" || key === "=") say(this.add(mind));
    else if (key === "-") say(this.drop());
    else return false;
    return true;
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
