import { Problem } from "../../input/problem.js";
import type { Saved } from "../../runs/listing.js";
import { dailySeed, freshSeed } from "../../runs/seeds.js";
import type { Canvas } from "../drawing/canvas.js";
import { STYLE } from "../drawing/palette.js";
import { resultInWords, subjectOf } from "../drawing/runs.js";
import type { Preferences } from "../routes.js";
import { type Host, SMALLEST } from "../screen.js";
import { BANNER_HEIGHT, drawBanner } from "./banner.js";
import { type MenuItem, MenuScreen } from "./menu.js";

/** The title menu. It is drawn before the saves are read, and nothing behind it is loaded until it is chosen. */
export class TitleScreen extends MenuScreen {
  private visited = false;
  private isNewcomer = false;

  constructor(
    host: Host,
    private readonly preferences: Preferences,
  ) {
    super(host, "dogstar");
    this.items = this.itemsWith(undefined);
    this.chosen = 1;
  }

  async arrive(): Promise<void> {
    const { latestUnfinished, listRuns } = await import("../../runs/listing.js");
    const runs = listRuns(this.host.sessionOptions.saves);
    const unfinished = latestUnfinished(runs);
    this.isNewcomer = runs.length === 0;
    const ready = unfinished && !(unfinished.summary instanceof Problem);
    this.items = this.itemsWith(unfinished);
    if (!this.visited || this.chosen === 0) this.chosen = ready ? 0 : 1;
    this.visited = true;
  }

  override draw(screen: Canvas): void {
    super.draw(screen);
    const welcome = "New here? Start with the Lessons: each takes a minute, and teaches one idea.";
    if (this.isNewcomer)
      screen.centred(SMALLEST.width, SMALLEST.height).write(2, SMALLEST.height - 3, welcome, STYLE.prize);
  }

  protected override drawAround(canvas: Canvas): Canvas {
    drawBanner(canvas);
    return canvas.part(14, BANNER_HEIGHT);
  }

  private itemsWith(unfinished: Saved | undefined): MenuItem[] {
    const { host, preferences } = this;
    const start = (seed: string): Promise<void> => host.go("newRun", { ...preferences, seed, depth: 1 });
    const summary = unfinished?.summary;
    const progress =
      summary instanceof Problem
        ? "the latest run cannot be read"
        : summary && `${subjectOf(summary)}, ${resultInWords(summary)}`;
    const resume = async (): Promise<void> => {
      if (!unfinished) throw new Problem("there is no unfinished run");
      await host.go("resume", unfinished.file);
    };
    return [
      { label: "Continue", detail: progress ?? "no unfinished run", choose: resume },
      { label: "New run", detail: "eight floors, one life", choose: () => start(preferences.seed ?? freshSeed()) },
      {
        label: "Custom run",
        detail: "choose seed, difficulty and weights",
        choose: () => host.go("customRun", preferences),
      },
      { label: "Daily run", detail: `everyone's floors for ${dailySeed()}`, choose: () => start(dailySeed()) },
      { label: "Lessons", detail: "one idea each: start here", choose: () => host.go("lessons") },
      { label: "Replays", detail: "watch a run, and ask what if", choose: () => host.go("replays") },
      {
        label: "Lab",
        detail: "see what a weight does; edit levels",
        choose: () => host.go("labOnFloor", preferences.seed ?? freshSeed()),
      },
    ];
  }
}
