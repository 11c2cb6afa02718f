import { DIRECTIONS, type Point, step } from "../../game/compass.js";
import { CAT_SIGHT } from "../../game/content/rules.js";
import { PATCH_KINDS, type PatchKind } from "../../game/content/tricks.js";
import { forecast } from "../../game/forecast.js";
import type { Preview } from "../../game/preview.js";
import { inSight } from "../../game/sight.js";
import { type Dog, fishOf, type Game, hasBone, isBoxed, isKnown, lootOf } from "../../game/state.js";
import type { Run } from "../../runs/run.js";
import { drawGround } from "../drawing/ground.js";
import { drawMark } from "../drawing/marks.js";
import { colourOf, STYLE } from "../drawing/palette.js";
import { BACKGROUND, BOLD, INVERSE, style, UNDERLINE } from "../drawing/style.js";
import type { Viewport } from "../drawing/viewport.js";
import { numberOf, styleOf, tagOf } from "./dog-looks.js";
import { drawOverlay } from "./overlay.js";
import type { Scene } from "./scene.js";

// biome-ignore format: a table
export const THING_GLYPHS = { cat: "@", loot: "$", stairs: ">", bone: "%", fish: "*", thrown: "!", crate: "▒", mouse: "~", ghost: "?" } as const;

/** Draws a floor in play, from the ground up, so that no overlay ever hides a dog. */
export function drawFloor(view: Viewport, scene: Scene): void {
  const { game } = scene.run;
  const { terrain, header } = game.level;
  const known = game.dogs.filter((dog) => isKnown(game, dog));

  drawGround(view, header.kind, (tile) => inSight(terrain, game.cat.at, tile, CAT_SIGHT));
  drawOverlay(view, scene, known);
  drawLastSeen(view, scene.run);
  drawThings(view, game, known);
  if (scene.aiming) drawAim(view, scene.aiming.shown);
  else drawRisks(view, game);

  for (const dog of scene.ghosts?.dogs ?? [])
    if (dog.state !== "gone") view.put(dog.at, THING_GLYPHS.ghost, STYLE.ghost);
  for (const dog of known) view.label(dog.at, tagOf(game, dog), styleOf(game, dog));
  view.put(game.cat.at, THING_GLYPHS.cat, isBoxed(game) ? STYLE.crates : STYLE.cat);

  const selected = known.find((dog) => dog.id === scene.selected);
  if (selected) view.flag(selected.at, UNDERLINE);
  for (const tile of scene.cursor ? [scene.cursor] : (scene.aiming?.previews.flatMap(({ tiles }) => tiles) ?? []))
    view.flag(tile, INVERSE);
}

function drawThings(view: Viewport, game: Game, known: readonly Dog[]): void {
  for (const { kind, tiles } of game.ground.patches) drawPatch(view, kind, tiles);
  view.forEachTile((tile) => {
    if (hasBone(game, tile)) view.put(tile, THING_GLYPHS.bone, STYLE.bone);
  });
  for (const dog of known) if (dog.state === "lured") view.put(dog.target, THING_GLYPHS.thrown, STYLE.title);
  const [loot, fish] = [lootOf(game), fishOf(game)];
  if (fish) view.put(fish, THING_GLYPHS.fish, STYLE.fish);
  if (game.mouse) view.put(game.mouse.at, THING_GLYPHS.mouse, STYLE.mouse);
  if (loot) view.put(loot, THING_GLYPHS.loot, STYLE.marker);
  view.put(game.level.stairs, THING_GLYPHS.stairs, loot ? STYLE.locked : STYLE.marker);
}

function drawPatch(view: Viewport, kind: PatchKind, tiles: readonly Point[]): void {
  for (const tile of tiles) {
    if (kind === "crates") view.put(tile, THING_GLYPHS.crate, STYLE.crates);
    else drawMark(view, tile, kind);
  }
}

/** What a throw or a trick would put on the floor. */
function drawAim(view: Viewport, { command, tiles }: Preview): void {
  const patch = PATCH_KINDS.find((kind) => kind === command[1]);
  const glyph =
    command[0] === "throw" ? THING_GLYPHS.thrown : command[1] === "mouse" ? THING_GLYPHS.mouse : THING_GLYPHS.cat;
  if (patch) drawPatch(view, patch, tiles);
  else for (const tile of tiles) view.put(tile, glyph, STYLE.title);
}

function drawLastSeen(view: Viewport, { game, lastSeen }: Run): void {
  for (const [id, tile] of lastSeen.entries()) {
    const dog = game.dogs[id];
    if (tile && dog.state !== "gone" && !isKnown(game, dog))
      view.label(tile, THING_GLYPHS.ghost + numberOf(game, dog), style(colourOf(dog), BACKGROUND, BOLD));
  }
}

/** Colours each tile beside the cat on which it would be bitten or caught. */
function drawRisks(view: Viewport, game: Game): void {
  const risks = forecast(game);
  for (const direction of DIRECTIONS) {
    const risk = risks?.[direction];
    if (risk === "bitten" || risk === "caught") view.restyle(step(game.cat.at, direction), () => STYLE[risk]);
  }
}
