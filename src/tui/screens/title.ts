import { Problem } from "../../input/problem.js";
import type { Saved } from "../../runs/listing.js";
import type { Order } from "../../runs/orders.js";
import { dailySeed, freshSeed } from "../../runs/seeds.js";
import type { App } from "../app.js";
import type { Canvas } from "../canvas.js";
import { BANNER_HEIGHT, drawBanner } from "../views/banner.js";
import { resultInWords, subjectOf } from "../views/runs.js";
import * as doors from "./doors.js";
import { type MenuItem, MenuScreen } from "./menu.js";

/** How new runs are to be played. With no seed, each gets a fresh one. */
export type Preferences = Pick<Order, "difficulty" | "tuning"> & { seed?: string | undefined };

/** The front door. It is drawn before the saves are read, and nothing behind it is loaded until it is chosen. */
export class TitleScreen extends MenuScreen {
  private visited = false;

  constructor(
    app: App,
    private readonly preferences: Preferences,
  ) {
    super(app, "dogstar");
    this.items = this.itemsWith(undefined);
    this.chosen = 1;
  }

  async arrive(): Promise<void> {
    const { latestUnfinished, listRuns } = await import("../../runs/listing.js");
    const unfinished = latestUnfinished(listRuns(this.app.venue.saves));
    const ready = unfinished && !(unfinished.summary instanceof Problem);
    this.items = this.itemsWith(unfinished);
    if (!this.visited || this.chosen === 0) this.chosen = ready ? 0 : 1;
    this.visited = true;
  }

  protected override drawAround(canvas: Canvas): Canvas {
    drawBanner(canvas);
    return canvas.part(14, BANNER_HEIGHT);
  }

  private itemsWith(unfinished: Saved | undefined): MenuItem[] {
    const { app, preferences } = this;
    const start = (seed: string): Promise<void> => doors.startRun(app, { ...preferences, seed, depth: 1 });
    const summary = unfinished?.summary;
    const progress =
      summary instanceof Problem
        ? "the latest run cannot be read"
        : summary && `${subjectOf(summary)}, ${resultInWords(summary)}`;
    const resume = async (): Promise<void> => {
      if (!unfinished) throw new Problem("there is no unfinished run");
      await doors.resume(app, unfinished.file);
    };
    return [
      { label: "Continue", detail: progress ?? "no unfinished run", choose: resume },
      { label: "New run", detail: "eight floors, one life", choose: () => start(preferences.seed ?? freshSeed()) },
      {
        label: "Custom run",
        detail: "choose seed, difficulty and weights",
        choose: () => doors.customRun(app, preferences),
      },
      { label: "Daily run", detail: `everyone's floors for ${dailySeed()}`, choose: () => start(dailySeed()) },
      { label: "Lessons", detail: "one idea each: start here", choose: () => doors.lessons(app) },
      { label: "Replays", detail: "watch a run, and ask what if", choose: () => doors.replays(app) },
      {
        label: "Lab",
        detail: "see what a weight does; edit levels",
        choose: () => doors.labOnFloor(app, preferences.seed ?? freshSeed()),
      },
    ];
  }
}
