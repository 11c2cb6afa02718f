import { BREED_NAMES } from "../../game/content/breeds.js";
import { chargesOf, describePick, isTrick, type Kit, type PickName } from "../../game/kit.js";
import type { Level } from "../../game/level.js";
import type { Game } from "../../game/state.js";
import { mindOf } from "../../game/tuning.js";
import { capitalised, counted } from "../../game/words.js";
import type { Run } from "../../runs/run.js";
import type { Canvas, Span } from "../drawing/canvas.js";
import { drawBox } from "../drawing/chrome.js";
import { STYLE } from "../drawing/palette.js";
import { clipped, wrapped } from "../drawing/text.js";
import { brief } from "../drawing/words.js";
import { characterOf } from "./narration.js";

const WIDTH = 80;
const HEIGHT = 20;

/** The choice between floors. `below` is the level that the pick must answer, if that is known. */
export function drawPicks(body: Canvas, { depth, game }: Run, below: Level | undefined): void {
  const { offers, cat } = game;
  if (!offers) return;
  const reason = offers.picks > 1 ? "The fish buys two picks" : cat.hasFloorFish ? "Take one more" : "Take one";
  const pack = below ? packRows(game, depth + 1, below) : [];
  const offerRows = 3 * offers.names.length + pack.length + 5 <= HEIGHT ? 3 : 2;
  const inside = drawBox(body.centred(WIDTH, HEIGHT), [`Floor ${depth} robbed. ${reason}`, STYLE.prize]);
  for (const [i, name] of offers.names.entries())
    drawOffer(inside.part(0, offerRows * i + offerRows - 2), cat.kit, name, i + 1);
  for (const [y, row] of pack.entries()) inside.spans(0, offerRows * offers.names.length + offerRows - 2 + y, row);
  const held = [...cat.kit.tricks.map(({ name, charges }) => `${name} ×${charges}`), ...cat.kit.charms];
  const lines = wrapped(`You have: ${[counted(cat.bones, "bone"), ...held].join(", ")}.`, inside.width, 2);
  for (const [i, line] of lines.entries()) inside.write(0, inside.height - lines.length + i, line, STYLE.key);
}

function drawOffer(canvas: Canvas, kit: Kit, name: PickName, key: number): void {
  const charges = isTrick(name) ? chargesOf(kit, name) : undefined;
  canvas.spans(0, 0, [
    [` ${key} `, STYLE.chosen],
    [` ${capitalised(name)}`, STYLE.title],
  ]);
  canvas.write(
    4,
    1,
    charges === undefined ? "charm" : charges === 0 ? "new trick" : `${charges + 1} uses a floor`,
    STYLE.faint,
  );
  for (const [y, line] of wrapped(describePick(name), canvas.width - 20, 2).entries()) canvas.write(20, y, line);
}

function packRows(game: Game, depth: number, { header, dogs }: Level): Span[][] {
  const breeds = BREED_NAMES.map((breed) => ({ breed, count: dogs.filter((dog) => dog.breed === breed).length }));
  const present = breeds.filter(({ count }) => count > 0).toSorted((a, b) => b.count - a.count);
  return [
    [
      [`Waiting on floor ${depth}, ${header.title} `, STYLE.title],
      ["─".repeat(WIDTH), STYLE.rule],
    ],
    ...present.map(({ breed, count }): Span[] => [
      [`${count} ${breed}${count > 1 ? "s" : ""}`.padEnd(14), STYLE.danger],
      [`wt ${brief(mindOf(game.tuning, breed).weight)}`.padEnd(7), STYLE.key],
      [clipped(characterOf(game, breed), WIDTH - 25), STYLE.faint],
    ]),
  ];
}
