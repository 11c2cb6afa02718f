import * as fs from "node:fs";
import { dirname } from "node:path";
import { MEGABYTE, makeFolder, readBytes, writeWhole } from "../input/files.js";
import { attempt, Problem } from "../input/problem.js";
import { MAX_RUN_MEGABYTES } from "./entries.js";
import { lock } from "./lock.js";

const NEWLINE = 10;

/**
 * A run file that this process appends to.
 *
 * The lock keeps other games out, but not editors or sync tools. So the journal keeps its own copy of the run, and
 * puts the file back if anything else has changed, replaced or deleted it.
 */
export class Journal {
  private descriptor: number;
  private unlock: () => void;
  /** What the file must hold. It is empty until `keep` is called, and until then the file is never written. */
  private chunks: Buffer[] = [];
  private size = 0;
  /** The file's identity, size and time when this process last wrote to it. */
  private stamp = "";
  private unsynced = false;
  private closed = false;

  /** Locks the file, and changes nothing in it. */
  constructor(readonly file: string) {
    if (!this.saving(() => fs.statSync(file)).isFile())
      throw new Problem(`cannot save ${file}: it is not a plain file`);
    this.unlock = this.saving(() => lock(fs.realpathSync(file)));
    try {
      this.descriptor = this.saving(() => fs.openSync(file, "r+"));
    } catch (error) {
      this.unlock();
      throw error;
    }
  }

  /** Makes a new file, which appears whole or not at all. */
  static create(file: string, lines: readonly string[]): Journal {
    const bytes = Buffer.from(`${lines.join("\n")}\n`);
    makeFolder(dirname(file));
    writeWhole(file, bytes);
    const journal = new Journal(file);
    journal.keep(bytes);
    return journal;
  }

  /** Goes on after these bytes, which the file starts with. A torn line that follows them is cut off. */
  keep(bytes: Buffer): void {
    this.chunks = [bytes];
    this.size = bytes.length;
    this.saving(() => this.trim());
  }

  /** Adds all of these lines or, throwing a Problem, none. With `sync` they have reached the disk on return. */
  append(lines: readonly string[], sync: boolean): void {
    const endsLine = this.chunks.at(-1)?.at(-1) === NEWLINE;
    const bytes = Buffer.from(`${endsLine ? "" : "\n"}${lines.join("\n")}\n`);
    if (this.size + bytes.length > MAX_RUN_MEGABYTES * MEGABYTE) {
      throw new Problem(`cannot save ${this.file}: a run file can be at most ${MAX_RUN_MEGABYTES} MB`);
    }
    this.saving(() => {
      // The second round is for a file that was replaced during the write.
      do {
        this.restore();
        this.write(bytes, sync);
      } while (!this.isIntact());
    });
    this.chunks.push(bytes);
    this.size += bytes.length;
    this.unsynced = !sync;
  }

  /** Makes sure that the file holds the whole run. If that fails, it throws, and can be called again. */
  flush(): void {
    if (this.closed || this.size === 0) return;
    this.saving(() => {
      this.restore();
      if (this.unsynced) fs.fdatasyncSync(this.descriptor);
    });
    this.unsynced = false;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    fs.closeSync(this.descriptor);
    this.unlock();
  }

  private write(bytes: Buffer, sync: boolean): void {
    try {
      for (let done = 0; done < bytes.length; ) {
        done += fs.writeSync(this.descriptor, bytes, done, bytes.length - done, this.size + done);
      }
      if (sync) fs.fdatasyncSync(this.descriptor);
    } catch (error) {
      this.trim();
      throw error;
    }
    this.stamp = stampOf(fs.fstatSync(this.descriptor));
  }

  private trim(): void {
    if (fs.fstatSync(this.descriptor).size > this.size) fs.ftruncateSync(this.descriptor, this.size);
    this.stamp = stampOf(fs.fstatSync(this.descriptor));
  }

  private isIntact(): boolean {
    const found = fs.statSync(this.file, { throwIfNoEntry: false });
    return found !== undefined && stampOf(found) === this.stamp;
  }

  private restore(): void {
    if (this.isIntact()) return;
    const run = Buffer.concat(this.chunks);
    makeFolder(dirname(this.file));
    setAsideUnlessPartOf(run, this.file);
    writeWhole(this.file, run);
    const descriptor = fs.openSync(this.file, "r+");
    fs.closeSync(this.descriptor);
    this.descriptor = descriptor;
    this.keep(run);
    // The lock may have been deleted with the file.
    this.unlock();
    this.unlock = lock(fs.realpathSync(this.file));
  }

  private saving<Result>(work: () => Result): Result {
    return attempt(`save ${this.file}`, work);
  }
}

function stampOf({ dev, ino, size, ctimeMs }: fs.Stats): string {
  return `${dev} ${ino} ${size} ${ctimeMs}`;
}

/** What is found in a run's place may be somebody's work. Unless the run holds all of it, it is kept under another name. */
function setAsideUnlessPartOf(run: Buffer, file: string): void {
  const found = fs.statSync(file, { throwIfNoEntry: false });
  if (!found) return;
  const couldBePart = found.isFile() && found.size <= run.length;
  if (couldBePart && readBytes(file, "a run file", MAX_RUN_MEGABYTES).equals(run.subarray(0, found.size))) return;
  let copy = 1;
  while (fs.existsSync(`${file}.other-${copy}`)) copy++;
  fs.renameSync(file, `${file}.other-${copy}`);
}
