/** A charm changes a rule for the rest of the run. The rule that it changes reads its numbers here. */
// biome-ignore format: a table
export const CHARMS = {
  riddle:   { thinking: 0.5,            does: "makes every dog think for twice as long" },
  scree:    { fromWeight: 2, beats: 2,  does: "slows hasty dogs, of weight 2 or more, on every mountain" },
  foothold: { ticks: 2,                 does: "makes your first step up a mountain take 2 ticks" },
  muffler:  { first: 8, every: 16,      does: "delays the alarm, and makes it ring half as often" },
  lullaby:  { rings: 5,                 does: "lets sleeping dogs sleep through the first five alarms" },
  soot:     { shorter: 3,               does: "takes 3 tiles off every dog's sight and smell" },
  marrow:   { meal: 40, lure: 9,        does: "makes bones lure from farther off, and last twice as long" },
  pantry:   { bones: 2,                 does: "starts you on each floor with at least 2 bones" },
};

export type CharmName = keyof typeof CHARMS;
export const CHARM_NAMES = Object.keys(CHARMS) as CharmName[];
