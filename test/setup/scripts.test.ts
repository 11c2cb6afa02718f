import { spawnSync } from "node:child_process";
import { chmodSync, cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fileWith, ROOT, scratch } from "../support/program.js";

const node = (args, cwd, env) => spawnSync(process.execPath, args, { cwd, env, encoding: "utf8" });

describe.skipIf(process.platform === "win32")("a fresh clone installs", () => {
  /** Stand-ins for the package managers say how they were called, and fail so that nothing is built. */
  function installWith({ caller = "", npm = true, env = {} }) {
    const [clone, bin] = [scratch(), scratch()];
    cpSync(join(ROOT, "scripts"), join(clone, "scripts"), { recursive: true });
    const standIn = `#!${process.execPath}
      if (process.argv[2] === "--version") process.exit();
      const settings = Object.keys(process.env).filter((name) => name.startsWith("npm_config_"));
      console.log(require("node:path").basename(__filename), process.argv[2], ...settings);
      process.exit(1);`;
    for (const name of [npm && "npm", caller].filter(Boolean)) {
      chmodSync(fileWith(standIn, name, bin), 0o755);
    }
    const { stderr } = node(["scripts/start.mjs"], clone, {
      PATH: bin,
      npm_execpath: caller ? join(bin, caller) : undefined,
      ...env,
    });
    return stderr.trim().split("\n").at(-1);
  }

  test.each(["yarn.js", "pnpm.cjs", "bun", ""])("from npm's lockfile when the caller is %j", (caller) => {
    expect(installWith({ caller })).toBe("npm ci");
  });

  test.each(["yarn.js", "bun"])("with %s where there is no npm", (caller) => {
    expect(installWith({ caller, npm: false })).toBe(`${caller} install`);
  });

  test("or says that nothing can", () => {
    expect(installWith({ npm: false })).toMatch(/^Cannot find npm/);
  });

  test("from the caller's registry, without its other settings", () => {
    const env = { npm_config_registry: "x", npm_config_allow_scripts: "x", npm_config_global: "true" };
    expect(installWith({ caller: "npm-cli.js", env })).toBe("npm-cli.js ci npm_config_registry");
  });
});

test.each([
  ["npm", "INIT_CWD", "dogstar", true],
  ["bun", "npm_config_local_prefix", "dogstar", true],
  ["npm", "INIT_CWD", "another", false],
])("%s's %s, in a script of %s, is where files are looked for: %s", (manager, variable, name, moves) => {
  const typedIn = join(ROOT, "docs");
  const env = { npm_config_user_agent: `${manager}/1`, npm_package_name: name, [variable]: typedIn };
  const report = "console.log(JSON.stringify([process.cwd(), process.env.DOGSTAR_SAVES]))";
  const { stdout } = node(["--import", "./scripts/checkout.mjs", "-e", report], ROOT, env);
  expect(JSON.parse(stdout)).toEqual([moves ? typedIn : join(ROOT, "docs/.."), join(ROOT, "saves")]);
});
