import { shippedLevels } from "../../dungeon/shelf.js";
import { UNTUNED } from "../../game/tuning.js";
import { type Order, orderForShipped } from "../../runs/orders.js";
import { freshSeed } from "../../runs/seeds.js";
import { Session } from "../../runs/session.js";
import type { Timeline } from "../../runs/timeline.js";
import type { App, Done } from "../app.js";
import type { Key } from "../input.js";
import type { Offer } from "../views/chrome.js";
import * as doors from "./doors.js";

export interface Choice {
  key: Key;
  offer: Offer;
  act: () => Done;
}

/** What a player can do at the end of a run, or from its menu. No key here moves the cat, so none is hit by accident. */
export function choicesAfter(app: App, session: Session): Choice[] {
  const { run } = session;
  const savedFile = (): string => {
    session.flush();
    return session.file;
  };
  const { options, game } = run;
  const { seed, difficulty, tuning, level: name } = options;
  const only = name === null ? undefined : { name, level: game.level };
  const timeline = async (): Promise<Timeline> => (await import("../../runs/reading.js")).readRun(savedFile()).timeline;
  const start = (order: Order): Done => doors.playInstead(app, Session.start(order, app.venue));
  const choice = (key: Key, does: string, act: () => Done, label = key): Choice => ({ key, offer: [label, does], act });
  const lesson = game.outcome === "escaped" ? lessonAfter(name) : undefined;

  return [
    lesson !== undefined && choice("enter", "next lesson", () => start(orderForShipped(lesson)), "Enter"),
    choice("r", "watch the replay", () => doors.watch(app, savedFile())),
    choice("g", only ? "retry this level" : "retry this seed", () =>
      start({ seed, difficulty, tuning, depth: only ? run.depth : 1, only }),
    ),
    !only &&
      choice("f", "retry this floor as practice", async () =>
        doors.playInstead(app, Session.takeOver(await timeline(), run.floorTurn, app.venue)),
      ),
    choice("n", "new run", () => start({ seed: freshSeed(), difficulty, tuning: only ? UNTUNED : tuning, depth: 1 })),
    game.outcome === "playing" && choice("escape", "play on", () => {}, "Esc"),
    app.canGoBack && choice("b", "back", () => app.back()),
    choice("q", "quit", () => {}),
  ].filter((each) => each !== false);
}

function lessonAfter(name: string | null): string | undefined {
  if (name === null) return undefined;
  const names = shippedLevels();
  return names.includes(name) ? names[names.indexOf(name) + 1] : undefined;
}
