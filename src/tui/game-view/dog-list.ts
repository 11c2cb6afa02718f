import { CAT_PACE } from "../../game/content/rules.js";
import { MOUNTAIN } from "../../game/content/terrain.js";
import { extraCostOf, shownSearch } from "../../game/dog-searches.js";
import { paceOf } from "../../game/dogs.js";
import { approaches, HORIZON } from "../../game/forecast.js";
import { isUnder } from "../../game/ground.js";
import { presentMind } from "../../game/routes.js";
import { type Dog, type Game, isAfterMouse, isChasing, isKnown } from "../../game/state.js";
import type { Canvas, Span } from "../drawing/canvas.js";
import { STYLE } from "../drawing/palette.js";
import { brief, overBest } from "../drawing/words.js";
import { styleOf, tagOf } from "./dog-looks.js";
import { dogInFocus, listedDogs } from "./scene.js";

/** A bite this soon is shown as a danger. */
const SOON = 3;
const LATER = `${HORIZON + 1}+`;

/** The dogs, nearest threat first: two lines each where there is room, and one where there is not. */
export function drawDogList(canvas: Canvas, game: Game, selected: number | undefined): void {
  const pack = listedDogs(game);
  const focus = dogInFocus(game, selected);
  const chained = game.ground.chains.length;
  const notes: Span[][] =
    chained > 0
      ? [
          [
            ["W", STYLE.dog],
            [` watchdog ×${chained}, chained`, STYLE.text],
          ],
        ]
      : [];
  const figures = focus ? figuresOf(game, focus) : [];
  // The selected dog's figures always have room. Those of the nearest are shown if there is some left.
  const room = canvas.height - notes.length - (selected === undefined ? 0 : Math.min(2, figures.length));
  const inFull = (dog: Dog): Span[][] => fullRows(game, dog, dog.id === selected, canvas.width);
  const isRoomy = pack.length <= room && pack.flatMap(inFull).length <= room;
  const rows = [...(isRoomy ? pack.flatMap(inFull) : briefRows(game, pack, selected, room)), ...notes];
  const spare = canvas.height - rows.length;
  const top = Number(spare > figures.length + 1);
  const below =
    spare > figures.length
      ? [[], ...figures]
      : spare > 2
        ? figures.slice(0, spare)
        : spare === 2
          ? figures.slice(1, 3)
          : [];
  for (const [y, row] of [...rows, ...below].entries()) canvas.spans(0, top + y, row);
}

function fullRows(game: Game, dog: Dog, isSelected: boolean, width: number): Span[][] {
  const known = isKnown(game, dog);
  const weight = brief(presentMind(game, dog).weight);
  const name = dog.breed + (known ? "" : "?");
  const room = width - 4 - name.length;
  const labelled = `weight ${weight}`.length <= room ? `weight ${weight}` : `wt ${weight}`;
  const heading: Span[] = [
    ...tagSpans(game, dog, isSelected),
    [name, isSelected ? STYLE.chosen : known ? STYLE.title : STYLE.faint],
    [labelled.padStart(room + 1), known ? STYLE.key : STYLE.faint],
  ];
  if (!known) return [heading];
  const doing = ` ${stateInWords(game, dog)}`;
  const [ticks, look] = biteOf(game, dog);
  return [
    heading,
    [
      [doing, STYLE.text],
      [(ticks === LATER ? "far off" : ticks && `bite in ${ticks}`).padStart(width - doing.length), look],
    ],
  ];
}

function briefRows(game: Game, pack: readonly Dog[], selected: number | undefined, room: number): Span[][] {
  const fitting = pack.length < room ? pack.length : room - 2;
  const isCut = selected !== undefined && pack.findIndex(({ id }) => id === selected) >= fitting;
  const listed = isCut ? [...pack.slice(0, fitting - 1), game.dogs[selected]] : pack.slice(0, fitting);
  const rows = listed.map((dog): Span[] => {
    const known = isKnown(game, dog);
    const [ticks, look] = biteOf(game, dog);
    return [
      ...tagSpans(game, dog, dog.id === selected),
      [brief(presentMind(game, dog).weight).padEnd(5), known ? STYLE.key : STYLE.faint],
      [(known ? stateInWords(game, dog) : "unseen").padEnd(12), known ? STYLE.text : STYLE.faint],
      [ticks.padStart(3), look],
    ];
  });
  const more: Span[][] = fitting < pack.length ? [[[`and ${pack.length - fitting} more dogs`, STYLE.faint]]] : [];
  return [[["dog wt  doing   bite in", STYLE.bar]], ...rows, ...more];
}

function tagSpans(game: Game, dog: Dog, isSelected: boolean): Span[] {
  return [
    [tagOf(game, dog).padEnd(2), styleOf(game, dog)],
    [isSelected ? "▸" : " ", STYLE.key],
  ];
}

/** The ticks until a known dog bites a cat that stands still, or "" if it will not soon. */
function biteOf(game: Game, dog: Dog): Span {
  const coming = isKnown(game, dog) ? approaches(game) : null;
  const ticks = coming?.[dog.id].bitesIn;
  if (ticks === undefined) return [coming && dog.state === "hunting" ? LATER : "", STYLE.faint];
  return [`${ticks}`, ticks <= SOON ? STYLE.danger : STYLE.text];
}

function stateInWords(game: Game, dog: Dog): string {
  const left = dog.busyUntil - game.tick;
  if (left > 0 && dog.state !== "patrolling") return `${isChasing(dog) ? "thinking" : dog.state} ${left}`;
  if (isChasing(dog) && dog.owed > 0 && isUnder(game.ground, "marbles", dog.at)) return "skidding";
  if (isChasing(dog) && dog.owed > 0 && game.level.terrain.at(dog.at) === MOUNTAIN) return "climbing";
  return isAfterMouse(game, dog) ? "after mouse" : dog.state;
}

function figuresOf(game: Game, dog: Dog): Span[][] {
  const { search, preview } = shownSearch(game, dog);
  const row = (label: string, value: string): Span[] => [
    [label.padEnd(15), STYLE.faint],
    [value.padStart(8), STYLE.text],
  ];
  return [
    [...tagSpans(game, dog, false), [preview ? "would search:" : "last search:", STYLE.faint]],
    row("tiles expanded", `${search.expanded}`),
    row("extra cost", overBest(extraCostOf(game, search)).replace("best", "none")),
    row("believes ^ is", brief(search.mind.mountainCost)),
    row("steps a tick", brief(paceOf(game, dog) / CAT_PACE)),
  ];
}
