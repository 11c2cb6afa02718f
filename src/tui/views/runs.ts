import { FLOORS } from "../../game/rules.js";
import type { Summary } from "../../runs/listing.js";

/** "caught on floor 3". */
export function resultInWords({ options, outcome, depth }: Summary): string {
  const result = outcome === "playing" ? "unfinished" : outcome;
  return options.level !== null || (outcome === "escaped" && depth === FLOORS) ? result : `${result} on floor ${depth}`;
}

/** The level, or else the seed. */
export function subjectOf({ options }: Summary): string {
  return options.level ?? `seed ${options.seed}`;
}
