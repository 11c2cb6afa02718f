import { spawnSync } from "node:child_process";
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

/** When a process started, as digits, or `undefined` if it is dead. This tells it from others that had its number. */
function birthOf(pid: number): string | undefined {
  try {
    if (process.platform !== "linux") return process.kill(pid, 0) && askSystemForBirth(pid);
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /s, "").split(" ");
    const [state, startTime] = [fields[0], fields[19]];
    return state === "Z" ? undefined : startTime;
  } catch (error) {
    // EPERM is the answer for another user's process.
    return (error as NodeJS.ErrnoException).code === "EPERM" ? askSystemForBirth(pid) : undefined;
  }
}

function askSystemForBirth(pid: number): string {
  const [program, ...args] =
    process.platform === "win32"
      ? ["powershell", "-NoProfile", "-Command", `(Get-Process -Id ${pid}).StartTime.ToFileTimeUtc()`]
      : ["ps", "-o", "lstart=", "-p", `${pid}`];
  // Every game must get the same digits, whatever its user's language and time zone.
  const { stdout } = spawnSync(program, args, { encoding: "utf8", env: { ...process.env, LC_ALL: "C", TZ: "UTC" } });
  return (stdout ?? "").replace(/\D/g, "");
}
