import { letterFor } from "../../game/breeds.js";
import type { Plan } from "../../game/level.js";
import { INK } from "../palette.js";
import { THING_GLYPHS } from "./floor.js";
import type { Viewport } from "./viewport.js";

/** Draws what stands on a level before play begins. */
export function drawPieces(view: Viewport, plan: Plan): void {
  for (const bone of plan.bones) view.put(bone, THING_GLYPHS.bone, INK.bone);
  for (const { breed, at, asleep } of plan.dogs) {
    view.put(at, letterFor(breed, asleep), asleep ? INK.sleeper : INK.dog);
  }
  if (plan.loot) view.put(plan.loot, THING_GLYPHS.loot, INK.prize);
  if (plan.stairs) view.put(plan.stairs, THING_GLYPHS.stairs, INK.bone);
  if (plan.cat) view.put(plan.cat, THING_GLYPHS.cat, INK.cat);
}
