import type { Aimed, Effect, Preview } from "../../game/preview.js";
import { type Game, isChasing } from "../../game/state.js";
import { noteOf } from "../../game/tricks.js";
import { capitalised, counted } from "../../game/words.js";
import type { Canvas, Span } from "../drawing/canvas.js";
import { badgeOf, STYLE } from "../drawing/palette.js";
import { DIRECTION_NAMES } from "../drawing/words.js";
import { tagOf } from "./dog-looks.js";
import { RISKS } from "./risks.js";

/** In place of the list of dogs: each way to aim, and what the one on show would do to each dog. */
export function drawPreviews(canvas: Canvas, game: Game, previews: readonly Preview[], shown: Preview): void {
  // When not all fit, each of the others gets one row under its name, and the one on show gets the rest.
  const roomForShown = canvas.height - 2 * previews.length + 1;
  const allFit =
    previews.reduce((rows, { effects }) => rows + 1 + Math.max(1, effects?.length ?? 0), 0) <= canvas.height;
  let y = 0;
  for (const preview of previews) {
    const [risk, style] = preview.refused ? RISKS.blocked : preview.risk ? RISKS[preview.risk] : ["", STYLE.text];
    canvas.write(
      0,
      y,
      `${preview === shown ? "▸" : " "}${nameOf(preview.command)}`,
      preview === shown ? STYLE.key : STYLE.text,
    );
    canvas.write(canvas.width - risk.length, y++, risk, style);
    if (preview.refused) continue;
    const room = allFit ? Infinity : preview === shown ? roomForShown : 1;
    for (const row of effectRows(game, preview, room)) canvas.spans(1, y++, row);
  }
}

function nameOf(command: Aimed): string {
  const aim = command[0] === "throw" ? command[1] : command[2];
  if (!aim) return capitalised(command[1]);
  const way = capitalised(DIRECTION_NAMES[aim]);
  return command[1] === "whistle" ? `${way}: ${noteOf(aim)} note` : way;
}

function effectRows(game: Game, { effects }: Preview, room: number): Span[][] {
  if (!effects) return [[["too many dogs to say", STYLE.faint]]];
  if (effects.length === 0) return [[["changes no dog's plan", STYLE.faint]]];
  const listed = effects.length <= room ? effects : effects.slice(0, room - 1);
  const rows = listed.map((effect): Span[] => [
    [tagOf(game, effect.dog), badgeOf(effect.dog)],
    [` ${effectInWords(effect)}`, STYLE.text],
  ]);
  const rest = effects.length - listed.length;
  return rest > 0 ? [...rows, [[`${rows.length > 0 ? "and" : "affects"} ${counted(rest, "dog")}`, STYLE.faint]]] : rows;
}

function effectInWords({ dog, pause, path, skid }: Effect): string {
  if (!isChasing(dog)) return dog.state === "eating" ? "eats at once" : "loses you";
  if (skid > 0) return `skids ${skid} a tile`;
  return `${pause > 0 ? `thinks ${pause}` : "no pause"} walks ${path.length - 1}`;
}
