// Draws the README's animation from the example run: npm run picture

import { writeFileSync } from "node:fs";
import { thinkingLeft } from "../src/game/state.js";
import { findRun } from "../src/runs/listing.js";
import { readRun } from "../src/runs/reading.js";
import { App } from "../src/tui/app.js";
import type { Frame } from "../src/tui/drawing/canvas.js";
import { ReplayScreen } from "../src/tui/replay/replay-screen.js";
import { SMALLEST } from "../src/tui/screen.js";
import { animatedSvg } from "./svg-frames.js";

const TURNS = 24;
const SECONDS_A_TURN = 0.45;

const opened = readRun(findRun("win", "saves/examples"));
const { timeline } = opened;

/** How much there is to see after a turn: dogs that think, and dogs on the move. */
function interestOf(turn: number): number {
  const { game } = timeline.at(turn);
  const hunters = game.dogs.filter(({ state }) => state === "hunting");
  const thinkers = hunters.filter((dog) => thinkingLeft(game, dog) > 0);
  const tiles = thinkers.reduce((sum, { search }) => sum + Math.min(200, search?.expanded ?? 0), 0);
  return game.offers ? -Infinity : tiles * Math.min(2, hunters.length - thinkers.length);
}

const interest = Array.from({ length: timeline.turns }, (_, turn) => interestOf(turn));
const totals = interest.slice(0, -TURNS).map((_, turn) => interest.slice(turn, turn + TURNS).reduce((a, b) => a + b));

const app = new App({ saves: "saves", live: false }, { colour: true, ascii: false });
app.open(new ReplayScreen(app, opened, { at: totals.indexOf(Math.max(...totals)) }));
await app.handle(" ");
const frames: Frame[] = [];
while (frames.length < TURNS) {
  frames.push(app.frame(SMALLEST));
  await app.tick();
}
writeFileSync(new URL("../docs/chase.svg", import.meta.url), animatedSvg(frames, SECONDS_A_TURN));
