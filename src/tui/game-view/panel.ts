import { distance } from "../../game/compass.js";
import { letterFor } from "../../game/content/breeds.js";
import { MAX_BONES } from "../../game/content/rules.js";
import { extraCostOf, shownSearch } from "../../game/dog-searches.js";
import { type Dog, type Game, isChasing, isKnown, lootOf } from "../../game/state.js";
import { mindOf } from "../../game/tuning.js";
import { standingOf } from "../../runs/run.js";
import type { Canvas, Span } from "../drawing/canvas.js";
import { STYLE } from "../drawing/palette.js";
import { brief, overBest } from "../drawing/words.js";
import { letterOf, styleOf, THING_GLYPHS } from "./floor.js";
import { listedDogs, type Scene } from "./scene.js";

export const PANEL_WIDTH = 23;

const FIRST_DOG_ROW = 4;
const ROWS_PER_DOG = 2;

/** The cat's bones and goal, and two lines on each dog. */
export function drawPanel(canvas: Canvas, { run, selected }: Scene): void {
  const { game } = run;
  const { bones } = game.cat;
  const tick = `tick ${standingOf(run).tick}`;
  canvas.spans(0, 0, [
    [`Bones ${bones} `, bones > 0 ? STYLE.text : STYLE.danger],
    [THING_GLYPHS.bone.repeat(bones), STYLE.bone],
    ["·".repeat(Math.max(0, MAX_BONES - bones)), STYLE.rule],
  ]);
  canvas.write(canvas.width - tick.length, 0, tick, STYLE.faint);
  canvas.spans(0, 1, objective(game));
  if (game.alarmAt === null) canvas.write(0, 2, "The alarm is silent", STYLE.faint);
  else canvas.write(0, 2, `ALARM rings in ${game.alarmAt - game.tick}`, STYLE.danger);

  const pack = listedDogs(game);
  if (pack.length > 0) canvas.write(0, FIRST_DOG_ROW - 1, "weight ^cost tiles over", STYLE.bar);
  const room = Math.floor((canvas.height - FIRST_DOG_ROW) / ROWS_PER_DOG);
  const listed = pack.length <= room ? pack : nearest(game, pack, room - 1, selected);
  listed.forEach((dog, i) => {
    drawDog(canvas.part(0, FIRST_DOG_ROW + i * ROWS_PER_DOG), game, dog, dog.id === selected);
  });
  const below = FIRST_DOG_ROW + listed.length * ROWS_PER_DOG;
  if (listed.length < pack.length) canvas.write(0, below, `and ${pack.length - listed.length} more dogs`, STYLE.faint);
  else if (game.ground.chains.length > 0)
    canvas.spans(0, below, [
      ["W", STYLE.dog],
      [` watchdog ×${game.ground.chains.length}, chained`, STYLE.text],
    ]);
}

function objective(game: Game): Span[] {
  if (game.outcome !== "playing")
    return [game.outcome === "caught" ? ["Caught", STYLE.danger] : ["Escaped", STYLE.prize]];
  const [words, glyph] = lootOf(game)
    ? ["Take the loot ", THING_GLYPHS.loot]
    : ["Reach the stairs ", THING_GLYPHS.stairs];
  return [
    [words, STYLE.prize],
    [glyph, STYLE.marker],
  ];
}

function nearest(game: Game, pack: Dog[], count: number, selected: number | undefined): Dog[] {
  const rank = (dog: Dog): number => (dog.id === selected ? -1 : distance(dog.at, game.cat.at));
  return pack.toSorted((a, b) => rank(a) - rank(b)).slice(0, count);
}

function drawDog(canvas: Canvas, game: Game, dog: Dog, selected: boolean): void {
  const known = isKnown(game, dog);
  const state = known ? stateInWords(game, dog) : "unseen";
  canvas.put(0, 0, known ? letterOf(dog) : letterFor(dog.breed), known ? styleOf(game, dog) : STYLE.faint);
  if (selected) canvas.put(1, 0, "▸", STYLE.key);
  canvas.write(2, 0, dog.breed, selected ? STYLE.chosen : known ? STYLE.text : STYLE.faint);
  canvas.write(
    Math.max(3 + dog.breed.length, canvas.width - state.length),
    0,
    state,
    known && dog.state === "hunting" ? STYLE.danger : STYLE.faint,
  );

  const { weight, mountainCost } = mindOf(game.tuning, dog.breed);
  const column = canvas.write(
    0,
    1,
    brief(weight).padStart(6) + brief(mountainCost).padStart(6),
    known ? STYLE.key : STYLE.faint,
  );
  if (!known) return;
  const { search, preview } = shownSearch(game, dog);
  const tiles = search.expanded < 10_000 ? search.expanded : `${Math.round(search.expanded / 1000)}k`;
  const figures = `${preview ? "~" : ""}${tiles}`.padStart(6) + overBest(extraCostOf(game, search)).padStart(5);
  canvas.write(column, 1, figures, preview ? STYLE.faint : STYLE.text);
}

function stateInWords(game: Game, dog: Dog): string {
  const left = dog.busyUntil - game.tick;
  if (left <= 0 || dog.state === "patrolling") return dog.state;
  return `${isChasing(dog) ? "thinking" : dog.state} ${left}`;
}
