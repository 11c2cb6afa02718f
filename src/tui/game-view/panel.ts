import { distance } from "../../game/compass.js";
import { letterFor } from "../../game/content/breeds.js";
import { MAX_BONES } from "../../game/content/rules.js";
import { extraCostOf, shownSearch } from "../../game/dog-searches.js";
import { presentMind } from "../../game/routes.js";
import { chargesLeft, type Dog, type Game, isChasing, isKnown, lootOf } from "../../game/state.js";
import type { Canvas, Span } from "../drawing/canvas.js";
import { STYLE } from "../drawing/palette.js";
import { brief, overBest } from "../drawing/words.js";
import { TRICK_KEYS } from "../keys.js";
import { letterOf, styleOf, THING_GLYPHS } from "./floor.js";
import { drawPreviews } from "./preview-panel.js";
import { listedDogs, type Scene } from "./scene.js";

export const PANEL_WIDTH = 23;

const ROWS_PER_DOG = 2;

/** What the cat has and must do, and then the dogs. */
export function drawPanel(canvas: Canvas, scene: Scene): void {
  const { game } = scene.run;
  const { bones, fish } = game.cat;
  canvas.spans(0, 0, [
    [`Bones ${bones} `, bones > 0 ? STYLE.text : STYLE.danger],
    [THING_GLYPHS.bone.repeat(bones), STYLE.bone],
    ["·".repeat(Math.max(0, MAX_BONES - bones)), STYLE.rule],
    [`  Fish ${fish}`, STYLE.text],
  ]);
  canvas.spans(0, 1, objective(game));
  const below = canvas.part(0, 2 + drawKit(canvas.part(0, 2), game));
  if (scene.aiming) drawPreviews(below.part(0, 1), scene.aiming.previews, scene.aiming.shown);
  else drawDogs(below, scene);
}

/** Tricks with their keys and charges, and then charms. Gives the rows that they took. */
function drawKit(canvas: Canvas, game: Game): number {
  const { tricks, charms } = game.cat.kit;
  const items = [
    ...tricks.map(({ name }, slot): Span[] => {
      const left = chargesLeft(game, name);
      return [
        [TRICK_KEYS[slot], left > 0 ? STYLE.key : STYLE.faint],
        [` ${name} ${left}`, left > 0 ? STYLE.text : STYLE.faint],
      ];
    }),
    ...charms.map((name): Span[] => [[name, STYLE.unlit]]),
  ];
  let [x, y] = [canvas.width, -1];
  for (const item of items) {
    if (x + item.map(([text]) => text).join("").length > canvas.width) [x, y] = [0, y + 1];
    x = canvas.spans(x, y, item) + 1;
  }
  return y + 1;
}

function drawDogs(canvas: Canvas, { run: { game }, selected }: Scene): void {
  const FIRST_DOG_ROW = 1;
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
  const alarm: Span[] = game.alarmAt === null ? [] : [[` ALARM in ${game.alarmAt - game.tick}`, STYLE.danger]];
  const [words, glyph] = lootOf(game)
    ? [alarm[0] ? "Loot " : "Take the loot ", THING_GLYPHS.loot]
    : [alarm[0] ? "Stairs " : "Reach the stairs ", THING_GLYPHS.stairs];
  return [[words, STYLE.prize], [glyph, STYLE.marker], ...alarm];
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

  const { weight, mountainCost } = presentMind(game, dog);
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
