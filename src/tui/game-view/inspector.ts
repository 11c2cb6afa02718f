import { type Direction, type Point, same, step } from "../../game/compass.js";
import type { BreedName } from "../../game/content/breeds.js";
import { previewOf, shownSearch, traceOf } from "../../game/dog-searches.js";
import { sameMind } from "../../game/mind.js";
import { presentMind } from "../../game/routes.js";
import { type Dog, dogAt, fishOf, type Game, hasBone, isKnown, lootOf } from "../../game/state.js";
import { capitalised, counted, nameOfDog } from "../../game/words.js";
import type { Run } from "../../runs/run.js";
import type { Canvas, Span } from "../drawing/canvas.js";
import { tracedInWords } from "../drawing/marks.js";
import { STYLE } from "../drawing/palette.js";
import { mindInWords } from "../drawing/words.js";
import { type Binding, byDirection, onlyWhen } from "../keys.js";
import type { Host } from "../screen.js";
import { drawGame, type GameLayout } from "./layout.js";
import { searchInWords } from "./narration.js";
import { dogInFocus, listedDogs, OVERLAYS, type Overlay, type Scene } from "./scene.js";

/** The ways of looking at a floor that play and replay share: the selected dog, the overlay and the cursor. */
export class Inspector {
  cursor: Point | undefined;
  /** As last drawn. */
  layout: GameLayout | undefined;
  overlay: Overlay = "routes";
  private selected: number | undefined;
  /** After tuning, the search is shown until time moves on, whatever the overlay. */
  private justTuned = false;
  private tunedDog: number | undefined;
  private depth = 0;

  draw(canvas: Canvas, run: Run, extras: Partial<Scene> = {}): GameLayout {
    this.follow(run);
    const overlay = this.justTuned || this.cursor ? "search" : this.overlay;
    this.layout = drawGame(
      canvas,
      {
        run,
        overlay,
        selected: this.selected ?? (this.justTuned ? this.tunedDog : undefined),
        cursor: this.cursor,
        ...extras,
      },
      this.layout?.map.corner,
    );
    return this.layout;
  }

  /** The rows that come first in a screen's key table: they take the arrows while the cursor is out. */
  cursorKeys(run: () => Run): Binding[] {
    const move = (direction: Direction): void => {
      const next = step(this.cursor ?? run().game.cat.at, direction);
      if (run().game.level.terrain.contains(next)) this.cursor = next;
    };
    return onlyWhen(
      () => this.cursor !== undefined,
      [
        { ...byDirection(move), hint: "move the cursor" },
        { keys: ["escape", "x"], label: "Esc", hint: "done", run: () => this.hideCursor() },
      ],
    );
  }

  /** The rows for looking at a floor. */
  keys(host: Host, run: () => Run, say: (message: string) => void): Binding[] {
    const game = (): Game => this.follow(run());
    return [
      {
        keys: ["tab", "shift-tab"],
        label: "Tab",
        hint: () => this.cursor && "next dog",
        help: "select a dog, to tune its breed",
        run: (key) => say(this.select(game(), key === "tab" ? 1 : -1)),
      },
      { keys: ["o"], label: "o", help: "overlay: routes, search, off", run: () => say(this.nextOverlay(game())) },
      { keys: ["x"], label: "x", help: "look at a tile: g, h and f", run: () => this.lookAt(game().cat.at) },
      {
        keys: ["L"],
        label: "L",
        help: "the lab, on a dog's search",
        run: () => host.go("labOnDog", game(), this.dogForLab(game())),
      },
      {
        keys: ["escape"],
        label: "Esc",
        when: () => this.selected !== undefined || this.justTuned,
        run: () => this.deselect(),
      },
    ];
  }

  lookAt(tile: Point): void {
    this.cursor = tile;
  }

  hideCursor(): void {
    this.cursor = undefined;
    this.justTuned = false;
  }

  /** The breed that the tuning keys apply to, or `undefined` for the pack. */
  breed(run: Run): BreedName | undefined {
    this.follow(run);
    return this.selected === undefined ? undefined : run.game.dogs[this.selected].breed;
  }

