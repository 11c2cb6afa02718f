import { basename } from "node:path";
import { counted } from "../../game/words.js";
import { plainText } from "../../input/plain-text.js";
import { Problem } from "../../input/problem.js";
import { exampleRuns, listRuns, type Saved } from "../../runs/listing.js";
import { resultInWords, subjectOf } from "../drawing/runs.js";
import type { Host } from "../screen.js";
import { type MenuItem, MenuScreen } from "./menu.js";

/** The saved runs, latest first, and then the examples. */
export class ReplaysScreen extends MenuScreen {
  constructor(host: Host) {
    super(host, "Replays");
    this.arrive();
  }

  arrive(): void {
    const itemFor = ({ file, summary }: Saved, when?: string): MenuItem => {
      const choose = (): Promise<void> => this.host.go("replay", file);
      if (summary instanceof Problem) return { label: plainText(basename(file)), detail: "cannot be read", choose };
      const detail = `${when ?? summary.options.started.slice(0, 10)}  ${resultInWords(summary)}, ${counted(summary.turn, "turn")}`;
      return { label: subjectOf(summary), detail, choose };
    };
    this.items = [
      ...listRuns(this.host.sessionOptions.saves).map((run) => itemFor(run)),
      ...exampleRuns().map((run) => itemFor(run, "an example")),
    ];
  }
}
