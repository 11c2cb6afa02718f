import { bareFloor, generateFloor, readyToPlay } from "../dungeon/floors.js";
import type { Level, LevelDraft } from "../game/level.js";
import { EXACT } from "../game/mind.js";
import { Problem } from "../input/problem.js";
import { findLevel, nameOf } from "../maps/level-loader.js";
import { findMap, type LoadedMap, type MapOptions } from "../maps/map-loader.js";
import type { Ends } from "../measure/comparison.js";
import { usualSeedFor } from "../runs/requests.js";
import { freshSeed } from "../runs/seeds.js";

export interface FloorOptions {
  seed?: string;
  depth: number;
}

/** What LEVEL, `--seed` and `--depth` come to. */
export interface Chosen {
  /** The level's, or else the seed's. */
  name: string;
  seed: string;
  /** As it is in its file. A generated floor is bare, and costs no proof. */
  draft: () => LevelDraft;
  /** Filled from the seed where need be. */
  level: () => Level;
}

export function choose(level: string | undefined, { seed: given, depth }: FloorOptions): Chosen {
  if (level === undefined) {
    const seed = given ?? freshSeed();
    return { name: seed, seed, draft: () => bareFloor(seed, depth), level: () => generateFloor(seed, depth) };
  }
  const draft = findLevel(level);
  const seed = seedFor(draft, given);
  return { name: nameOf(level), seed, draft: () => draft, level: () => readyToPlay(draft, level, seed, depth) };
}

/** The same for `path` and `lab`, which take any map. A generated floor has its pieces if `isFilled`. */
export async function chooseMap(
  level: string | undefined,
  options: FloorOptions & MapOptions,
  isFilled: boolean,
): Promise<{ name: string; seed: string; draft: LoadedMap }> {
  if (level === undefined) {
    if (options.costs || options.layer) throw new Problem("--costs and --layer are for a map file, so name one");
    const chosen = choose(level, options);
    return { ...chosen, draft: isFilled ? chosen.level() : chosen.draft() };
  }
  const draft = await findMap(level, options);
  return { name: nameOf(level), seed: seedFor(draft, options.seed), draft };
}

function seedFor(draft: LevelDraft, given: string | undefined): string {
  return draft.header.seed ?? given ?? usualSeedFor(draft);
}

/** The ends that the options give, or else the file. */
export function endsOn({ terrain, header }: LevelDraft, options: Partial<Ends>): Partial<Ends> {
  const [from, to] = (["from", "to"] as const).map((end) => {
    const point = options[end] ?? header[end];
    if (!point || terrain.contains(point)) return point;
    const source = options[end] ? `--${end}` : `the file's ${end}:`;
    throw new Problem(`${source} ${point.x},${point.y} is off the ${terrain.width}×${terrain.height} map`);
  });
  return { from, to };
}

export function checkBeliefs({ terrain }: LevelDraft, beliefs: readonly number[] = []): void {
  if (terrain.costs && beliefs.some((belief) => belief !== EXACT.mountainCost))
    throw new Problem("a map with costs of its own has no mountains to believe a cost for: change --costs instead");
}
