import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { LevelDraft } from "../../game/level.js";
import { makeFolder, writeWhole } from "../../input/files.js";
import { slug } from "../../input/plain-text.js";
import { attempt } from "../../input/problem.js";
import type { EditBuffer } from "../../maps/edit-buffer.js";
import { mapText } from "../../maps/map-text.js";

/** Keeps an editor's unsaved work on disk, as a draft among the saves. */
export class Autosave {
  readonly file: string;
  private written: LevelDraft | undefined;

  constructor(
    private readonly saves: string,
    name: string,
    extension: string,
  ) {
    this.file = join(saves, `draft-${slug(name)}-${new Date().toISOString().replace(/\D/g, "")}${extension}`);
  }

  /** Once nothing is unsaved, the draft is removed. */
  update({ draft, unsaved }: EditBuffer): void {
    if (unsaved && (draft !== this.written || !existsSync(this.file))) {
      makeFolder(this.saves);
      writeWhole(this.file, mapText(draft));
    }
    if (!unsaved && this.written) attempt(`remove ${this.file}`, () => rmSync(this.file, { force: true }));
    this.written = unsaved ? draft : undefined;
  }
}
