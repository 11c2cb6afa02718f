import { Problem } from "../../input/problem.js";
import { loadShipped, shippedLevels } from "../../maps/level-loader.js";
import { listRuns } from "../../runs/listing.js";
import type { Canvas } from "../drawing/canvas.js";
import { wrapped } from "../drawing/text.js";
import type { Host } from "../screen.js";
import { MenuScreen } from "./menu.js";

/** The shipped levels. A tick means that a saved run has escaped from it, so there is no other record to keep. */
export class LessonsScreen extends MenuScreen {
  private readonly lessons = shippedLevels().map((name) => ({ name, ...loadShipped(name).header }));

  constructor(host: Host) {
    super(host, "Lessons");
    this.arrive();
  }

  arrive(): void {
    const summaries = listRuns(this.host.sessionOptions.saves).map(({ summary }) => summary);
    const done = new Set(
      summaries.map((run) => !(run instanceof Problem) && run.outcome === "escaped" && run.options.level),
    );
    this.items = this.lessons.map(({ name, title = name }) => ({
      label: `[${done.has(name) ? "✓" : " "}] ${title}`,
      detail: "",
      choose: () => this.host.go("lesson", name),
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
