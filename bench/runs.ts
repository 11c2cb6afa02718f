import { copyFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Random } from "#dist/game/random.js";
import { readRun } from "#dist/runs/reading.js";
import { requestForLevel } from "#dist/runs/requests.js";
import { Session } from "#dist/runs/session.js";
import { ReplayScreen } from "#dist/tui/replay/replay-screen.js";
import { timeCommand } from "./commands.js";
import { scratchFolder, siege } from "./scenes.js";
import { keyToFrame } from "./screen.js";
import { figure, report, timed } from "./timing.js";

function record(turns: number): string {
  const session = Session.start(requestForLevel(siege(), "siege"), { saves: scratchFolder(), live: false });
  for (let turn = 0; turn < turns; turn++) session.play(["wait"]);
  session.close();
  return session.file;
}

export async function runs(): Promise<void> {
  const rows: string[][] = [];
  for (const turns of [2000, 20_000]) {
    const file = record(turns);
    const opened = readRun(file);
    const random = new Random("seek");
    const stepping = async (key: string): Promise<string> => {
      const { median } = await keyToFrame({ width: 80, height: 24 }, 500, (app) => {
        if (!app.top) app.open(new ReplayScreen(app, opened, { at: turns / 2 }));
        return key;
      });
      return figure(median, "ms");
    };
    rows.push([
      `${turns}`,
      figure(statSync(file).size / 1e6, "MB"),
      figure((await timed(7, () => readRun(file))).median, "ms"),
      figure(await timeCommand(["replay", file, "--at", `${turns / 2}`, "--json"]), "ms"),
      figure(1000 * (await timed(2000, () => opened.timeline.at(random.between(0, turns)))).median, "µs"),
      await stepping("right"),
      await stepping("left"),
    ]);
  }
  report(
    "A run with eight hunting dogs",
    ["turns", "file", "open", "replay --at --json", "seek", "step on", "step back"],
    rows,
  );

  const sample = record(300);
  const times: number[] = [];
  for (const count of [10, 1000]) {
    const saves = scratchFolder();
    for (let i = 0; i < count; i++) copyFileSync(sample, join(saves, `${i}.jsonl`));
    times.push(await timeCommand(["runs", "--saves", saves]));
  }
  report(
    "dogstar runs",
    ["10 runs", "1,000 runs", "ratio"],
    [[...times.map((time) => figure(time, "ms")), figure(times[1] / times[0], "×")]],
  );
}
