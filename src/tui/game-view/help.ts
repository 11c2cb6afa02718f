import { BREED_NAMES, BREEDS } from "../../game/content/breeds.js";
import { ALARM_TICKS, CAT_PACE, LURE_RANGE, MAX_BONES, MEAL_TICKS, THROW_RANGE } from "../../game/content/rules.js";
import { thinkRate } from "../../game/routes.js";
import type { Game } from "../../game/state.js";
import type { Span } from "../drawing/canvas.js";
import { TERRAIN_LEGEND } from "../drawing/ground.js";
import { MARKS, SEARCH_LEGEND } from "../drawing/marks.js";
import { helpPages, type LegendEntry, type Page, paged, prose } from "../drawing/pages.js";
import { STYLE } from "../drawing/palette.js";
import { brief } from "../drawing/words.js";
import type { Binding } from "../keys.js";
import { THING_GLYPHS } from "./floor.js";
import { characterOf } from "./narration.js";

const LEGEND: LegendEntry[] = [
  [THING_GLYPHS.cat, STYLE.cat, "you, the cat"],
  [THING_GLYPHS.loot, STYLE.marker, "loot: opens the stairs"],
  [THING_GLYPHS.stairs, STYLE.bone, "stairs"],
  [THING_GLYPHS.bone, STYLE.bone, "bone: pays for a bite"],
  [THING_GLYPHS.thrown, STYLE.bone, "a bone that you threw"],
  ...TERRAIN_LEGEND,
  [MARKS.watched.glyphs, MARKS.watched.style, "a dog sees or smells here"],
  [MARKS.hunted.glyphs, MARKS.hunted.style, "the same, fainter in a chase"],
  ...SEARCH_LEGEND,
  ["T", STYLE.dog, "a dog, by its breed's letter"],
  ["T", STYLE.hunter, "hunting you"],
  ["T", STYLE.thinker, "thinking: it stands still"],
  ["T", STYLE.sleeper, "busy with a bone"],
  ["t", STYLE.sleeper, "asleep"],
  [THING_GLYPHS.ghost, STYLE.ghost, "what if: a dog as recorded"],
];

/** A screen's keys and the legend, and then the rules of this game as it is. */
export function gameHelp(title: string, keys: readonly Binding[], game: Game): Page[] {
  return [...helpPages(title, keys, LEGEND), ...paged("The rules, and the dogs", rulesOf(game))];
}

function rulesOf(game: Game): Span[][] {
  return [
    ...prose(
      `Take the loot, then reach the stairs. The theft rings the alarm, which tells every dog where you are each ${ALARM_TICKS} ticks. A bite costs a bone, and with no bone ends the run. You hold up to ${MAX_BONES}. A thrown bone flies ${THROW_RANGE} tiles and lures every awake dog within ${LURE_RANGE}, to eat for ${MEAL_TICKS} ticks.`,
    ),
    [],
    ...prose(
      `A dog stands still while it thinks: a tick for every ${brief(thinkRate(game))} tiles that its A* search expands. A low weight buys a good route with a long pause; a high one sets off at once and blunders over mountains. The panel gives each dog's weight, what it thinks a mountain costs, the tiles it expanded (~ if it has yet to search), and how far its route is over the best.`,
    ),
    [],
    [[`${"".padEnd(11)} pace  (yours is ${CAT_PACE})`, STYLE.faint]],
    ...BREED_NAMES.map((name): Span[] => [
      [`${BREEDS[name].letter} `, STYLE.dog],
      [name.padEnd(11), STYLE.title],
      [`${BREEDS[name].pace}    ${characterOf(game, name)}`, STYLE.text],
    ]),
  ];
}
