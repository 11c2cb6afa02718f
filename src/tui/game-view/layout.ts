import type { Point } from "../../game/compass.js";
import { isTuned, type Run, standingOf } from "../../runs/run.js";
import type { Canvas } from "../drawing/canvas.js";
import { drawTopBar } from "../drawing/chrome.js";
import { STYLE } from "../drawing/palette.js";
import { clipped, wrapped } from "../drawing/text.js";
import { scrolled, Viewport } from "../drawing/viewport.js";
import { drawFloor } from "./floor.js";
import { drawPanel, PANEL_WIDTH } from "./panel.js";
import type { Scene } from "./scene.js";

/** The size of a generated floor: smaller maps are given as much room. */
const USUAL = { width: 56, height: 20 };
const MOST_HINT_LINES = 5;
/** Two lines of messages and one of keys; a tall terminal gets more messages. */
const FOOTER = { least: 3, most: 7 };

export interface GameLayout {
  map: Viewport;
  /** The map and the panel together. */
  body: Canvas;
  footer: Canvas;
}

/** Draws the top bar, the map, the hint and the panel. `corner` is where the map was scrolled to before. */
export function drawGame(screen: Canvas, scene: Scene, corner?: Point): GameLayout {
  const { level, cat } = scene.run.game;
  const { terrain } = level;
  const width = Math.min(screen.width, Math.max(USUAL.width, terrain.width) + 1 + PANEL_WIDTH);
  const mapWidth = width - 1 - PANEL_WIDTH;
  const hint = wrapped(level.header.hint ?? "", mapWidth - 2, MOST_HINT_LINES);
  const bodyHeight = Math.min(screen.height - 1 - FOOTER.least, Math.max(USUAL.height, terrain.height + hint.length));
  const canvas = screen.centred(width, 1 + bodyHeight + FOOTER.most);

  drawTopBar(canvas, titleOf(scene.run), factsOf(scene));
  const body = canvas.part(0, 1, width, bodyHeight);
  const window = body.part(0, 0, mapWidth, bodyHeight - hint.length);
  const map = new Viewport(window, terrain, scrolled(terrain, window, scene.cursor ?? cat.at, scene.cursor && corner));
  drawFloor(map, scene);
  for (const [i, line] of hint.entries()) body.write(1, window.height + i, line, STYLE.title);
  drawPanel(body.part(mapWidth + 1, 0), scene);
  return { map, body, footer: canvas.part(0, 1 + bodyHeight) };
}

function titleOf({ options, depth, game }: Run): string {
  const { title } = game.level.header;
  return options.level === null ? `Floor ${depth}/${options.lastFloor}  ${title ?? ""}` : (title ?? options.level);
}

function factsOf({ run, ascii }: Scene): string[] {
  const { options } = run;
  const seed = ascii && /[^ -~]/.test(options.seed) ? "seed: see m" : `seed ${clipped(options.seed, 24)}`;
  const marks = [
    options.difficulty !== "normal" && options.difficulty,
    options.practice ? "practice" : isTuned(run) && "tuned",
  ];
  return [
    `tick ${standingOf(run).tick}`,
    seed,
    `rules ${[...new Set([options.rules, run.rules])].join("+")}`,
    ...marks.filter((mark) => mark !== false),
  ];
}
