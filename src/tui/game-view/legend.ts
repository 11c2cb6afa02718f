import { TERRAIN_LEGEND } from "../drawing/ground.js";
import { MARKS, SEARCH_LEGEND } from "../drawing/marks.js";
import type { LegendEntry } from "../drawing/pages.js";
import { badgeOf, colourOf, STYLE } from "../drawing/palette.js";
import { style } from "../drawing/style.js";
import { THING_GLYPHS } from "./floor.js";
import { NEXT_GLYPHS, PATROL_GLYPHS } from "./overlay.js";

/** The columns that any entry fits in. */
export const LEGEND_WIDTH = 36;

const FIRST_DOG = { id: 0 };

export const MAP_LEGEND: LegendEntry[] = [
  [THING_GLYPHS.cat, STYLE.cat, "you, the cat"],
  [THING_GLYPHS.loot, STYLE.marker, "loot: opens the stairs"],
  [THING_GLYPHS.stairs, STYLE.locked, "stairs"],
  [THING_GLYPHS.bone, STYLE.bone, "bone: pays for a bite"],
  [THING_GLYPHS.fish, STYLE.fish, "fish: buys a second pick"],
  ...TERRAIN_LEGEND,
  ["Tt", STYLE.dog, "a dog, awake and asleep"],
  ["T", badgeOf(FIRST_DOG), "a dog that is hunting you"],
  [NEXT_GLYPHS, style(colourOf(FIRST_DOG), 239), "where it is after a tick"],
  ["1", STYLE.route, "its number, on its route"],
  ...SEARCH_LEGEND,
  [PATROL_GLYPHS, STYLE.route, "a patrol's way, to and fro"],
  [MARKS.watched.glyphs, MARKS.watched.style, "a dog would notice you here"],
  [THING_GLYPHS.ghost, STYLE.route, "a dog was last seen here"],
  ["·", STYLE.bitten, "step here and be bitten"],
  ["·", STYLE.caught, "step here and be caught"],
  [THING_GLYPHS.thrown, STYLE.title, "a bone that you threw"],
  [MARKS.pepper.glyphs, MARKS.pepper.style, "pepper"],
  [MARKS.marbles.glyphs, MARKS.marbles.style, "marbles"],
  [THING_GLYPHS.crate, STYLE.crates, "a crate"],
  [THING_GLYPHS.mouse, STYLE.mouse, "your mouse"],
  [THING_GLYPHS.ghost, STYLE.ghost, "what if: a dog as recorded"],
];
