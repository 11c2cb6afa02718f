import type { Point } from "../../game/compass.js";
import { isTuned, type Run, standingOf } from "../../runs/run.js";
import type { Canvas } from "../drawing/canvas.js";
import { drawTopBar } from "../drawing/chrome.js";
import { STYLE } from "../drawing/palette.js";
import { clipped, wrapped } from "../drawing/text.js";
import { scrolled, tilesIn, Viewport } from "../drawing/viewport.js";
import { drawFloor } from "./floor.js";
import { LEGEND_WIDTH, MAP_LEGEND } from "./legend.js";
import { drawPanel, PANEL_WIDTH } from "./panel.js";
import type { Scene } from "./scene.js";

/** The size of a generated floor: smaller maps are given as much room. */
const USUAL = { width: 56, height: 20 };
const MOST_HINT_LINES = 5;
/** Two lines of messages and one of keys; a tall terminal gets more messages. */
const FOOTER = { least: 3, most: 7 };

/** From this many columns, a tile takes two. */
const WIDE_FROM = 140;
const WIDEST_PANEL = 30;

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
  const tileWidth = screen.width >= WIDE_FROM ? 2 : 1;
  const wantedWidth = tileWidth * Math.max(USUAL.width, terrain.width);
  const width = Math.min(screen.width, wantedWidth + 1 + WIDEST_PANEL);
  const mapWidth = Math.min(wantedWidth, width - 1 - PANEL_WIDTH);
  const hint = wrapped(level.header.hint ?? "", mapWidth - 2, MOST_HINT_LINES);
  const bodyHeight = Math.min(screen.height - 1 - FOOTER.least, Math.max(USUAL.height, terrain.height + hint.length));
  const columns = Math.floor(mapWidth / LEGEND_WIDTH);
  const legendRows = 1 + Math.ceil(MAP_LEGEND.length / columns);
  // With rows to spare, a legend goes under the messages, and the panel goes on down beside them both.
  const isTall = tileWidth > 1 && screen.height >= 1 + bodyHeight + FOOTER.most + legendRows;
  const canvas = screen.centred(width, 1 + bodyHeight + FOOTER.most + (isTall ? legendRows : 0));

  drawTopBar(canvas, titleOf(scene.run), factsOf(scene));
  const body = canvas.part(0, 1, width, bodyHeight);
  const window = body.part(0, 0, mapWidth, bodyHeight - hint.length);
  const focus = scene.cursor ?? cat.at;
  const map = new Viewport(
    window,
    terrain,
    scrolled(terrain, tilesIn(window, tileWidth), focus, scene.cursor && corner),
    tileWidth,
  );
  drawFloor(map, scene);
  for (const [i, line] of hint.entries()) body.write(1, window.height + i, line, STYLE.title);
  drawPanel(canvas.part(mapWidth + 1, 1, Infinity, isTall ? Infinity : bodyHeight), scene);
  if (isTall) drawLegend(canvas.part(1, 2 + bodyHeight + FOOTER.most), legendRows - 1);
  return { map, body, footer: canvas.part(0, 1 + bodyHeight, isTall ? mapWidth : width, FOOTER.most) };
}

function drawLegend(canvas: Canvas, rows: number): void {
  for (const [i, [glyphs, style, means]] of MAP_LEGEND.entries()) {
    const [x, y] = [Math.floor(i / rows) * LEGEND_WIDTH, i % rows];
    canvas.write(x, y, glyphs, style);
    canvas.write(x + 3, y, means, STYLE.faint);
  }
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
