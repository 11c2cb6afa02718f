import { basename, join, parse, resolve } from "node:path";
import { type Point, same } from "../../game/compass.js";
import { BREED_NAMES, BREEDS, letterFor } from "../../game/content/breeds.js";
import { TERRAIN } from "../../game/content/terrain.js";
import { hasPieces, type LevelDraft } from "../../game/level.js";
import { EXACT, type Mind } from "../../game/mind.js";
import { DIALS } from "../../game/tuning.js";
import { writeWhole } from "../../input/files.js";
import { slug } from "../../input/plain-text.js";
import { Problem } from "../../input/problem.js";
import { shellPath } from "../../input/shell.js";
import { EditBuffer } from "../../maps/edit-buffer.js";
import { lineBetween, painted, paintedCost } from "../../maps/edits.js";
import { MAP_LETTERS } from "../../maps/map-rows.js";
import { extensionFor, mapText, opensAgain } from "../../maps/map-text.js";
import type { Ends } from "../../measure/comparison.js";
import type { Diagonals } from "../../search/index.js";
import { costScale } from "../drawing/cost-scale.js";
import type { Binding } from "../keys.js";
import type { Host, Screen } from "../screen.js";
import { Autosave } from "./autosave.js";
import { DetailsScreen } from "./details.js";
import { SaveAsScreen } from "./save-as.js";

export interface EditorSetup {
  draft: LevelDraft;
  name: string;
  /** The level file that it came from. */
  file: string | undefined;
  /** What bare terrain is filled from, to be played. */
  seed: string;
  depth: number | undefined;
}

/** What the editor needs from the screen that shows its level. */
export interface EditorView {
  screen: Screen;
  say(message: string): void;
  /** Where the cursor is, if it is out. */
  cursor(): Point | undefined;
  takeCursor(): void;
  /** The search on show, which is saved with the map. */
  demonstration(): Ends & { minds: readonly Mind[]; diagonals: Diagonals };
}

const DOG_LETTERS = BREED_NAMES.map((breed) => letterFor(breed));

/** Changes a level, saves it and plays it. It draws nothing itself. */
export class Editor {
  readonly buffer: EditBuffer;
  /** The letter that the mouse paints. */
  brush: string | undefined;
  private file: string;
  private autosave: Autosave;
  /** The last tile that the mouse painted, and whether its stroke has changed anything. */
  private stroke: { tile: Point; hasPainted: boolean } | undefined;

  constructor(
    private readonly host: Host,
    private readonly setup: EditorSetup,
  ) {
    this.buffer = new EditBuffer(setup.draft);
    this.file = setup.file ?? `${slug(parse(setup.name).name) || "level"}${extensionFor(setup.draft)}`;
    this.autosave = this.newAutosave();
    // The first writing of a large map of costs is slow, and no key should wait for it.
    if (setup.draft.terrain.costs && host.sessionOptions.live) mapText(setup.draft);
  }

  /** A line that says what the keys do, while there is a brush. */
  get advice(): string | undefined {
    const { brush } = this;
    return (
      brush && `Painting ${brush === "@" ? "the cat" : brush}: type a tile, or drag the mouse. u undo, s save, p play.`
    );
  }

  // biome-ignore format: a table
  keys(view: EditorView): Binding[] {
    const painting = (letters: string[], help: string): Binding => ({ keys: letters, label: letters.join(""), help, run: (letter) => this.paintWith(letter, view) });
    const common: Binding[] = [
      { keys: ["e"], label: "e", help: "edit size, title, hint, tricks", run: () => this.host.open(new DetailsScreen(this.host, view.screen, this.buffer.draft, (draft) => this.edit(() => this.buffer.change(draft)))) },
      { keys: ["u"], label: "u", help: "undo", run: () => this.edit(() => this.buffer.undo()) },
      { keys: ["s"], label: "s", help: "save the level", run: () => this.askToSave(view) },
      ];
    if (this.buffer.draft.terrain.costs) return [painting(["#", ".", "^"], "paint wall, least or most cost"), ...common];
    return [
      painting(TERRAIN.map(({ letter }) => letter), "paint; the mouse paints on"),
      painting(MAP_LETTERS.filter((letter) => !/[A-Z]/.test(letter) && !TERRAIN.some((kind) => kind.letter === letter)), "place the cat, or a thing"),
      { ...painting(DOG_LETTERS, "place a dog, by its letter"), label: `${DOG_LETTERS.slice(0, 3).join(" ")} ...` },
      { keys: ["z"], label: "z", help: "send a dog to sleep, wake it", run: () => this.toggleSleep(view.cursor()) },
      ...common,
      { keys: ["p"], label: "p", help: "play it", run: () => this.play() },
    ];
  }

