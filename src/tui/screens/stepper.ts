import type { Key } from "../input.js";

const PACE_MS = 30;
/** However long a search is, running it takes about this many frames. */
const FRAMES = 200;

/** How far into its searches the lab is. */
export class Stepper {
  /** Expansions on show: `Infinity` for the finished searches. */
  steps = Infinity;
  private running = false;

  /** `length` gives the most expansions that any pane's search takes. */
  constructor(private readonly length: () => number) {}

  get pace(): number | undefined {
    return this.running ? PACE_MS : undefined;
  }

  /** Says whether the key was one of its own. */
  press(key: Key): boolean {
    if (key === " ") this.toggle();
    else if (key === "n") this.pauseAt(this.steps === Infinity ? 0 : this.steps + 1);
    else if (key === "N") this.pauseAt(Math.min(this.steps, this.length()) - 1);
    else if (key === "home") this.pauseAt(0);
    else if (key === "end" || (key === "escape" && this.steps < Infinity)) this.finish();
    else return false;
    return true;
  }

  tick(): void {
    this.steps += Math.ceil(this.length() / FRAMES);
    if (this.steps >= this.length()) this.finish();
  }

  private toggle(): void {
    this.running = !this.running;
    if (this.steps >= this.length()) this.steps = 0;
  }

  private pauseAt(steps: number): void {
    this.running = false;
    this.steps = Math.max(0, Math.min(this.length(), steps));
  }

  private finish(): void {
    this.running = false;
    this.steps = Infinity;
  }
}
