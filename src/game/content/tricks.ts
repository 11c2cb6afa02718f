/** What each trick does is in `game/tricks.ts`. Ranges are in tiles, and times in ticks. */
// biome-ignore format: a table
export const TRICKS = {
  whistle: { aim: "note", range: 10, low: { weight: 0, ticks: 12 }, high: { weight: 10, mountainCost: 1, ticks: 20 },
             does: "sets the weight of hunters in earshot: the low note makes them stop and think, the high one blunder" },
  pepper:  { aim: "none", range: 2, ticks: 20, cost: 5,
             does: "makes dogs believe that the ground around you is costly; careful dogs think hard and go round" },
  marbles: { aim: "none", range: 2, ticks: 20, mostBeats: 10,
             does: "lie around you unseen by the dogs; the higher a dog's weight, the longer it skids" },
  crates:  { aim: "direction", width: 5, ticks: 12,
             does: "build a short wall beside you, which stops you and every dog" },
  pounce:  { aim: "direction", nearest: 2, farthest: 3,
             does: "leaps up to three tiles at once, over dogs, mountains and anything but wall" },
  mouse:   { aim: "direction", range: 10, ticks: 6,
             does: "runs off in a line, and hunters nearby chase it instead of you" },
  box:     { aim: "none", ticks: 5,
             does: "hides you from sight, smell and the alarm for a few steps" },
} as const;

export type TrickName = keyof typeof TRICKS;
export const TRICK_NAMES = Object.keys(TRICKS) as TrickName[];

/** The tricks that lie on the ground for a while. */
export const PATCH_KINDS = ["pepper", "marbles", "crates"] as const;
export type PatchKind = (typeof PATCH_KINDS)[number];
