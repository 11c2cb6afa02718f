import { closeSync, fdatasyncSync, ftruncateSync, openSync, readSync, realpathSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import { MEGABYTE, makeFolder, writeWhole } from "../input/files.js";
import { attempt, Problem } from "../input/problem.js";
import { MAX_RUN_MEGABYTES } from "./entries.js";
import { lock } from "./lock.js";

/** A run file that this process alone may append to. */
export class Journal {
  private readonly descriptor: number;
  private readonly unlock: () => void;
  /** Where the next line goes. Anything beyond is a torn line. */
  private size = 0;
  private torn = false;
  private unsynced = false;
  private closed = false;
  private endsLine = true;

  /** Locks the file, and changes nothing in it. */
  constructor(readonly file: string) {
    this.unlock = this.saving(() => lock(realpathSync(file)));
    try {
      this.descriptor = this.saving(() => openSync(file, "r+"));
    } catch (error) {
      this.unlock();
      throw error;
    }
  }

  /** Makes a new file, which appears whole or not at all. */
  static create(file: string, lines: readonly string[]): Journal {
    const text = `${lines.join("\n")}\n`;
    makeFolder(dirname(file));
    writeWhole(file, text);
    const journal = new Journal(file);
    journal.size = Buffer.byteLength(text);
    return journal;
  }

  /** Goes on after the first `size` bytes, cutting off whatever follows them. */
  keep(size: number): void {
    const last = Buffer.alloc(1);
    this.size = size;
    this.saving(() => {
      readSync(this.descriptor, last, 0, 1, size - 1);
      if (readSync(this.descriptor, Buffer.alloc(1), 0, 1, size) > 0) this.cut();
    });
    this.endsLine = last.toString() === "\n";
  }

  /** Adds all of these lines or, throwing a Problem, none. With `sync` they have reached the disk on return. */
  append(lines: readonly string[], sync: boolean): void {
    const bytes = Buffer.from(`${this.endsLine ? "" : "\n"}${lines.join("\n")}\n`);
    if (this.size + bytes.length > MAX_RUN_MEGABYTES * MEGABYTE) {
      throw new Problem(`cannot save ${this.file}: a run file can be at most ${MAX_RUN_MEGABYTES} MB`);
    }
    this.saving(() => {
      if (this.torn) this.cut();
      this.torn = true;
      try {
        for (let done = 0; done < bytes.length; ) {
          done += writeSync(this.descriptor, bytes, done, bytes.length - done, this.size + done);
        }
        if (sync) fdatasyncSync(this.descriptor);
      } catch (error) {
        this.cut();
        throw error;
      }
    });
    this.torn = false;
    this.unsynced = !sync;
    this.endsLine = true;
    this.size += bytes.length;
  }

  /** If the last sync fails, this throws, but the file is closed all the same. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    try {
      if (this.unsynced) this.saving(() => fdatasyncSync(this.descriptor));
    } finally {
      closeSync(this.descriptor);
      this.unlock();
    }
  }

  private cut(): void {
    ftruncateSync(this.descriptor, this.size);
    this.torn = false;
  }

  private saving<Result>(work: () => Result): Result {
    return attempt(`save ${this.file}`, work);
  }
}
