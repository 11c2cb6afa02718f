import { BREED_NAMES, BREEDS } from "../../game/content/breeds.js";
import { OFFERS } from "../../game/content/rules.js";
import { chargesOf, describePick, isTrick } from "../../game/kit.js";
import type { Level } from "../../game/level.js";
import type { Game } from "../../game/state.js";
import { mindOf } from "../../game/tuning.js";
import { capitalised, counted } from "../../game/words.js";
import type { Run } from "../../runs/run.js";
import type { Canvas } from "../drawing/canvas.js";
import { drawBox } from "../drawing/chrome.js";
import { STYLE } from "../drawing/palette.js";
import { clipped, wrapped } from "../drawing/text.js";
import { brief } from "../drawing/words.js";
import { characterOf } from "./narration.js";

/** The choice between floors. `below` is the level that the pick must answer, if that is known. */
export function drawPicks(body: Canvas, { depth, game }: Run, below: Level | undefined): void {
  const { offers, cat } = game;
  if (!offers) return;
  const reason = offers.picks > 1 ? "The fish buys two picks" : cat.hasFloorFish ? "Take one more" : "Take one";
  const inside = drawBox(body.centred(80, 20), [`Floor ${depth} robbed. ${reason}`, STYLE.prize]);
  for (const [i, name] of offers.names.entries()) {
    const charges = isTrick(name) ? chargesOf(cat.kit, name) : undefined;
    const kind = charges === undefined ? "charm" : charges === 0 ? "new trick" : `${charges + 1} uses a floor`;
    inside.spans(0, 2 * i, [
      [` ${i + 1} `, STYLE.chosen],
      [` ${capitalised(name)}`, STYLE.title],
    ]);
    inside.write(4, 2 * i + 1, kind, STYLE.faint);
    for (const [row, line] of wrapped(describePick(name), inside.width - 20, 2).entries())
      inside.write(20, 2 * i + row, line);
  }
  if (below) drawPack(inside.part(0, 2 * OFFERS), game, depth + 1, below);
  const held = [...cat.kit.tricks.map(({ name, charges }) => `${name} ×${charges}`), ...cat.kit.charms];
  const lines = wrapped(`You have: ${[counted(cat.bones, "bone"), ...held].join(", ")}.`, inside.width, 2);
  for (const [i, line] of lines.entries()) inside.write(0, inside.height - lines.length + i, line, STYLE.key);
}

function drawPack(canvas: Canvas, game: Game, depth: number, { header, dogs }: Level): void {
  canvas.write(0, 0, "─".repeat(canvas.width), STYLE.rule);
  canvas.write(0, 0, `Floor ${depth}: ${header.title} `, STYLE.title);
  const breeds = BREED_NAMES.map((breed) => ({ breed, count: dogs.filter((dog) => dog.breed === breed).length }));
  for (const [i, { breed, count }] of breeds
    .filter(({ count }) => count > 0)
    .toSorted((a, b) => b.count - a.count)
    .entries()) {
    canvas.spans(0, 1 + i, [
      [BREEDS[breed].letter.repeat(count).padStart(4), STYLE.danger],
      [` ${breed}`.padEnd(12), STYLE.text],
      [`wt ${brief(mindOf(game.tuning, breed).weight)}`.padEnd(7), STYLE.key],
      [clipped(characterOf(game, breed), canvas.width - 23), STYLE.faint],
    ]);
  }
}
