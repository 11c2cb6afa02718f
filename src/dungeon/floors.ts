import { BOTS, playOut } from "../bots/bots.js";
import { PROOF, solve } from "../bots/solver.js";
import { hasQuietWay, isCheapestWalkNoticed } from "../bots/stealth.js";
import { KINDS, type Kind, MOUNTAIN } from "../game/content/terrain.js";
import { EMPTY_KIT } from "../game/kit.js";
import { bareDraft, hasPieces, type Level, type LevelDraft, type LevelHeader } from "../game/level.js";
import { Random } from "../game/random.js";
import { type Game, startGame } from "../game/state.js";
import { withinBudget } from "../game/work.js";
import { Problem } from "../input/problem.js";
import { playable } from "../maps/level-file.js";
import { landscape, withRanges } from "./landscapes.js";
import { drawPack } from "./packs.js";
import { LARGEST_RAILED, Placer } from "./placement.js";

const DRAWS_AT_EACH_SCALE = 400;
/** After this many draws that cannot be won, the pack loses its last dog. */
const PROOFS_FOR_A_PACK = 20;
/** After this many draws in a row with no choice between a quick way in and a quiet one, any draw will do. */
const DRAWS_FOR_A_WAY_IN = 25;
/** The work that the proofs of one floor may take between them. */
const POPULATE_BUDGET = 600_000_000;

const NAMES: Record<Kind, readonly string[]> = {
  caves: ["Dripping Caves", "Echoing Hollows", "Bone Grottoes", "Howling Deeps", "Blind Warrens"],
  halls: ["Ruined Halls", "Fallen Gallery", "Old Kennels", "Broken Court", "Pillared Vaults"],
  valley: ["Long Valley", "Sunken Dale", "Windy Passes", "Shepherds' Folds", "Hidden Glen"],
};

/** The ground of a floor with nothing on it, which needs no proof. Three floors in a row are of three kinds. */
export function bareFloor(seed: string, depth: number, onlyKind?: Kind): LevelDraft {
  const random = new Random(seed, "kinds");
  const kind = onlyKind ?? KINDS[(random.between(0, 2) + depth * random.between(1, 2)) % KINDS.length];
  const title = `The ${NAMES[kind][(random.between(0, 4) + depth) % NAMES[kind].length]}`;
  return bareDraft(landscape(kind, `${seed}/${depth}`), { title, kind });
}

/** A floor that is proved winnable. It depends on the seed and the depth, and on nothing else. */
export function generateFloor(seed: string, depth: number): Level {
  return populate(bareFloor(seed, depth), seed, depth, "the floor");
}

/** Makes a draft ready to play. Bare terrain is filled from the seed, with mountains where it has none. */
export function readyToPlay(draft: LevelDraft, name: string, seed: string, depth: number): Level {
  const { terrain, header } = draft;
  const seeded = header.seed ?? seed;
  if (draft.cat) return playable({ ...draft, header: { ...header, seed: seeded } }, name);
  if (hasPieces(draft))
    throw new Problem(`${name}: the map has pieces on it but no cat (@). Add one, or leave only terrain`);
  const ranged = terrain.kinds.includes(MOUNTAIN) ? terrain : withRanges(terrain, seeded);
  return populate(bareDraft(ranged, header), seeded, depth, name);
}

function populate(draft: LevelDraft, seed: string, depth: number, name: string): Level {
  const placer = new Placer(draft.terrain, new Random(seed, depth, "places"));
  const header: LevelHeader = { bones: 1, tricks: ["whistle"], ...draft.header, seed };
  const pack = drawPack(seed, depth);
  const wantsWayIn = depth > 1 && draft.terrain.kinds.length <= LARGEST_RAILED;
  const found = withinBudget(POPULATE_BUDGET, () => {
    let [dull, lost] = [0, 0];
    for (const scale of [1, 0.5, 0.25, 0.1, 0]) {
      for (let draw = 0; draw < DRAWS_AT_EACH_SCALE; draw++) {
        const level = placer.draw(depth, pack, header, scale);
        const game = level && startGame(level, { kit: EMPTY_KIT });
        if (!game || (wantsWayIn && dull++ < DRAWS_FOR_A_WAY_IN && !(isCheapestWalkNoticed(game) && hasQuietWay(game))))
          continue;
        if (isWinnable(game)) return level;
        dull = 0;
        if (++lost % PROOFS_FOR_A_PACK === 0) pack.pop();
      }
    }
    return undefined;
  });
  if (found) return found;
  throw new Problem(`${name}: this map has no room for a heist that can be won against the dogs of floor ${depth}`);
}

function isWinnable(game: Game): boolean {
  // A bot's win is a proof too, and far cheaper than a search.
  const isEasy = [BOTS.naive, BOTS.hoarder].some((bot) => playOut(game, bot).outcome === "escaped");
  return isEasy || solve(game, PROOF).verdict === "solved";
}
