import { existsSync, rmSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { formatLevel } from "../../dungeon/level-file.js";
import { Sketch } from "../../dungeon/sketch.js";
import { BREEDS, letterFor } from "../../game/breeds.js";
import { type Point, same } from "../../game/compass.js";
import { hasPieces, type Plan } from "../../game/level.js";
import { makeFolder, writeWhole } from "../../input/files.js";
import { slug } from "../../input/plain-text.js";
import { attempt, Problem } from "../../input/problem.js";
import { shellPath } from "../../input/shell.js";
import type { App, Screen } from "../app.js";
import * as doors from "./doors.js";
import { SaveAsScreen } from "./save-as.js";

/** The lab as a level editor: what becomes of its sketch. */
export class Editor {
  readonly sketch: Sketch;
  private file: string;
  private draft: { file: string; plan: Plan } | undefined;

  constructor(
    private readonly app: App,
    plan: Plan,
    name: string,
    file = `${slug(parse(name).name) || "level"}.txt`,
  ) {
    this.sketch = new Sketch(plan);
    this.file = file;
  }

  toggleSleep(tile: Point): void {
    const dog = this.sketch.plan.dogs.find(({ at, breed }) => same(at, tile) && !BREEDS[breed].chained);
    if (dog) this.sketch.paint(tile, letterFor(dog.breed, !dog.asleep));
  }

  askToSave(lab: Screen, say: (message: string) => void): void {
    const save = (file: string): void => {
      writeWhole(file, formatLevel(this.sketch.plan));
      this.sketch.markSaved();
      if (this.draft && resolve(file) === resolve(this.draft.file)) this.draft = undefined;
      this.keepDraft();
      this.file = file;
      const lack = this.lack();
      say(
        lack ? `Saved. To be played, it still needs ${lack}.` : `Saved. Play it with: dogstar play ${shellPath(file)}`,
      );
    };
    this.app.open(new SaveAsScreen(this.app, lab, this.file, save));
  }

  /** Trial runs are saved in a folder of their own, so that none becomes the run to continue. */
  async play(seed: string, depth = 1): Promise<void> {
    const lack = this.lack();
    if (lack) throw new Problem(`to be played, this level needs ${lack}`);
    const [{ Session }, { orderForLevel }] = await Promise.all([
      import("../../runs/session.js"),
      import("../../runs/orders.js"),
    ]);
    const { plan } = this.sketch;
    const { venue } = this.app;
    const order = plan.cat
      ? orderForLevel(plan, basename(this.file))
      : orderForLevel(plan, basename(this.file), seed, depth);
    await doors.play(this.app, Session.start(order, { ...venue, saves: join(venue.saves, "trials") }), true);
  }

  /** Keeps unsaved work on disk, as a draft among the saves, and gives its file. With none, the draft is removed. */
  keepDraft(): string | undefined {
    const { plan, unsaved } = this.sketch;
    const { saves } = this.app.venue;
    const name = `draft-${slug(parse(this.file).name)}-${new Date().toISOString().replace(/\D/g, "")}.txt`;
    const file = this.draft?.file ?? join(saves, name);
    if (!unsaved) {
      if (this.draft) attempt(`remove ${file}`, () => rmSync(file, { force: true }));
      this.draft = undefined;
    } else if (plan !== this.draft?.plan || !existsSync(file)) {
      makeFolder(saves);
      writeWhole(file, formatLevel(plan));
      this.draft = { file, plan };
    }
    return this.draft?.file;
  }

  /** What play needs and the sketch has not got. A map with nothing on it lacks nothing, since it is filled for you. */
  private lack(): string | undefined {
    const { plan } = this.sketch;
    if (plan.cat) return plan.stairs ? undefined : "stairs";
    return hasPieces(plan) ? "the cat" : undefined;
  }
}
