import { MAX_BONES } from "../../game/content/rules.js";
import { chargesLeft, type Game, lootOf } from "../../game/state.js";
import type { Canvas, Span } from "../drawing/canvas.js";
import { STYLE } from "../drawing/palette.js";
import { TRICK_KEYS } from "../keys.js";
import { drawDogList } from "./dog-list.js";
import { THING_GLYPHS } from "./floor.js";
import { drawPreviews } from "./preview-panel.js";
import type { Scene } from "./scene.js";

export const PANEL_WIDTH = 23;

/** What the cat has and must do, and then the dogs. */
export function drawPanel(canvas: Canvas, scene: Scene): void {
  const { game } = scene.run;
  const { bones, fish } = game.cat;
  canvas.spans(0, 0, [
    [`Bones ${bones} `, bones > 0 ? STYLE.text : STYLE.danger],
    [THING_GLYPHS.bone.repeat(bones), STYLE.title],
    ["·".repeat(Math.max(0, MAX_BONES - bones)), STYLE.rule],
    [`  Fish ${fish}`, STYLE.text],
  ]);
  canvas.spans(0, 1, objective(game));
  const below = canvas.part(0, 2 + drawKit(canvas.part(0, 2), game));
  if (scene.aiming) drawPreviews(below.part(0, 1), game, scene.aiming.previews, scene.aiming.shown);
  else drawDogList(below, game, scene.selected);
}

/** Tricks with their keys and charges, and then charms. Gives the rows that they took. */
function drawKit(canvas: Canvas, game: Game): number {
  const { tricks, charms } = game.cat.kit;
  const items = [
    ...tricks.map(({ name }, slot): Span[] => {
      const left = chargesLeft(game, name);
      return [
        [TRICK_KEYS[slot] ?? "", left > 0 ? STYLE.key : STYLE.faint],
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

function objective(game: Game): Span[] {
  if (game.outcome !== "playing")
    return [game.outcome === "caught" ? ["Caught", STYLE.danger] : ["Escaped", STYLE.prize]];
  const alarm: Span[] = game.alarmAt === null ? [] : [[` ALARM in ${game.alarmAt - game.tick}`, STYLE.danger]];
  const [words, glyph] = lootOf(game)
    ? [alarm[0] ? "Loot " : "Take the loot ", THING_GLYPHS.loot]
    : [alarm[0] ? "Stairs " : "Reach the stairs ", THING_GLYPHS.stairs];
  return [[words, STYLE.prize], [glyph, STYLE.marker], ...alarm];
}