  /** A drag paints every tile between this one and the last. Nothing that would shut in the start or the goal goes on them. */
  paintWithBrush(tile: Point, isDrag: boolean, { from, to }: Ends): void {
    const { brush } = this;
    if (!brush) return;
    const last = isDrag ? this.stroke : undefined;
    const blocks = TERRAIN.some(({ letter, costs }) => letter === brush && costs.dog === Infinity);
    const tiles = (last ? lineBetween(last.tile, tile) : [tile]).filter(
      (each) => !blocks || !(same(each, from) || same(each, to)),
    );
    this.stroke = { tile, hasPainted: tiles.length > 0 || (last?.hasPainted ?? false) };
    if (tiles.length > 0) this.edit(() => this.buffer.change(this.paintedWith(brush, tiles), last?.hasPainted));
  }

  /** Says where any unsaved work is kept. */
  close(): string | undefined {
    this.autosave.update(this.buffer);
    return this.buffer.unsaved
      ? `Your unsaved level is kept. Open it with: dogstar lab ${shellPath(this.autosave.file)}`
      : undefined;
  }

  private edit(change: () => void): void {
    change();
    this.autosave.update(this.buffer);
  }

  /** If the cursor is not out, a letter only brings it out, since the start and the goal are not to be painted over. */
  private paintWith(letter: string, view: EditorView): void {
    const tile = view.cursor();
    view.takeCursor();
    this.brush = letter;
    if (tile) this.paintWithBrush(tile, false, view.demonstration());
    if (tile && !this.stroke?.hasPainted) view.say("That would shut in A or B. Move the cursor first.");
  }

  private paintedWith(letter: string, tiles: readonly Point[]): LevelDraft {
    const { draft } = this.buffer;
    if (!draft.terrain.costs) return painted(draft, tiles, letter);
    const costs = costScale(draft.terrain.costs).map(({ most }) => most);
    const [least = 1, most = least] = [costs[0], costs.at(-1)];
    return paintedCost(draft, tiles, letter === "#" ? 0 : letter === "." ? least : most > least ? most : 3 * least);
  }

  private toggleSleep(tile: Point | undefined): void {
    const dog = this.buffer.draft.dogs.find(({ at, breed }) => same(at, tile ?? null) && !BREEDS[breed].chained);
    if (dog) this.edit(() => this.buffer.change(this.paintedWith(letterFor(dog.breed, !dog.asleep), [dog.at])));
  }

  private askToSave({ screen, say, demonstration }: EditorView): void {
    const save = (file: string): void => {
      const { draft } = this.buffer;
      if (!opensAgain(draft, file)) throw new Problem(`this map must be saved as a ${extensionFor(draft)} file`);
      const { from, to, minds, diagonals } = demonstration();
      const [weights, beliefs] = DIALS.map((dial) => minds.map((mind) => mind[dial]));
      const isUsual = beliefs.every((belief) => belief === EXACT.mountainCost);
      writeWhole(
        file,
        mapText({ ...draft, header: { ...draft.header, from, to, weights, beliefs: isUsual ? undefined : beliefs } }),
      );
      // A level that is saved over its own draft must not be removed with it.
      if (resolve(file) === resolve(this.autosave.file)) this.autosave = this.newAutosave();
      this.edit(() => this.buffer.markSaved());
      this.file = file;
      const options = [
        draft.terrain.costs && ` --from ${from.x},${from.y} --to ${to.x},${to.y}`,
        diagonals !== "never" && ` --diagonals ${diagonals}`,
      ];
      const lack = this.lack();
      if (options.some(Boolean))
        say(`Saved. Open it with: dogstar lab ${shellPath(file)}${options.filter(Boolean).join("")}`);
      else
        say(
          lack
            ? `Saved. To be played, it still needs ${lack}.`
            : `Saved. Play it with: dogstar play ${shellPath(file)}`,
        );
    };
    this.host.open(new SaveAsScreen(this.host, screen, this.file, save));
  }

  /** Trial runs are saved in a folder of their own, so that none becomes the run to continue. */
  private async play(): Promise<void> {
    const lack = this.lack();
    if (lack) throw new Problem(`to be played, this level needs ${lack}`);
    const [{ Session }, { requestForLevel }] = await Promise.all([
      import("../../runs/session.js"),
      import("../../runs/requests.js"),
    ]);
    const { draft } = this.buffer;
    const { sessionOptions } = this.host;
    const request = draft.cat
      ? requestForLevel(draft, basename(this.file))
      : requestForLevel(draft, basename(this.file), this.setup.seed, this.setup.depth);
    await this.host.go(
      "play",
      Session.start(request, { ...sessionOptions, saves: join(sessionOptions.saves, "trials") }),
      true,
    );
  }

  private newAutosave(): Autosave {
    return new Autosave(this.host.sessionOptions.saves, parse(this.file).name, extensionFor(this.buffer.draft));
  }

  /** What play needs and the level has not got. A map with nothing on it lacks nothing, since it is filled for you. */
  private lack(): string | undefined {
    const { draft } = this.buffer;
    if (draft.cat) return draft.stairs ? undefined : "stairs";
    return hasPieces(draft) ? "the cat" : undefined;
  }
}
