import { distance, type Point } from "../../game/compass.js";
import type { Preview } from "../../game/preview.js";
import { type Dog, type Game, isKnown } from "../../game/state.js";
import type { Run } from "../../runs/run.js";

export const OVERLAYS = ["routes", "search", "off"] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** Everything that the picture of a floor depends on. */
export interface Scene {
  run: Run;
  overlay: Overlay;
  /** The id of the selected dog. */
  selected?: number | undefined;
  cursor?: Point | undefined;
  /** The throw or trick that is being aimed. */
  aiming?: { previews: readonly Preview[]; shown: Preview } | undefined;
  /** The same moment of another run, whose dogs are drawn as ghosts. */
  ghosts?: Game | undefined;
  /** Whether the frame will be reduced to ASCII, which would change a seed in another script. */
  ascii?: boolean;
}

/** The dogs that search: those that the player can see, and then the rest. */
export function listedDogs(game: Game): Dog[] {
  const hunters = game.dogs.filter((dog) => dog.state !== "chained" && dog.state !== "gone");
  return [...hunters.filter((dog) => isKnown(game, dog)), ...hunters.filter((dog) => !isKnown(game, dog))];
}

/** The dog whose search is on show: the selected one, or else the nearest threat. Never one that is out of sight. */
export function dogInFocus(game: Game, selected: number | undefined): Dog | undefined {
  const remoteness = (dog: Dog): number => distance(dog.at, game.cat.at) + (dog.state === "hunting" ? 0 : 10_000);
  let focus: Dog | undefined;
  for (const dog of selected === undefined ? game.dogs : [game.dogs[selected]]) {
    if (dog.state !== "chained" && isKnown(game, dog) && (!focus || remoteness(dog) < remoteness(focus))) focus = dog;
  }
  return focus;
}
