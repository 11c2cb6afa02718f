#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { quoted } from "../input/plain-text.js";
import { Problem } from "../input/problem.js";
import { suggestion } from "../input/values.js";
import { BAD_INPUT, complain } from "./output.js";
import { clearProgress, showLongWork } from "./progress.js";

/** Only the command that is asked for is loaded. */
const COMMANDS: Record<string, () => Promise<{ command: Command }>> = {
  menu: () => import("./commands/menu.js"),
  play: () => import("./commands/play.js"),
  resume: () => import("./commands/resume.js"),
  replay: () => import("./commands/replay.js"),
  runs: () => import("./commands/runs.js"),
  lab: () => import("./commands/lab.js"),
  path: () => import("./commands/path.js"),
  sweep: () => import("./commands/sweep.js"),
  simulate: () => import("./commands/simulate.js"),
  level: () => import("./commands/level.js"),
  solve: () => import("./commands/solve.js"),
};

const ABOUT_THE_PROGRAM = ["help", "-h", "--help", "-V", "--version"];

async function main(args: string[]): Promise<void> {
  const [first = "menu", ...rest] =
    args[0]?.startsWith("-") && !ABOUT_THE_PROGRAM.includes(args[0]) ? ["menu", ...args] : args;
  const name = first.startsWith("-") ? first : first.toLowerCase();
  const names = Object.keys(COMMANDS);
  if (!names.includes(name) && !ABOUT_THE_PROGRAM.includes(name)) {
    throw new Problem(`unknown command ${quoted(first)}. ${suggestion(name, names)}`);
  }
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  const program = new Command("dogstar")
    .description("A cat thief, eight floors, and dogs that hunt by weighted A*.")
    .version(version)
    .addHelpText("after", "\nExample:\n  dogstar play --seed 7")
    .configureOutput({ outputError: (text) => complain(text.replace(/^error: /, "")) })
    .exitOverride();
  const wanted = names.includes(name) ? [name] : names;
  for (const { command } of await Promise.all(wanted.map((each) => COMMANDS[each]()))) {
    program.addCommand(command.copyInheritedSettings(program));
  }
  await program.enablePositionalOptions().parseAsync([name, ...rest], { from: "user" });
}

// A reader that has seen enough, such as `head`, is no error. A live screen deals with its own terminal.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (process.stdout.isTTY) return;
  if (error.code !== "EPIPE") complain(`cannot write the output: ${error.code}`);
  process.exit(error.code === "EPIPE" ? undefined : BAD_INPUT);
});

// A write past the file size limit should fail like any other. Node sees to that, until write-file-atomic undoes it.
process.on("SIGXFSZ", () => {});

showLongWork();

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (error instanceof Problem) complain(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
} finally {
  clearProgress();
}
