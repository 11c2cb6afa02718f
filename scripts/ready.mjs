// Installs and builds whatever is missing or stale. Plain JavaScript, because it runs before there is a compiler.
import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Runs a Node program, with its output on stderr so that stdout stays the game's own. */
function run(...args) {
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const compiler = "node_modules/typescript/bin/tsc";
// A minute's grace: npm writes its two lockfiles in either order.
const installedAt = changedAt("node_modules/.package-lock.json") + 60_000;
if (!changedAt(compiler) || changedAt("package-lock.json") > installedAt) {
  console.error("Installing dependencies...");
  // During `npm install --global git+...` and `npm pack --dry-run`, npm would hand those flags down to this call.
  const local = ["--global=false", "--dry-run=false", "--include=dev"];
  run(process.env.npm_execpath, "ci", ...local, "--ignore-scripts", "--no-audit", "--no-fund");
}

const stamp = "node_modules/.dogstar-built";
const program = "dist/cli/main.js";
const sources = readdirSync(join(root, "src"), { recursive: true }).map((name) => join("src", name));
const builtAt = changedAt(program) && changedAt(stamp);
if ([...sources, "tsconfig.json"].some((path) => changedAt(path) > builtAt)) {
  console.error("Building...");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  run(compiler);
  chmodSync(join(root, program), 0o755);
  writeFileSync(join(root, stamp), "");
}
