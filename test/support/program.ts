import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import { drawn } from "./scenes.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PROGRAM = join(ROOT, "dist/cli/main.js");

const SCRATCH = mkdtempSync(join(tmpdir(), "dogstar-test-"));
afterAll(() => rmSync(SCRATCH, { recursive: true, force: true }));

export const scratch = () => mkdtempSync(join(SCRATCH, "in-"));

export function fileWith(content, name = "level.txt", folder = scratch()) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export const levelFile = (text) => fileWith(drawn(text));

/** Runs the compiled program, as a user would, with its own folder for saves unless one is given. */
export function dogstar(args, { saves = scratch(), env = {}, node = [] } = {}) {
  const options = {
    cwd: saves,
    encoding: "utf8",
    maxBuffer: Infinity,
    timeout: 55_000,
    env: { ...process.env, DOGSTAR_SAVES: saves, ...env },
  };
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, PROGRAM, ...args], options);
  return { status, stdout, stderr };
}

/** The JSON of a command that must succeed. */
export function jsonOf(args, options) {
  const { status, stdout, stderr } = dogstar([...args, "--json"], options);
  if (status !== 0) throw new Error(`exit ${status}: ${stderr}`);
  return JSON.parse(stdout);
}
