import { counted } from "../../game/words.js";
import { type Run, standingOf } from "../../runs/run.js";
import { shareCommand } from "../../runs/sharing.js";
import type { Span } from "../drawing/canvas.js";
import { drawBox, drawKeyHints, type KeyHint } from "../drawing/chrome.js";
import { STYLE } from "../drawing/palette.js";
import { wrapped } from "../drawing/text.js";
import { mindInWords } from "../drawing/words.js";
import type { GameLayout } from "../game-view/layout.js";
import { characterOf, searchInWords } from "../game-view/narration.js";

/** What became of a run, and what can be done next. It keeps to the half of the screen that the cat is not in. */
export function drawEnding({ body, map }: GameLayout, run: Run, hints: readonly KeyHint[], ascii: boolean): void {
  const { title, story } = endingOf(run);
  const width = Math.min(body.width, 80);
  const lines = (text: string, style: number): Span[] => wrapped(text, width - 4, 4).map((line) => [line, style]);
  const command = shareCommand(run, ascii);
  // Part of a command would give another game.
  const fits = command && wrapped(`Share it: ${command}`, width - 4).length <= 4;
  const text = [...lines(story, STYLE.text), ...(fits ? lines(`Share it: ${command}`, STYLE.faint) : [])];
  const rows = [hints.slice(0, 3), hints.slice(3)];
  const height = text.length + rows.length + 3;
  const catIsLow = run.game.cat.at.y - map.corner.y >= body.height / 2;
  const inside = drawBox(
    body.part((body.width - width) >> 1, catIsLow ? 0 : body.height - height, width, height),
    title,
  );
  for (const [y, [line, style]] of text.entries()) inside.write(0, y, line, style);
  for (const [i, row] of rows.entries()) drawKeyHints(inside.part(0, text.length + 1 + i), row, 0, 0);
}

function endingOf(run: Run): { title: Span; story: string } {
  const { outcome, tick, bones } = standingOf(run);
  const { game, options } = run;
  const where = options.level === null ? ` on floor ${run.depth} of ${options.lastFloor}` : "";
  const tally = `${counted(tick, "tick")}, with ${counted(bones, "bone")}`;
  if (outcome === "playing")
    return { title: ["Paused", STYLE.title], story: `Your run is saved${where}, after ${tally}.` };
  if (game.caughtBy === null) {
    const feat = options.level === null ? "You robbed the last floor and got clean away" : "You got clean away";
    return { title: ["You escaped!", STYLE.prize], story: `${feat} in ${tally} to spare.` };
  }
  const { breed, hardestSearch: search } = game.dogs[game.caughtBy];
  const plan = search
    ? `Its hardest search, at ${mindInWords(search.mind)}: ${searchInWords(game, search)}.`
    : "It never had to plan: you came right up to it, with no bone.";
  return {
    title: [`Caught by the ${breed}${where}, on turn ${run.turn}`, STYLE.danger],
    story: `The ${breed} ${characterOf(game, breed)}. ${plan}`,
  };
}
