import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Problem } from "../input/problem.js";

/**
 * Claims the right to write a file, and gives the function that lets it go.
 *
 * Each process leaves a claim under its own name and then looks for others. Two that race may both back off, but
 * can never both go on. A claim lasts as long as its process, not for a time: a killed game blocks nobody, and a
 * suspended one keeps its run.
 */
export function lock(file: string): () => void {
  const folder = dirname(file);
  const prefix = `.${basename(file)}.`;
  // The name says it all, so that a claim is made in one step, and even on a full disk.
  const mine = `${prefix}${process.pid}-${birthOf(process.pid)}.lock`;
  const unlock = (): void => rmSync(join(folder, mine), { force: true });
  writeFileSync(join(folder, mine), "");

  for (const name of readdirSync(folder)) {
    const claim =
      name !== mine && name.startsWith(prefix) && /^([1-9]\d*)-(\d*)\.lock$/.exec(name.slice(prefix.length));
    if (!claim) continue;
    const [, pid, birth] = claim;
    if (birthOf(Number(pid)) === birth) {
      unlock();
      throw new Problem(`${file} is in use by another dogstar (process ${pid}); leave that game first`);
    }
    rmSync(join(folder, name), { force: true });
  }
  return unlock;
}

/** What tells a living process from others that had its number, or `undefined` if it is dead. Only Linux says. */
function birthOf(pid: number): string | undefined {
  try {
    if (process.platform !== "linux") return process.kill(pid, 0) && "";
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /s, "").split(" ");
    const [state, startTime] = [fields[0], fields[19]];
    return state === "Z" ? undefined : startTime;
  } catch (error) {
    // EPERM is the answer for another user's process.
    return (error as NodeJS.ErrnoException).code === "EPERM" ? "" : undefined;
  }
}
