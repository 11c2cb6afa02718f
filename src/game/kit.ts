import { CHARM_NAMES, CHARMS, type CharmName } from "./content/charms.js";
import { MAX_BONES, MAX_CHARGES, OFFERS, TRICK_SLOTS } from "./content/rules.js";
import { TRICK_NAMES, TRICKS, type TrickName } from "./content/tricks.js";
import { Random } from "./random.js";
import { capitalised } from "./words.js";

/** The tricks and charms that a cat has gathered. */
export interface Kit {
  /** By slot. `charges` is how many times it can be used on each floor. */
  readonly tricks: readonly { name: TrickName; charges: number }[];
  readonly charms: readonly CharmName[];
}

/** Something that can be offered between floors. */
export type PickName = TrickName | CharmName;
export const PICK_NAMES: readonly PickName[] = [...TRICK_NAMES, ...CHARM_NAMES];

export const EMPTY_KIT: Kit = { tricks: [], charms: [] };

export function isTrick(name: PickName): name is TrickName {
  return name in TRICKS;
}

export function chargesOf({ tricks }: Kit, trick: TrickName): number {
  return tricks.find(({ name }) => name === trick)?.charges ?? 0;
}

/** A trick that the kit has already gains a charge. */
export function withPick(kit: Kit, pick: PickName): Kit {
  if (!isTrick(pick)) return { ...kit, charms: [...kit.charms, pick] };
  const tricks = chargesOf(kit, pick) > 0 ? kit.tricks : [...kit.tricks, { name: pick, charges: 0 }];
  return { ...kit, tricks: tricks.map(({ name, charges }) => ({ name, charges: charges + Number(name === pick) })) };
}

export function kitOf(tricks: readonly TrickName[] = [], charms: readonly CharmName[] = []): Kit {
  return [...tricks, ...charms].reduce(withPick, EMPTY_KIT);
}

export function hasRoomFor(kit: Kit, pick: PickName): boolean {
  if (!isTrick(pick)) return !kit.charms.includes(pick);
  return chargesOf(kit, pick) > 0 ? chargesOf(kit, pick) < MAX_CHARGES : kit.tricks.length < TRICK_SLOTS;
}

/** The bones that a cat with this kit starts a floor with, if it would otherwise have `bones`. */
export function toppedUp(bones: number, { charms }: Kit): number {
  return Math.min(MAX_BONES, Math.max(bones, charms.includes("pantry") ? CHARMS.pantry.bones : 0));
}

/** What is offered after a floor. */
export function drawOffers(kit: Kit, seed: string, depth: number): PickName[] {
  const random = new Random(seed, depth, "offers");
  const left = PICK_NAMES.filter((pick) => hasRoomFor(kit, pick));
  return Array.from(
    { length: Math.min(OFFERS, left.length) },
    () => left.splice(random.between(0, left.length - 1), 1)[0],
  );
}

/** "The whistle sets the weight of...". */
export function describePick(pick: PickName): string {
  return `${capitalised(pick)} ${(isTrick(pick) ? TRICKS[pick] : CHARMS[pick]).does}.`;
}
