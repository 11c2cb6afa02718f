import { BREEDS } from "../../game/content/breeds.js";
import { DIFFICULTY_NAMES } from "../../game/content/rules.js";
import { capitalised, counted, nameOfDog } from "../../game/words.js";
import { type Run, standingOf } from "../../runs/run.js";
import { dailyResult, shareCommand } from "../../runs/sharing.js";
import type { Span } from "../drawing/canvas.js";
import { drawBox, drawKeyHints, type KeyHint } from "../drawing/chrome.js";
import { STYLE } from "../drawing/palette.js";
import { wrapped } from "../drawing/text.js";
import { mindInWords } from "../drawing/words.js";
import type { GameLayout } from "../game-view/layout.js";
import { characterOf, searchInWords } from "../game-view/narration.js";
import { drawRooftops, ROOFTOPS_HEIGHT } from "./rooftops.js";

/** What became of a run, and what can be done next. It keeps to the half of the screen that the cat is not in. */
export function drawEnding(
  { body, map }: GameLayout,
  run: Run,
  hindsight: string,
  hints: readonly KeyHint[],
  ascii: boolean,
): void {
  const { title, story } = endingOf(run);
  const width = Math.min(body.width, 80);
  const lines = (text: string, style: number): Span[] => wrapped(text, width - 4, 4).map((line) => [line, style]);
  const command = shareCommand(run, ascii);
  // Part of a command would give another game.
  const fits = command && wrapped(`Share it: ${command}`, width - 4).length <= 4;
  const daily = dailyResult(run);
  const text = [
    ...lines(story, STYLE.text),
    ...(run.game.outcome === "caught" ? lines(hindsight, STYLE.safe) : []),
    ...(daily ? lines(daily, STYLE.prize) : []),
    ...(fits ? lines(`Share it: ${command}`, STYLE.faint) : []),
  ];
  const rows = [hints.slice(0, 3), hints.slice(3, 6), hints.slice(6)].filter((row) => row.length > 0);
  const picture = hasWon(run) ? ROOFTOPS_HEIGHT + 1 : 0;
  const height = Math.min(body.height, picture + text.length + rows.length + 3);
  const catIsLow = run.game.cat.at.y - map.corner.y >= body.height / 2;
  const inside = drawBox(
    body.part((body.width - width) >> 1, catIsLow ? 0 : body.height - height, width, height),
    title,
  );
  if (picture) drawRooftops(inside);
  for (const [y, [line, style]] of text.entries()) inside.write(0, picture + y, line, style);
  for (const [i, row] of rows.entries()) drawKeyHints(inside.part(0, inside.height - rows.length + i), row, 0, 0);
}

function hasWon(run: Run): boolean {
  return run.options.level === null && standingOf(run).outcome === "escaped";
}

/** The last words of a run that was won, and what is left to try. */
function epilogue(run: Run): string {
  const { options, game } = run;
  const { tick, bones, fish } = standingOf(run);
  const fishToBeHad = options.lastFloor - options.firstFloor + 1;
  const harder = DIFFICULTY_NAMES[DIFFICULTY_NAMES.indexOf(options.difficulty) + 1];
  const dares = [fish < fishToBeHad && "with every fish", harder && `on ${harder}`].filter(Boolean);
  const tally = `${counted(tick, "tick")}, ${fish} of ${fishToBeHad} fish, and ${counted(bones, "bone")} to spare`;
  const guard = game.dogs.find(({ breed }) => BREEDS[breed].properName) ?? game.dogs[0];
  const dare = dares.length > 0 ? `Could you do it ${dares.join(", or ")}?` : "No cat has anything left to teach you.";
  return `The last stairs lead out to the roofs, and the loot is yours. Far below, ${nameOfDog(guard)} is still looking for a way up. ${tally}. ${dare}`;
}

function endingOf(run: Run): { title: Span; story: string } {
  const { outcome, tick, bones } = standingOf(run);
  const { game, options } = run;
  const where = options.level === null ? ` on floor ${run.depth} of ${options.lastFloor}` : "";
  const tally = `${counted(tick, "tick")}, with ${counted(bones, "bone")}`;
  if (outcome === "playing")
    return { title: ["Paused", STYLE.title], story: `Your run is saved${where}, after ${tally}.` };
  if (game.caughtBy === null) {
    const story = hasWon(run) ? epilogue(run) : `You got clean away in ${tally} to spare.`;
    return { title: ["You escaped!", STYLE.prize], story };
  }
  const { breed, hardestSearch: search } = game.dogs[game.caughtBy];
  const plan = search
    ? `Its hardest search, at ${mindInWords(search.mind)}: ${searchInWords(game, search)}.`
    : "It never had to plan: you came right up to it, with no bone.";
  return {
    title: [`Caught by ${nameOfDog({ breed })}${where}, on turn ${run.turn}`, STYLE.danger],
    story: `${capitalised(nameOfDog({ breed }))} ${characterOf(game, breed)}. ${plan}`,
  };
}
