import { existsSync, statSync, writeFileSync } from "node:fs";
import { attempt, Problem } from "../input/problem.js";
import { RUN_EXTENSION } from "../runs/saves.js";

/** Writes a picture or a recording, but never over what it was made from, nor over a run. */
export function exportTo(file: string, text: string, source: string | undefined): void {
  const identity = (path: string): string => {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev} ${ino}`;
  };
  const isSource = (): boolean => source !== undefined && existsSync(source) && identity(source) === identity(file);
  if (existsSync(file) && (file.toLowerCase().endsWith(RUN_EXTENSION) || isSource())) {
    throw new Problem(`will not write over ${file}: it is a run, or the input. Choose another name`);
  }
  attempt(`write ${file}`, () => writeFileSync(file, text));
}
