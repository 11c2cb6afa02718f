import { letterFor } from "../../game/content/breeds.js";
import type { LevelDraft } from "../../game/level.js";
import { THING_GLYPHS } from "../game-view/floor.js";
import { STYLE } from "./palette.js";
import type { Viewport } from "./viewport.js";

/** Draws what stands on a level before play begins. */
export function drawPieces(view: Viewport, draft: LevelDraft): void {
  for (const bone of draft.bones) view.put(bone, THING_GLYPHS.bone, STYLE.bone);
  for (const { breed, at, asleep } of draft.dogs) {
    view.put(at, letterFor(breed, asleep), asleep ? STYLE.sleeper : STYLE.dog);
  }
  if (draft.fish) view.put(draft.fish, THING_GLYPHS.fish, STYLE.fish);
  if (draft.loot) view.put(draft.loot, THING_GLYPHS.loot, STYLE.prize);
  if (draft.stairs) view.put(draft.stairs, THING_GLYPHS.stairs, STYLE.locked);
  if (draft.cat) view.put(draft.cat, THING_GLYPHS.cat, STYLE.cat);
}
