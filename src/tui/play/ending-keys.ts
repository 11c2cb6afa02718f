import type { Outcome } from "../../game/state.js";
import { UNTUNED } from "../../game/tuning.js";
import { shippedLevels } from "../../maps/level-loader.js";
import { standingOf } from "../../runs/run.js";
import { freshSeed } from "../../runs/seeds.js";
import { Session } from "../../runs/session.js";
import { anyKey, type Binding } from "../keys.js";
import type { Host } from "../screen.js";

/** What a player can do at the end of a run, or from its menu. No key here moves the cat, so none is hit by accident. */
export function endingKeys(host: Host, session: Session, playOn: () => void): Binding[] {
  const { seed, difficulty, tuning, tricks, charms, level: name } = session.run.options;
  const only = name === null ? undefined : { name, level: session.run.game.level };
  const next = name === null ? undefined : lessonAfter(name);
  const hasEnded = (outcome: Outcome) => (): boolean => standingOf(session.run).outcome === outcome;
  const savedFile = (): string => {
    session.flush();
    return session.file;
  };
  async function retryFloor(): Promise<void> {
    const { readRun } = await import("../../runs/reading.js");
    await host.goInstead(
      "play",
      Session.takeOver(readRun(savedFile()).timeline, session.run.floorTurn, host.sessionOptions),
    );
  }

  // biome-ignore format: a table
  return [
    { keys: ["enter"], label: "Enter", hint: "next lesson", when: () => next !== undefined && hasEnded("escaped")(), run: () => host.goInstead("lesson", next as string) },
    { keys: ["r"], label: "r", hint: "watch the replay", run: () => host.go("replay", savedFile()) },
    { keys: ["g"], label: "g", hint: only ? "retry this level" : "retry this seed",
      run: () => host.goInstead("newRun", { seed, difficulty, tuning, tricks, charms, depth: only ? session.run.depth : 1, only }) },
    { keys: ["f"], label: "f", hint: "retry this floor as practice", when: () => !only, run: retryFloor },
    { keys: ["n"], label: "n", hint: "new run", run: () => host.goInstead("newRun", { seed: freshSeed(), difficulty, tuning: only ? UNTUNED : tuning, depth: 1 }) },
    { keys: ["b"], label: "b", hint: "back", when: () => host.canGoBack, run: () => host.back() },
    { keys: ["q"], label: "q", hint: "quit", run: () => host.quit() },
    { keys: anyKey, label: "Esc", hint: () => (hasEnded("playing")() ? "play on" : undefined), run: playOn },
  ];
}

function lessonAfter(name: string): string | undefined {
  const names = shippedLevels();
  return names.includes(name) ? names[names.indexOf(name) + 1] : undefined;
}
