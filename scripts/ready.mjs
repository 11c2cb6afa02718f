// Installs and builds whatever is missing or stale. Plain JavaScript, because it runs before there is a compiler.
import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Runs a program, with its output on stderr so that stdout stays the game's own. */
function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * A package manager hands its settings down as variables. Some would spoil an install (`global`, `dry-run`), and npm
 * refuses others in that form (`allow-scripts`). It reads its files anew, so keep only how to reach the packages.
 */
const REACH =
  /^npm_config_(\/\/.*|(@.*:)?registry|(https.|no)?proxy|ca|cafile|strict.ssl|cache|(prefer.)?offline|(user|global)config)$/i;
const isWanted = ([name]) => !/^npm_config_/i.test(name) || REACH.test(name);

function install() {
  console.error("Installing dependencies...");
  const env = Object.fromEntries(Object.entries(process.env).filter(isWanted));
  const ci = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  const caller = process.env.npm_execpath ?? "";
  if (caller.endsWith("npm-cli.js")) return run(process.execPath, [caller, ...ci], { env });

  // Whoever called, the lockfile is npm's. It takes a shell to start npm on Windows.
  const hasNpm = spawnSync("npm --version", { shell: true, env }).status === 0;
  if (hasNpm) return run(`npm ${ci.join(" ")}`, [], { shell: true, env });

  if (!caller) {
    console.error("Cannot find npm. Install the dependencies with your package manager, and try again.");
    process.exit(1);
  }
  const [program, ...args] = /\.[cm]?js$/.test(caller) ? [process.execPath, caller] : [caller];
  run(program, [...args, "install", "--ignore-scripts"], { env: { ...process.env, NODE_ENV: "development" } });
}

// Modern Yarn has no node_modules: it tells Node where each package is.
const underYarn = Boolean(process.versions.pnp);
const tsc = "typescript/bin/tsc";
const compiler = underYarn ? createRequire(import.meta.url).resolve(tsc) : join(root, "node_modules", tsc);

// Only npm leaves this record, so another manager's install is left alone.
const installedAt = changedAt("node_modules/.package-lock.json");
// A minute's grace: npm writes its two lockfiles in either order.
const isStale = installedAt && changedAt("package-lock.json") > installedAt + 60_000;
if (!underYarn && (isStale || !changedAt(join("node_modules", tsc)))) install();

const stamp = "node_modules/.dogstar-built";
const program = "dist/cli/main.js";
const sources = readdirSync(join(root, "src"), { recursive: true }).map((name) => join("src", name));
const builtAt = changedAt(program) && changedAt(stamp);
if ([...sources, "tsconfig.json"].some((path) => changedAt(path) > builtAt)) {
  console.error("Building...");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  run(process.execPath, [compiler]);
  chmodSync(join(root, program), 0o755);
  mkdirSync(join(root, "node_modules"), { recursive: true });
  writeFileSync(join(root, stamp), "");
}
