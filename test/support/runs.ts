import { UNTUNED } from "../../src/game/tuning.js";
import { floorLine, headerLine } from "../../src/runs/entries.js";
import { beginRun } from "../../src/runs/progress.js";
import { Session } from "../../src/runs/session.js";
import { fileWith, scratch } from "./program.js";
import { commandsFor, gameOn } from "./scenes.js";

/** A run of many floors whose first is drawn in a test. */
export function runOn(map, request = {}) {
  const { seed = "0" } = request;
  const { level } = gameOn(`seed: ${seed}\n${map}`);
  return beginRun({ seed, depth: 1, difficulty: "normal", tuning: UNTUNED, ...request }, level);
}

/** The file of such a run, before its first turn. */
export function savedRunOn(map, request = {}, saves = scratch(), name = "run") {
  const { run, floor } = runOn(map, request);
  return fileWith(`${headerLine(run.options)}\n${floorLine(floor)}\n`, `${name}.jsonl`, saves);
}

/** Resumes a run, plays some moves, and leaves it. A move is a command, or keys as `after` takes them. */
export async function playOn(file, ...moves) {
  const session = await Session.resume(file, { saves: scratch(), live: false });
  for (const command of moves.flatMap((move) => (typeof move === "string" ? commandsFor(move) : [move])))
    session.play(command);
  session.close();
  return session.run;
}
