import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "./scenes.js";
import { figure, median, report, timed } from "./timing.js";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const PROGRAM = here("../../dist/cli/main.js");

/** Milliseconds for a whole command. */
export async function timeCommand(args: readonly string[], calls = 9): Promise<number> {
  const run = (): void => {
    const { status, stderr } = spawnSync(process.execPath, [PROGRAM, ...args], { maxBuffer: Infinity });
    if (status !== 0) throw new Error(`dogstar ${args.join(" ")} failed: ${stderr}`);
  };
  return (await timed(calls, run)).median;
}

/** Milliseconds from starting a program to its drawing `text`. */
async function untilDrawn(args: readonly string[], text: string): Promise<number> {
  const began = performance.now();
  const env = { ...process.env, TERM: "xterm-256color", DOGSTAR_SAVES: scratchFolder() };
  const child = spawn(process.execPath, ["--require", here("pretend-terminal.cjs"), ...args], {
    env,
    stdio: ["pipe", "pipe", "inherit"],
  });
  let drawn = "";
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    drawn += chunk;
    if (drawn.includes(text)) break;
  }
  const time = performance.now() - began;
  if (!drawn.includes(text)) throw new Error(`${args.join(" ")} never drew "${text}"`);
  child.kill("SIGKILL");
  await once(child, "exit");
  return time;
}

export async function commands(): Promise<void> {
  const starts: [name: string, args: (round: number) => string[], text: string][] = [
    ["a blessed hello-world", () => [here("hello.cjs")], "hello"],
    ["the title", () => [PROGRAM], "Lessons"],
    ["a first floor", (round) => [PROGRAM, "play", "--seed", `${round}`], "Bones"],
    ["the lab", (round) => [PROGRAM, "lab", "--seed", `${round}`], "bound"],
    ["a replay", () => [PROGRAM, "replay", "win"], "Bones"],
  ];
  const samples = starts.map((): number[] => []);
  for (let round = 0; round < 21; round++)
    for (const [i, [, args, text]] of starts.entries()) samples[i].push(await untilDrawn(args(round), text));
  const times = samples.map(median);
  report(
    "From start to first frame",
    ["screen", "time", "ratio"],
    starts.map(([name], i) => [name, figure(times[i], "ms"), figure(times[i] / times[0], "×")]),
  );

  const rows: string[][] = [];
  for (const command of [
    "sweep",
    "sweep --seeds 1..400",
    "sweep --seeds 1..4000",
    "simulate",
    "simulate --seeds 1..1000",
  ]) {
    const [one, all] = [
      await timeCommand([...command.split(" "), "--jobs", "1"], 3),
      await timeCommand(command.split(" "), 3),
    ];
    rows.push([command, figure(one / 1000, "s"), figure(all / 1000, "s"), figure(one / all, "×")]);
  }
  report("Long work", ["command", "one core", `${availableParallelism()} cores`, "gain"], rows);
}
