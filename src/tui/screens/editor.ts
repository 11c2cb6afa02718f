import { mkdirSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { formatLevel } from "../../dungeon/level-file.js";
import { Sketch } from "../../dungeon/sketch.js";
import { type Point, same } from "../../game/compass.js";
import type { Plan } from "../../game/level.js";
import { writeWhole } from "../../input/files.js";
import { slug } from "../../input/plain-text.js";
import { attempt, Problem } from "../../input/problem.js";
import { shellWord } from "../../runs/sharing.js";
import type { App, Screen } from "../app.js";
import * as doors from "./doors.js";
import { SaveAsScreen } from "./save-as.js";

/** The lab as a level editor: what becomes of its sketch. */
export class Editor {
  readonly sketch: Sketch;
  private file: string;

  constructor(
    private readonly app: App,
    plan: Plan,
    name: string,
    file = `${slug(parse(name).name) || "level"}.txt`,
  ) {
    this.sketch = new Sketch(plan);
    this.file = file;
  }

  /** Says whether there was a dog there that can sleep. */
  toggleSleep(tile: Point): boolean {
    const dog = this.sketch.plan.dogs.find(({ at, breed }) => same(at, tile) && breed !== "watchdog");
    const letter = this.sketch.letterAt(tile);
    if (dog) this.sketch.paint(tile, dog.asleep ? letter.toUpperCase() : letter.toLowerCase());
    return dog !== undefined;
  }

  askToSave(lab: Screen, onSaved: (file: string) => void): void {
    const save = (file: string): void => {
      writeWhole(file, formatLevel(this.sketch.plan));
      this.sketch.markSaved();
      this.file = file;
      onSaved(file);
    };
    this.app.open(new SaveAsScreen(this.app, lab, this.file, save));
  }

  async play(seed: string): Promise<void> {
    const { plan } = this.sketch;
    if (!plan.cat && (plan.stairs || plan.loot || plan.bones.length + plan.dogs.length > 0)) {
      throw new Problem("place the cat first. Only a map with nothing on it is filled for you");
    }
    const [{ Session }, { orderForLevel }] = await Promise.all([
      import("../../runs/session.js"),
      import("../../runs/orders.js"),
    ]);
    await doors.play(
      this.app,
      Session.start(orderForLevel(plan, basename(this.file), plan.cat ? undefined : seed), this.app.venue),
      true,
    );
  }

  /** Keeps unsaved work as a draft among the saves, and says where. */
  keepDraft(): string | undefined {
    if (!this.sketch.unsaved) return undefined;
    const { saves } = this.app.venue;
    const file = join(saves, `draft-${slug(parse(this.file).name)}-${new Date().toISOString().replace(/\D/g, "")}.txt`);
    attempt(`keep a draft in ${saves}`, () => mkdirSync(saves, { recursive: true }));
    writeWhole(file, formatLevel(this.sketch.plan));
    return `Your unsaved level is kept. Open it with: dogstar lab ${shellWord(file)}`;
  }
}
