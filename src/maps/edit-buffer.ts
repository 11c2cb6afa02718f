import type { LevelDraft } from "../game/level.js";

/** The oldest versions are forgotten once those kept for undo take this many bytes. */
const MOST_UNDO_BYTES = 2 ** 28;

/** A map being edited, with undo. */
export class EditBuffer {
  private saved: LevelDraft;
  private readonly earlier: LevelDraft[] = [];

  constructor(public draft: LevelDraft) {
    this.saved = draft;
  }

  get unsaved(): boolean {
    return this.draft !== this.saved;
  }

  /** With `sameStroke`, one undo takes back this change and the last together. */
  change(draft: LevelDraft, sameStroke = false): void {
    const { kinds, costs } = draft.terrain;
    if (!sameStroke) this.earlier.push(this.draft);
    if (
      this.earlier.length * (kinds.byteLength + (costs?.byteLength ?? 0)) > MOST_UNDO_BYTES &&
      this.earlier.length > 1
    )
      this.earlier.shift();
    this.draft = draft;
  }

  undo(): void {
    this.draft = this.earlier.pop() ?? this.draft;
  }

  markSaved(): void {
    this.saved = this.draft;
  }
}
