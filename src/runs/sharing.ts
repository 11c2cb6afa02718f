import { BREEDS, HUNTERS } from "../game/breeds.js";
import { DIALS, type Dial, mindOf, type Tuning } from "../game/tuning.js";
import type { Run } from "./run.js";

export const DIAL_OPTIONS: Record<Dial, string> = { weight: "--weight", mountainCost: "--mountain-cost" };

/** The options that give a tuning, as briefly as it can be said; none for the breeds' own. */
export function tuningOptions(tuning: Tuning): string[] {
  return DIALS.flatMap((dial) => {
    const dialled = new Map(HUNTERS.map((breed) => [breed, mindOf(tuning, breed)[dial]]));
    const changed = HUNTERS.filter((breed) => dialled.get(breed) !== BREEDS[breed][dial]);
    const forAll = changed.length > 0 && new Set(dialled.values()).size === 1;
    const values = forAll ? [dialled.get(changed[0])] : changed.map((breed) => `${breed}=${dialled.get(breed)}`);
    return values.map((value) => `${DIAL_OPTIONS[dial]} ${value}`);
  });
}

/** The command that gives someone else the same floors, and the dogs as they are tuned now. */
export function shareCommand({ options, game }: Run): string {
  const level = options.level === null ? [] : [shellWord(options.level)];
  const depth = options.firstFloor > 1 ? [`--depth ${options.firstFloor}`] : [];
  const difficulty = options.difficulty === "normal" ? [] : [`--difficulty ${options.difficulty}`];
  const words = [...level, `--seed ${shellWord(options.seed)}`, ...depth, ...difficulty, ...tuningOptions(game.tuning)];
  return `dogstar play ${words.join(" ")}`;
}

export function shellWord(text: string): string {
  return /^[\w./:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
