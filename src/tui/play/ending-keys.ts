import type { Outcome } from "../../game/state.js";
import { UNTUNED } from "../../game/tuning.js";
import { shippedLevels } from "../../maps/level-loader.js";
import { standingOf } from "../../runs/run.js";
import { freshSeed } from "../../runs/seeds.js";
import { Session } from "../../runs/session.js";
import { anyKey, type Binding, onlyWhen } from "../keys.js";
import type { Host } from "../screen.js";
import type { PostMortem } from "./post-mortem.js";

/** What a player can do at the end of a run, or from its menu. No key here moves the cat, so none is hit by accident. */
export function endingKeys(host: Host, session: Session, postMortem: PostMortem, playOn: () => void): Binding[] {
  const { seed, difficulty, tuning, tricks, charms, level: name } = session.run.options;
  const only = name === null ? undefined : { name, level: session.run.game.level };
  const next = name === null ? undefined : lessonAfter(name);
  const hasEnded = (outcome: Outcome) => (): boolean => standingOf(session.run).outcome === outcome;
  const savedFile = (): string => {
    session.flush();
    return session.file;
  };
  const retryFrom = async (turn: number): Promise<void> =>
    host.goInstead("play", Session.takeOver(await session.timeline(), turn, host.sessionOptions));
  const wayOutTurn = (): number => postMortem.wayOut?.turn ?? 0;

  // biome-ignore format: a table
  return [
    { keys: ["enter"], label: "Enter", hint: "next lesson", when: () => next !== undefined && hasEnded("escaped")(), run: () => host.goInstead("lesson", next as string) },
    ...onlyWhen(() => postMortem.wayOut !== undefined, [
      { keys: ["v"], label: "v", hint: "view from there", run: () => host.go("replay", savedFile(), { at: wayOutTurn() }) },
      { keys: ["u"], label: "u", hint: "try again from there", run: () => retryFrom(wayOutTurn()) },
    ]),
    { keys: ["r"], label: "r", hint: "watch the replay", run: () => host.go("replay", savedFile()) },
    { keys: ["g"], label: "g", hint: only ? "retry this level" : "retry this seed",
      run: () => host.goInstead("newRun", { seed, difficulty, tuning, tricks, charms, depth: only ? session.run.depth : 1, only }) },
    { keys: ["f"], label: "f", hint: "retry this floor as practice", when: () => !only, run: () => retryFrom(session.run.floorTurn) },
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
