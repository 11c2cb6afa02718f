import { lureRange } from "../../game/commands.js";
import { BREED_NAMES, BREEDS } from "../../game/content/breeds.js";
import { CAT_PACE, MAX_BONES, THROW_RANGE } from "../../game/content/rules.js";
import { mealTicks } from "../../game/dogs.js";
import { describePick, PICK_NAMES, type PickName } from "../../game/kit.js";
import { thinkRate } from "../../game/routes.js";
import { alarmInterval } from "../../game/senses.js";
import type { Game } from "../../game/state.js";
import type { Span } from "../drawing/canvas.js";
import { helpPages, type Page, paged, prose } from "../drawing/pages.js";
import { STYLE } from "../drawing/palette.js";
import { brief } from "../drawing/words.js";
import type { Binding } from "../keys.js";
import { MAP_LEGEND } from "./legend.js";
import { characterOf } from "./narration.js";

/** A screen's keys and the legend, and then the rules of this game as it is. */
export function gameHelp(title: string, keys: readonly Binding[], game: Game): Page[] {
  return [
    ...helpPages(title, keys, MAP_LEGEND),
    ...paged("The rules", rulesOf(game)),
    ...paged("The dogs", breedsOf(game)),
    ...paged("Tricks and charms", picksOf(game)),
  ];
}

function rulesOf(game: Game): Span[][] {
  return [
    ...prose(
      `Take the loot, then reach the stairs. The theft rings the alarm, which tells every dog where you are each ${alarmInterval(game)} ticks. A bite costs a bone, and with no bone ends the run. You hold up to ${MAX_BONES}. A thrown bone flies ${THROW_RANGE} tiles and lures every awake dog within ${lureRange(game)}, to eat for ${mealTicks(game)} ticks.`,
    ),
    [],
    ...prose(
      `A dog stands still while it thinks, and cannot bite: a tick for every ${brief(thinkRate(game))} tiles that its A* search looked at and did not use. A low weight buys a good route with a long pause; a high one sets off at once and blunders over mountains. You fit through railings and most dogs do not, so behind one you look near and are far: careful dogs think for long there.`,
    ),
    [],
    ...prose(
      `The bottom line says what each step would bring; cornered means that it is safe, but that no step after it is. The panel lists the dogs, nearest threat first, with the ticks until each would bite if you stood still. A thinking dog's search spreads over the map in blue.`,
    ),
    [],
    ...prose(
      "Tricks fill up again on each floor. After a floor you pick a trick, a charge or a charm, and see the next pack as you choose. Bring the floor's fish, and you pick twice.",
    ),
  ];
}

function picksOf({ cat }: Game): Span[][] {
  const isHeld = (name: PickName): boolean =>
    cat.kit.charms.some((each) => each === name) || cat.kit.tricks.some((each) => each.name === name);
  return PICK_NAMES.flatMap((name) => prose(describePick(name), isHeld(name) ? STYLE.key : STYLE.text));
}

function breedsOf(game: Game): Span[][] {
  return [
    [[`${"".padEnd(11)} pace  (yours is ${CAT_PACE})`, STYLE.faint]],
    ...BREED_NAMES.map((name): Span[] => [
      [`${BREEDS[name].letter} `, STYLE.dog],
      [name.padEnd(11), STYLE.title],
      [`${BREEDS[name].pace}    ${characterOf(game, name)}`, STYLE.text],
    ]),
  ];
}
