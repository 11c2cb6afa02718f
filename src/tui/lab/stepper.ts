import type { Binding } from "../keys.js";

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

  // biome-ignore format: a table
  keys(): Binding[] {
    return [
      { keys: [" "], label: "Space", hint: "run", help: "run the searches, pause", run: () => this.toggle() },
      { keys: ["n"], label: "n", hint: "step", help: "one expansion on", run: () => this.pauseAt(this.steps === Infinity ? 0 : this.steps + 1) },
      { keys: ["N"], label: "N", help: "one expansion back", run: () => this.pauseAt(Math.min(this.steps, this.length()) - 1) },
      { keys: ["home", "end"], label: "Home End", help: "the searches' start, their end", run: (key) => (key === "home" ? this.pauseAt(0) : this.finish()) },
      { keys: ["escape"], label: "Esc", when: () => this.steps < Infinity, run: () => this.finish() },
    ];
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

  finish(): void {
    this.running = false;
    this.steps = Infinity;
  }
}
