import type { Played } from "./commands.js";

/** What a command brings the cat. */
export type Risk = "safe" | "bitten" | "caught" | "blocked";

export function riskOf({ game, events }: Played): Risk {
  if (game.outcome === "caught") return "caught";
  return events.some(([kind]) => kind === "bite") ? "bitten" : "safe";
}
