import type { BreedName } from "../../game/breeds.js";
import { type Point, same, step } from "../../game/compass.js";
import { previewOf, readingOf } from "../../game/readings.js";
import { type Dog, dogAt, type Game, hasBone, isKnown, lootOf } from "../../game/state.js";
import { MOUNTAIN, PLAIN } from "../../game/terrain.js";
import type { Run } from "../../runs/run.js";
import { DIRECTION_KEYS } from "../bindings.js";
import type { Canvas, Span } from "../canvas.js";
import type { Key } from "../input.js";
import { INK } from "../palette.js";
import { drawGame, type GameLayout } from "../views/game.js";
import { tracedInWords } from "../views/marks.js";
import { searchInWords } from "../views/narration.js";
import { dogInFocus, OVERLAYS, type Overlay, rollCall, type Scene, traceOf } from "../views/scene.js";
import { capitalised, mindInWords } from "../words.js";

/** The ways of looking at a floor that play and replay share: the selected dog, the overlay and the cursor. */
export class Inspector {
  cursor: Point | undefined;
  /** As last drawn. */
  layout: GameLayout | undefined;
  private overlay: Overlay = "routes";
  private selected: number | undefined;
  /** After tuning, the search is shown until time moves on, whatever the overlay. */
  private justTuned = false;
  private depth = 0;

  draw(canvas: Canvas, run: Run, extras: Partial<Scene> = {}): GameLayout {
    this.follow(run);
    const overlay = this.justTuned || this.cursor ? "search" : this.overlay;
    this.layout = drawGame(
      canvas,
      { run, overlay, selected: this.selected, cursor: this.cursor, ...extras },
      this.layout?.map.corner,
    );
    return this.layout;
  }

  /** Says whether the key was one of its own. */
  press(key: Key, run: Run, say: (message: string) => void): boolean {
    this.follow(run);
    const { game } = run;
    const direction = DIRECTION_KEYS.get(key);
    if (this.cursor && direction) {
      const next = step(this.cursor, direction);
      if (game.level.terrain.contains(next)) this.cursor = next;
    } else if (key === "x") {
      this.cursor = this.cursor ? undefined : game.cat.at;
    } else if (key === "tab" || key === "shift-tab") {
      say(this.select(game, key === "tab" ? 1 : -1));
    } else if (key === "o") {
      this.overlay = OVERLAYS[(OVERLAYS.indexOf(this.justTuned ? "search" : this.overlay) + 1) % OVERLAYS.length];
      this.justTuned = false;
      say(
        { routes: "Overlay: the dogs' routes.", search: `Overlay: ${this.searchOnShow(game)}`, off: "Overlay off." }[
          this.overlay
        ],
      );
    } else if (key === "escape" && (this.cursor || this.selected !== undefined || this.justTuned)) {
      if (!this.cursor) this.selected = undefined;
      this.cursor = undefined;
      this.justTuned = false;
    } else {
      return false;
    }
    return true;
  }

  /** The breed that the tuning keys apply to, or `undefined` for the pack. */
  breed(run: Run): BreedName | undefined {
    this.follow(run);
    return this.selected === undefined ? undefined : run.game.dogs[this.selected].breed;
  }

  /** The dog that the lab opens on: the one in focus, or else any that searches. */
  dogForLab(run: Run): Dog | undefined {
    this.follow(run);
    return dogInFocus(run.game, this.selected) ?? rollCall(run.game).find((dog) => isKnown(run.game, dog));
  }

  /** Shows what a change of tuning does to a dog's search, and puts it in words. */
  tuned(before: Game, after: Game): string {
    const dog = dogInFocus(after, this.selected);
    this.justTuned = dog !== undefined;
    if (!dog) return "Tuned, as the panel shows. You will see the new search once a dog is in sight.";
    const [was, now] = [previewOf(before, dog), previewOf(after, dog)];
    return `${capitalised(dog.breed)}, now at ${mindInWords(now)}: ${searchInWords(after, now)}. Before: ${searchInWords(before, was)}.`;
  }

  timePassed(): void {
    this.justTuned = false;
  }

  /** What is under the cursor, and what the search on show knows of it. */
  underCursor(game: Game): Span[] | undefined {
    const tile = this.cursor;
    if (!tile) return undefined;
    const dog = dogInFocus(game, this.selected);
    const search = dog
      ? `The ${dog.breed}'s search: ${tracedInWords(traceOf(game, dog).at(tile))}.`
      : "No dog is in sight, so there is no search to read.";
    return [
      [`${tile.x},${tile.y}: ${tileInWords(game, tile)}.`, INK.text],
      [search, INK.key],
    ];
  }

  private select(game: Game, by: number): string {
    const ids = [undefined, ...rollCall(game).map((dog) => dog.id)];
    this.selected = ids.at((ids.indexOf(this.selected) + by) % ids.length);
    if (this.selected === undefined) return "No dog is selected: [ ] { } tune the whole pack.";
    const dog = game.dogs[this.selected];
    if (this.cursor && isKnown(game, dog)) this.cursor = dog.at;
    return `[ ] { } now tune every ${dog.breed}. ${capitalised(this.searchOnShow(game))}`;
  }

  private searchOnShow(game: Game): string {
    const dog = dogInFocus(game, this.selected);
    if (!dog) return "a search is shown once its dog is in sight.";
    const { search, preview } = readingOf(game, dog);
    return `the ${dog.breed}'s ${preview ? "search would be" : "last search was"} ${searchInWords(game, search)}.`;
  }

  /** A selection means nothing on another floor. */
  private follow({ depth }: Run): void {
    if (depth === this.depth) return;
    this.depth = depth;
    this.selected = undefined;
    this.cursor = undefined;
  }
}

function tileInWords(game: Game, tile: Point): string {
  const ground = game.level.terrain.at(tile);
  const dog = dogAt(game, tile);
  const things = [
    same(tile, game.cat.at) && "you",
    dog && isKnown(game, dog) && `a ${dog.breed} (${dog.state})`,
    same(tile, lootOf(game)) && "the loot",
    same(tile, game.level.stairs) && `the stairs (${lootOf(game) ? "locked" : "open"})`,
    hasBone(game, tile) && "a bone",
    ground === PLAIN ? "plain, cost 1" : ground === MOUNTAIN ? "mountain, cost 3" : "wall",
  ];
  return things.filter(Boolean).join("; ");
}
