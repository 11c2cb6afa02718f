import { counted } from "../../game/words.js";
import type { Summary } from "../../runs/listing.js";
import { type Run, standingOf } from "../../runs/run.js";

/** "caught on floor 3". */
export function resultInWords({ options, outcome, depth }: Summary): string {
  const result = outcome === "playing" ? "unfinished" : outcome;
  return options.level !== null || (outcome === "escaped" && depth === options.lastFloor)
    ? result
    : `${result} on floor ${depth}`;
}

/** The level, or else the seed. */
export function subjectOf({ options }: Summary): string {
  return options.level ?? `seed ${options.seed}`;
}

/** How the other run ends, beside the real one: "caught on turn 41 instead of escaping". */
export function verdictOn(other: Run, original: Run): string {
  const [now, then] = [standingOf(other), standingOf(original)];
  const ending = { caught: "caught on", escaped: "escaped on", playing: "still free on" };
  const says = `${ending[now.outcome]} turn ${other.turn}`;
  if (now.outcome === then.outcome && other.turn === original.turn) {
    const bones = `with ${counted(now.bones, "bone")} instead of ${then.bones}`;
    return `${says}, ${now.bones === then.bones ? "as before" : bones}`;
  }
  const caught = now.outcome === "caught" ? `turn ${original.turn}` : "caught";
  const instead = { caught, escaped: "escaping", playing: "playing on" };
  return `${says} instead of ${instead[then.outcome]}`;
}
