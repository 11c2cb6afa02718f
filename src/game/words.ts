import { BREEDS, type BreedName } from "./content/breeds.js";

/** "1 tick", "3 ticks". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "the terrier", or "Sirius". */
export function nameOfDog({ breed }: { breed: BreedName }): string {
  return BREEDS[breed].properName ?? `the ${breed}`;
}
