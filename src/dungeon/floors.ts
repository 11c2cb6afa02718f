import { BOTS, playOut } from "../bots/bots.js";
import { PROOF, solve } from "../bots/solver.js";
import { Chance } from "../game/chance.js";
import { barePlan, type Heading, hasPieces, KINDS, type Kind, type Level, type Plan } from "../game/level.js";
import { startGame } from "../game/state.js";
import { MOUNTAIN } from "../game/terrain.js";
import { withinBudget } from "../game/work.js";
import { Problem } from "../input/problem.js";
import { landscape, withRanges } from "./landscapes.js";
import { playable } from "./level-file.js";
import { Placer } from "./placement.js";

const DRAWS_AT_EACH_SCALE = 100;
/** The work that the proofs of one floor may take between them. */
const POPULATE_BUDGET = 600_000_000;

const NAMES: Record<Kind, readonly string[]> = {
  caves: ["Dripping Caves", "Echoing Hollows", "Bone Grottoes", "Howling Deeps", "Blind Warrens"],
  halls: ["Ruined Halls", "Fallen Gallery", "Old Kennels", "Broken Court", "Pillared Vaults"],
  valley: ["Long Valley", "Sunken Dale", "Windy Passes", "Shepherds' Folds", "Hidden Glen"],
};

/** The ground of a floor with nothing on it, which needs no proof. Three floors in a row are of three kinds. */
export function bareFloor(seed: string, depth: number, onlyKind?: Kind): Plan {
  const chance = new Chance(seed, "kinds");
  const kind = onlyKind ?? KINDS[(chance.between(0, 2) + depth * chance.between(1, 2)) % KINDS.length];
  const title = `The ${NAMES[kind][(chance.between(0, 4) + depth) % NAMES[kind].length]}`;
  return barePlan(landscape(kind, `${seed}/${depth}`), { title, kind });
}

/** A floor that is proved winnable. It depends on the seed and the depth, and on nothing else. */
export function generateFloor(seed: string, depth: number): Level {
  return populate(bareFloor(seed, depth), seed, depth, "the floor");
}

/** Makes a plan ready to play. Bare terrain is filled from the seed, with mountains where it has none. */
export function readyToPlay(plan: Plan, name: string, seed: string, depth: number): Level {
  const { terrain, heading } = plan;
  const seeded = heading.seed ?? seed;
  if (plan.cat) return playable({ ...plan, heading: { ...heading, seed: seeded } }, name);
  if (hasPieces(plan))
    throw new Problem(`${name}: the map has pieces on it but no cat (@). Add one, or leave only terrain`);
  const ranged = terrain.ground.includes(MOUNTAIN) ? terrain : withRanges(terrain, seeded);
  return populate(barePlan(ranged, heading), seeded, depth, name);
}

function populate(plan: Plan, seed: string, depth: number, name: string): Level {
  const placer = new Placer(plan.terrain, new Chance(seed, depth, "places"));
  const heading: Heading = { bones: 1, ...plan.heading, seed };
  const found = withinBudget(POPULATE_BUDGET, () => {
    for (const scale of [1, 0.5, 0.25, 0.1, 0]) {
      for (let draw = 0; draw < DRAWS_AT_EACH_SCALE; draw++) {
        const level = placer.draw(depth, heading, scale);
        if (level && isWinnable(level)) return level;
      }
    }
    return undefined;
  });
  if (found) return found;
  throw new Problem(`${name}: this map has no room for a heist that can be won against the dogs of floor ${depth}`);
}

function isWinnable(level: Level): boolean {
  const game = startGame(level);
  // A bot's win is a proof too, and far cheaper than a search.
  const walkover = [BOTS.naive, BOTS.hoarder].some((bot) => playOut(game, bot).outcome === "escaped");
  return walkover || solve(game, PROOF).verdict === "solved";
}
