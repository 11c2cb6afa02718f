import { statSync, writeFileSync } from "node:fs";
import { attempt, Problem } from "../input/problem.js";

/** Writes a picture or a recording. It replaces an earlier one, but never a file of another sort, such as a run. */
export function exportTo(file: string, text: string, extension: string): void {
  attempt(`write ${file}`, () => {
    const there = statSync(file, { throwIfNoEntry: false });
    if (there?.isFile() && there.size > 0 && !file.toLowerCase().endsWith(extension)) {
      throw new Problem(`will not write over ${file}, which is not a ${extension} file. Choose another name`);
    }
    writeFileSync(file, text);
  });
}
