import { basename } from "node:path";
import { loadShipped, shippedLevels } from "../../dungeon/shelf.js";
import { plainText } from "../../input/plain-text.js";
import { Problem } from "../../input/problem.js";
import { exampleRuns, listRuns, type Saved } from "../../runs/listing.js";
import { orderForShipped } from "../../runs/orders.js";
import type { App } from "../app.js";
import type { Canvas } from "../canvas.js";
import { wrapped } from "../text.js";
import { resultInWords, subjectOf } from "../views/runs.js";
import { counted } from "../words.js";
import * as doors from "./doors.js";
import { type MenuItem, MenuScreen } from "./menu.js";

/** The shipped levels. A tick means that a saved run has escaped from it, so there is no other record to keep. */
export class LessonsScreen extends MenuScreen {
  private readonly lessons = shippedLevels().map((name) => ({ name, ...loadShipped(name).heading }));

  constructor(app: App) {
    super(app, "Lessons");
    this.arrive();
  }

  arrive(): void {
    const summaries = listRuns(this.app.venue.saves).map(({ summary }) => summary);
    const done = new Set(
      summaries.map((run) => !(run instanceof Problem) && run.outcome === "escaped" && run.options.level),
    );
    this.items = this.lessons.map(({ name, title = name }) => ({
      label: `[${done.has(name) ? "✓" : " "}] ${title}`,
      detail: "",
      choose: () => doors.startRun(this.app, orderForShipped(name)),
    }));
    this.chosen = Math.max(
      0,
      this.lessons.findIndex(({ name }) => !done.has(name)),
    );
  }

  protected override drawAround(canvas: Canvas): Canvas {
    const list = super.drawAround(canvas);
    const hint = wrapped(this.lessons[this.chosen].hint ?? "", list.width - 6);
    for (const [y, line] of hint.entries()) list.write(2, this.items.length + 2 + y, line);
    return list;
  }
}

/** The saved runs, latest first, and then the examples. */
export class ReplaysScreen extends MenuScreen {
  constructor(app: App) {
    super(app, "Replays");
    this.arrive();
  }

  arrive(): void {
    const itemFor = ({ file, summary }: Saved, when?: string): MenuItem => {
      const choose = (): Promise<void> => doors.watch(this.app, file);
      if (summary instanceof Problem) return { label: plainText(basename(file)), detail: "cannot be read", choose };
      const detail = `${when ?? summary.options.started.slice(0, 10)}  ${resultInWords(summary)}, ${counted(summary.turn, "turn")}`;
      return { label: subjectOf(summary), detail, choose };
    };
    this.items = [
      ...listRuns(this.app.venue.saves).map((run) => itemFor(run)),
      ...exampleRuns().map((run) => itemFor(run, "an example")),
    ];
  }
}
