import { keyOf, type Point, pathAlong } from "../../game/compass.js";
import { letterFor } from "../../game/content/breeds.js";
import { CAT_SIGHT } from "../../game/content/rules.js";
import { shownSearch, traceOf } from "../../game/dog-searches.js";
import { watchedBy } from "../../game/senses.js";
import { inSight } from "../../game/sight.js";
import {
  type Dog,
  fishOf,
  type Game,
  hasBone,
  isAlert,
  isBoxed,
  isChasing,
  isKnown,
  lootOf,
  thinkingLeft,
} from "../../game/state.js";
import { drawGround } from "../drawing/ground.js";
import { drawMark, drawRoute, drawTrace } from "../drawing/marks.js";
import { colourOf, STYLE } from "../drawing/palette.js";
import { INVERSE, type Style, style, UNDERLINE } from "../drawing/style.js";
import type { Viewport } from "../drawing/viewport.js";
import { dogInFocus, type Scene } from "./scene.js";

export const THING_GLYPHS = {
  cat: "@",
  loot: "$",
  stairs: ">",
  bone: "%",
  fish: "*",
  thrown: "!",
  crate: "▒",
  mouse: "~",
  ghost: "?",
} as const;

/** Draws a floor in play, from the ground up, so that no overlay ever hides a dog. */
export function drawFloor(view: Viewport, scene: Scene): void {
  const { game } = scene.run;
  const { terrain, header, stairs } = game.level;
  const isLit = (tile: Point): boolean => inSight(terrain, game.cat.at, tile, CAT_SIGHT);
  const known = game.dogs.filter((dog) => isKnown(game, dog));
  const putThing = (tile: Point, glyph: string, style: Style): void =>
    view.put(tile, glyph, isLit(tile) ? style : STYLE.unlit);

  drawGround(view, header.kind, isLit);
  drawOverlay(view, scene, known);
  for (const { kind, tiles } of game.ground.patches) {
    for (const tile of tiles) {
      if (kind === "crates") view.put(tile, THING_GLYPHS.crate, STYLE.crates);
      else drawMark(view, tile, kind);
    }
  }
  view.forEachTile((tile) => {
    if (hasBone(game, tile)) putThing(tile, THING_GLYPHS.bone, STYLE.bone);
  });
  for (const dog of known) if (dog.state === "lured") view.put(dog.target, THING_GLYPHS.thrown, STYLE.bone);
  const [loot, fish] = [lootOf(game), fishOf(game)];
  if (fish) view.put(fish, THING_GLYPHS.fish, STYLE.fish);
  if (game.mouse) view.put(game.mouse.at, THING_GLYPHS.mouse, STYLE.mouse);
  putThing(stairs, THING_GLYPHS.stairs, STYLE.bone);
  view.put(loot ?? stairs, loot ? THING_GLYPHS.loot : THING_GLYPHS.stairs, STYLE.marker);

  for (const dog of scene.ghosts?.dogs ?? [])
    if (dog.state !== "gone") view.put(dog.at, THING_GLYPHS.ghost, STYLE.ghost);
  for (const dog of known) view.put(dog.at, letterOf(dog), styleOf(game, dog));
  view.put(game.cat.at, THING_GLYPHS.cat, isBoxed(game) ? STYLE.crates : STYLE.cat);

  const selected = known.find((dog) => dog.id === scene.selected);
  if (selected) view.flag(selected.at, UNDERLINE);
  for (const tile of scene.cursor ? [scene.cursor] : (scene.aiming?.previews.flatMap(({ tiles }) => tiles) ?? []))
    view.flag(tile, INVERSE);
}

export function letterOf(dog: Dog): string {
  return letterFor(dog.breed, dog.state === "asleep");
}

export function styleOf(game: Game, dog: Dog): Style {
  if (dog.state === "hunting") return thinkingLeft(game, dog) > 0 ? STYLE.thinker : STYLE.hunter;
  return isAlert(dog) || dog.state === "chained" ? STYLE.dog : STYLE.sleeper;
}

function drawOverlay(view: Viewport, { run: { game }, overlay, selected, aiming }: Scene, known: readonly Dog[]): void {
  if (aiming) {
    for (const { dog, path } of aiming.shown.effects ?? []) drawRoute(view, path, style(colourOf(dog)));
    return;
  }
  const focus = overlay === "search" && dogInFocus(game, selected);
  if (focus) {
    const { search } = shownSearch(game, focus);
    drawTrace(view, traceOf(game, search));
    drawRoute(view, pathAlong(search.from, search.route), STYLE.searchRoute);
    return;
  }
  drawWatched(view, game, known);
  if (overlay === "off") return;
  for (const dog of known) {
    if (dog.id === selected) continue;
    if (isChasing(dog) && view.shows(dog.at, dog.route.length))
      drawRoute(view, pathAlong(dog.at, dog.route), STYLE.route);
  }
  const chosen = known.find((dog) => dog.id === selected);
  if (chosen) drawRoute(view, pathAlong(chosen.at, chosen.route), STYLE.searchRoute);
}

function drawWatched(view: Viewport, game: Game, known: readonly Dog[]): void {
  const marked = new Set<number>();
  const hunts = (dog: Dog): number => Number(dog.state === "hunting");
  for (const dog of known.toSorted((a, b) => hunts(a) - hunts(b))) {
    if (!view.shows(dog.at, CAT_SIGHT)) continue;
    for (const tile of watchedBy(game, dog)) {
      if (marked.has(keyOf(tile))) continue;
      marked.add(keyOf(tile));
      drawMark(view, tile, hunts(dog) ? "hunted" : "watched");
    }
  }
}
