// Records the example runs under today's rules: npm run examples

import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BOTS, type BotName } from "../src/bots/bots.js";
import { UNTUNED } from "../src/game/tuning.js";
import { type Run, standingOf } from "../src/runs/run.js";
import { Session } from "../src/runs/session.js";

const saves = mkdtempSync(join(tmpdir(), "dogstar-"));

/** Has a bot play seeds in turn, and keeps the first run that ends as wanted. */
function record(name: string, bot: BotName, isWanted: (run: Run) => boolean): void {
  for (let seed = 1; ; seed++) {
    const request = { seed: `${name} ${seed}`, depth: 1, difficulty: "normal", tuning: UNTUNED } as const;
    const session = Session.start(request, { saves, live: false });
    while (standingOf(session.run).outcome === "playing") {
      const player = BOTS[bot]();
      while (session.run.game.outcome === "playing") session.play(player(session.run.game));
      while (session.run.game.offers) session.play(["pick", 0]);
    }
    session.close();
    if (!isWanted(session.run)) continue;
    copyFileSync(session.file, new URL(`../saves/examples/${name}.jsonl`, import.meta.url));
    return;
  }
}

record("win", "careful", ({ game }) => game.outcome === "escaped");
record("loss", "casual", ({ game, depth }) => game.outcome === "caught" && depth === 3);
rmSync(saves, { recursive: true });
