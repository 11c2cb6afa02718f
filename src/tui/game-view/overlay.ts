import { distance, type Point, pathAlong, same } from "../../game/compass.js";
import { MOUNTAIN, PLAIN } from "../../game/content/terrain.js";
import { firstExpansions, shownSearch, traceOf } from "../../game/dog-searches.js";
import { approaches } from "../../game/forecast.js";
import { patrolRoute } from "../../game/routes.js";
import { watchedBy } from "../../game/senses.js";
import { type Dog, type DogSearch, type Game, isChasing, thinkingLeft } from "../../game/state.js";
import { drawMark, drawRoute, drawTrace } from "../drawing/marks.js";
import { colourOf, STYLE } from "../drawing/palette.js";
import { BOLD, LOUD, partsOf, style } from "../drawing/style.js";
import type { Viewport } from "../drawing/viewport.js";
import { numberOf } from "./dog-looks.js";
import { dogInFocus, type Scene } from "./scene.js";

export const NEXT_GLYPHS = "◆▲";
export const PATROL_GLYPHS = "╌╎";

/** A route carries its dog's number first at this step, and then this often. */
const NUMBERED = { first: 4, every: 9 };
/** So that a huge pack or map costs a frame little: the most dogs, and the most tiles of each search, that are drawn. */
const MOST_DOGS = 40;
const MOST_TILES = 4000;

const expansions = new WeakMap<DogSearch, readonly Point[]>();

/** Draws what the known dogs watch, think and will do. */
export function drawOverlay(
  view: Viewport,
  { run: { game }, overlay, selected, aiming }: Scene,
  known: readonly Dog[],
): void {
  if (aiming) {
    for (const { dog, path } of aiming.shown.effects ?? []) drawNumberedRoute(view, game, dog, path);
    return;
  }
  const focus = overlay === "search" && dogInFocus(game, selected);
  if (focus) {
    const { search } = shownSearch(game, focus);
    drawTrace(view, traceOf(game, search));
    drawRoute(view, pathAlong(search.from, search.route), STYLE.searchRoute);
    return;
  }
  const gap = (dog: Dog): number => (dog.id === selected ? -1 : distance(dog.at, game.cat.at));
  // The nearest is drawn last, and so on top.
  const dogs = known.toSorted((a, b) => gap(b) - gap(a)).slice(-MOST_DOGS);
  if (overlay === "routes") for (const dog of dogs) drawThought(view, game, dog);
  for (const dog of dogs) {
    // A hunter already knows where the cat is, so what it watches matters less than its route.
    if (dog.state !== "hunting" || dog.id === selected)
      for (const tile of watchedBy(game, dog)) drawMark(view, tile, "watched");
  }
  if (overlay === "off") return;
  for (const dog of dogs) if (dog.state === "patrolling") drawPatrol(view, game, dog);
  const coming = approaches(game);
  for (const dog of dogs) {
    const route =
      dog.id === selected ? dog.route : thinkingLeft(game, dog) > 1 ? "" : (coming?.[dog.id].walks ?? dog.route);
    if (isChasing(dog)) drawNumberedRoute(view, game, dog, pathAlong(dog.at, route));
  }
  for (const dog of dogs) {
    const next = coming?.[dog.id].next ?? dog.at;
    if (!same(next, dog.at))
      view.put(next, NEXT_GLYPHS[Number(view.terrain.at(next) === MOUNTAIN)], style(colourOf(dog), 239, BOLD | LOUD));
  }
}

/** The tiles that a thinking dog has expanded so far, with those of the latest tick in its own colour. */
function drawThought(view: Viewport, game: Game, dog: Dog): void {
  const { search } = dog;
  const left = thinkingLeft(game, dog);
  if (!search || search.ticks === 0 || left === 0 || dog.setOff || dog.route === "") return;
  const tiles = expansions.get(search) ?? firstExpansions(game, search, MOST_TILES);
  expansions.set(search, tiles);
  const reachedAfter = (ticks: number): number => Math.ceil((search.expanded * ticks) / search.ticks);
  const elapsed = Math.max(1, search.ticks - left + 1);
  const latest = {
    from: reachedAfter(elapsed - 1),
    look: style(colourOf(dog), partsOf(STYLE.closed).background, BOLD),
  };
  for (let i = 0; i < Math.min(tiles.length, reachedAfter(elapsed)); i++) {
    if (view.shows(tiles[i])) drawMark(view, tiles[i], "closed", i < latest.from ? STYLE.thought : latest.look);
  }
}

function drawPatrol(view: Viewport, game: Game, dog: Dog): void {
  const home = game.level.dogs[dog.id].at;
  for (const path of [pathAlong(home, patrolRoute(game, { ...dog, at: home })), pathAlong(dog.at, dog.route)]) {
    for (const [i, tile] of path.entries()) {
      const isUpright = (path[i + 1] ?? path[i - 1] ?? tile).x === tile.x;
      if (view.terrain.at(tile) === PLAIN) view.put(tile, PATROL_GLYPHS[Number(isUpright)], style(colourOf(dog)));
    }
  }
}

function drawNumberedRoute(view: Viewport, game: Game, dog: Dog, path: readonly Point[]): void {
  const look = style(colourOf(dog));
  drawRoute(view, path, look);
  const number = numberOf(game, dog);
  for (let i = NUMBERED.first; number && i < path.length - 1; i += NUMBERED.every) {
    const isLevel = path[i - 1].y === path[i + 1].y;
    if (view.terrain.at(path[i]) === PLAIN) view.put(path[i], number, look, isLevel ? "━" : " ");
  }
}
