import { distance } from "../../game/compass.js";
import { previewCommand } from "../../game/preview.js";
import { type Dog, thinkingLeft } from "../../game/state.js";
import { nameOfDog } from "../../game/words.js";
import type { Run } from "../../runs/run.js";
import type { Span } from "../drawing/canvas.js";
import { STYLE } from "../drawing/palette.js";
import { keysFor } from "../keys.js";

/** The floors on which the whistle is taught. */
const LAST_FLOOR = 2;
/** Any nearer and a trick does little; any farther and it can wait. */
const RANGE = { nearest: 3, farthest: 8 };
const WORTHWHILE_PAUSE = 3;

/** A prompt to use the whistle, if this is a moment when the low note would stop a dog that is closing in. */
export function whistlePrompt({ options, depth, game }: Run): Span[] {
  if (options.level !== null || depth > LAST_FLOOR || game.outcome !== "playing") return [];
  const isClosing = (dog: Dog): boolean => {
    const gap = distance(dog.at, game.cat.at);
    return dog.state === "hunting" && thinkingLeft(game, dog) === 0 && gap >= RANGE.nearest && gap <= RANGE.farthest;
  };
  if (!game.dogs.some(isClosing)) return [];
  const { effects } = previewCommand(game, ["trick", "whistle", "s"], Infinity);
  const best = effects?.find(({ dog, pause }) => isClosing(game.dogs[dog.id]) && pause >= WORTHWHILE_PAUSE);
  if (!best) return [];
  const [key] = keysFor(["trick", "whistle", "s"], game.cat.kit);
  return [
    [`Whistle! Press ${key}, then Down: ${nameOfDog(best.dog)} will stop to think for ${best.pause} ticks.`, STYLE.key],
  ];
}
