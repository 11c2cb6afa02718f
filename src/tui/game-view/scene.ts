import { distance, type Point } from "../../game/compass.js";
import { approaches, HORIZON } from "../../game/forecast.js";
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

/** The dogs that search, nearest threat first: by when they would bite, then hunters, then by distance. Unseen ones are last. */
export function listedDogs(game: Game): Dog[] {
  const coming = approaches(game);
  const remoteness = (dog: Dog): number => {
    if (!isKnown(game, dog)) return Number.MAX_SAFE_INTEGER;
    const ticks = coming?.[dog.id].bitesIn ?? HORIZON + (dog.state === "hunting" ? 1 : 2);
    return ticks * 10_000 + distance(dog.at, game.cat.at);
  };
  return game.dogs
    .filter((dog) => dog.state !== "chained" && dog.state !== "gone")
    .sort((a, b) => remoteness(a) - remoteness(b));
}

/** The dog whose search is on show: the selected one, or else the nearest threat. Never one that is out of sight. */
export function dogInFocus(game: Game, selected: number | undefined): Dog | undefined {
  const focus = selected === undefined ? listedDogs(game)[0] : game.dogs[selected];
  return focus && isKnown(game, focus) ? focus : undefined;
}