  /** Shows what a change of tuning does to a dog's search, and puts it in words. */
  tuned(before: Game, after: Game): string {
    const isChanged = (dog: Dog): boolean =>
      isKnown(after, dog) && !sameMind(presentMind(before, dog), presentMind(after, dog));
    const dog = this.selected === undefined ? listedDogs(after).find(isChanged) : dogInFocus(after, this.selected);
    this.tunedDog = dog?.id;
    this.justTuned = dog !== undefined;
    if (!dog) return "Tuned, as the panel shows. You will see the new search once a dog is in sight.";
    const [was, now] = [previewOf(before, dog), previewOf(after, dog)];
    return `${capitalised(dog.breed)}, now at ${mindInWords(now.mind)}: ${searchInWords(after, now)}. Before: ${searchInWords(before, was)}.`;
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
      ? `${capitalised(nameOfDog(dog))}'s search: ${tracedInWords(traceOf(game, shownSearch(game, dog).search).at(tile))}.`
      : "No dog is in sight, so there is no search to read.";
    return [
      [`${tile.x},${tile.y}: ${tileInWords(game, tile)}.`, STYLE.text],
      [search, STYLE.key],
    ];
  }

  /** The dog in focus, or else any that searches. */
  private dogForLab(game: Game): Dog | undefined {
    return dogInFocus(game, this.selected) ?? listedDogs(game).find((dog) => isKnown(game, dog));
  }

  private nextOverlay(game: Game): string {
    this.overlay = OVERLAYS[(OVERLAYS.indexOf(this.justTuned ? "search" : this.overlay) + 1) % OVERLAYS.length];
    this.justTuned = false;
    if (this.overlay === "search") return `Overlay: ${this.searchOnShow(game)}`;
    return this.overlay === "routes" ? "Overlay: the dogs' routes." : "Overlay off.";
  }

  private deselect(): void {
    this.selected = undefined;
    this.justTuned = false;
  }

  private select(game: Game, by: number): string {
    const ids = [undefined, ...listedDogs(game).map((dog) => dog.id)];
    this.selected = ids.at((ids.indexOf(this.selected) + by) % ids.length);
    if (this.selected === undefined) return "No dog is selected: [ ] { } tune the whole pack.";
    const dog = game.dogs[this.selected];
    if (this.cursor && isKnown(game, dog)) this.cursor = dog.at;
    return `[ ] { } now tune every ${dog.breed}. ${capitalised(this.searchOnShow(game))}`;
  }

  private searchOnShow(game: Game): string {
    const dog = dogInFocus(game, this.selected);
    if (!dog) return "a search is shown once its dog is in sight.";
    const { search, preview } = shownSearch(game, dog);
    return `${nameOfDog(dog)}'s ${preview ? "search would be" : "last search was"} ${searchInWords(game, search)}.`;
  }

  /** A selection means nothing on another floor. */
  private follow({ depth, game }: Run): Game {
    if (depth !== this.depth) this.selected = this.tunedDog = this.cursor = undefined;
    this.depth = depth;
    return game;
  }
}

function tileInWords(game: Game, tile: Point): string {
  const { name, costs } = game.level.terrain.kindAt(tile);
  const dog = dogAt(game, tile);
  const things = [
    same(tile, game.cat.at) && "you",
    dog && isKnown(game, dog) && `${nameOfDog(dog)} (${dog.state})`,
    same(tile, fishOf(game)) && "the fish, which buys a second pick",
    same(tile, game.mouse?.at ?? null) && "your mouse",
    ...game.ground.patches.map(
      ({ kind, tiles, until }) =>
        tiles.some((each) => same(each, tile)) && `${kind}, for ${counted(until - game.tick, "more tick")}`,
    ),
    same(tile, lootOf(game)) && "the loot",
    same(tile, game.level.stairs) && `the stairs (${lootOf(game) ? "locked" : "open"})`,
    hasBone(game, tile) && "a bone",
    costs.cat < Infinity ? `${name}, cost ${costs.cat}` : name,
  ];
  return things.filter(Boolean).join("; ");
}
