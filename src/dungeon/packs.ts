import { BREED_NAMES, BREEDS, type BreedName } from "../game/content/breeds.js";
import { FLOOR_PLANS, FLOORS, LARGEST_PACK } from "../game/content/rules.js";
import { Random } from "../game/random.js";

/** A lead breed makes up at most this many of a pack by itself. */
const MOST_OF_LEAD = 4;

/** The dogs of a floor, in the order in which they were drawn. */
export function drawPack(seed: string, depth: number): BreedName[] {
  const random = new Random(seed, depth, "pack");
  const { points } = FLOOR_PLANS[depth - 1];
  const pack = depth === FLOORS ? BREED_NAMES.filter((breed) => BREEDS[breed].properName) : [];
  const pointsOf = (breed: BreedName): number => BREEDS[breed].points ?? 0;
  const spent = (): number => pack.reduce((sum, breed) => sum + pointsOf(breed), 0);
  const breeds = BREED_NAMES.filter((breed) => (BREEDS[breed].fromFloor ?? Infinity) <= depth);
  const isGuard = (breed: BreedName): boolean => BREEDS[breed].guards !== undefined;

  const lead = random.pick(breeds.filter((breed) => !isGuard(breed))) as BreedName;
  do pack.push(lead);
  while (spent() + pointsOf(lead) <= points / 2 && pack.length < MOST_OF_LEAD);

  while (pack.length < LARGEST_PACK) {
    const next = random.pick(
      breeds.filter((breed) => spent() + pointsOf(breed) <= points && !(isGuard(breed) && pack.some(isGuard))),
    );
    if (!next) break;
    pack.push(next);
  }
  return pack;
}
