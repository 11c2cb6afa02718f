import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { BREEDS, HUNTERS } from "../../src/game/content/breeds.js";
import { dogstar, fileWith, jsonOf, PROGRAM, ROOT, scratch } from "../support/program.js";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];

const page = (name) => readFileSync(join(ROOT, name), "utf8");
const blocks = (name, language) =>
  [...page(name).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map(([, code]) => code);

test("the library's examples give what they say, through the package's own export", () => {
  const script = blocks("docs/library.md", "js")
    .join("\n")
    .replace(/^(.*); \/\/ → (.*)$/gm, "assert.deepStrictEqual($1, $2); checked++;");
  const input = `import assert from "node:assert"; let checked = 0;\n${script}\nconsole.log(checked);`;
  const { stderr, stdout } = spawnSync(process.execPath, ["--input-type=module"], {
    cwd: ROOT,
    input,
    encoding: "utf8",
  });
  expect([stderr, Number(stdout.replace(/\D\[\d+m/g, ""))]).toEqual(["", page("docs/library.md").match(/→/g).length]);
});

test.skipIf(process.platform === "win32").each(PAGES.filter((name) => /^dogstar /m.test(page(name))))(
  "every command in %s runs",
  (name) => {
    const saves = scratch();
    cpSync(join(ROOT, "examples"), join(saves, "examples"), { recursive: true });
    const commands = blocks(name, "sh")
      .join("")
      .split("\n")
      .filter((line) => line.startsWith("dogstar "))
      .map((line) => line.replace(/ +#.*/, ""));
    const env = { ...process.env, DOGSTAR_SAVES: saves };
    for (const command of commands) {
      const needsTerminal = /^dogstar (play|resume|lab)\b/.test(command) && !command.includes("--keys");
      const line = `dogstar() { "${process.execPath}" "${PROGRAM}" "$@"; }; ${command} ${needsTerminal ? "--keys q" : ""}`;
      const { status, stderr } = spawnSync("bash", ["-c", line], { cwd: saves, env, encoding: "utf8" });
      expect({ command, status, stderr }).toEqual({ command, status: 0, stderr: "" });
    }
  },
);

test("every link leads somewhere", () => {
  const links = PAGES.flatMap((name) =>
    [...page(name).matchAll(/\]\(([\w./-]+)[#)]/g)].map(([, target]) => join(ROOT, dirname(name), target)),
  );
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((file) => !existsSync(file))).toEqual([]);
});

test("the walk from a Tiled map ends at the weight that the page gives", () => {
  const sweep = [
    "sweep",
    join(ROOT, "examples/river.tmx"),
    "--costs",
    "4=wall",
    "--diagonals",
    "no-corners",
    "--max-error",
    "5%",
  ];
  expect(page("docs/maps.md")).toContain(`Here that is weight ${jsonOf(sweep).recommended.weight},`);
});

test("the sample level can be won", () => {
  expect(dogstar(["solve", fileWith(blocks("docs/levels.md", "text")[0])]).status).toBe(0);
});

test.each(HUNTERS)("the table of breeds has the %s right", (name) => {
  const { letter, weight, mountainCost, pace, sight, points, fromFloor } = BREEDS[name];
  expect(page("docs/rules.md")).toContain(
    `| \`${letter}\` ${[name, weight, mountainCost, pace, sight, points, fromFloor].join(" | ")} |`.replaceAll(
      "  ",
      " ",
    ),
  );
});

test("the table of weights is what sweep measures today", () => {
  for (const { weight, mountainCost, meanExpanded, meanExtraCost } of jsonOf(["sweep"]).rows) {
    expect(page("docs/weights.md")).toContain(
      `| ${[weight, mountainCost, meanExpanded.toFixed(0), (100 * meanExtraCost).toFixed(1)].join(" | ")}% |`,
    );
  }
});
