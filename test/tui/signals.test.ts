import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Random } from "../../src/game/random.js";
import { jsonOf, levelFile, PROGRAM, scratch } from "../support/program.js";
import { SOAK } from "../support/soak.js";

/** A shell in a real terminal, with the game started in it. */
async function inTmux(args, saves = scratch()) {
  const socket = join(scratch(), "tmux");
  const tmux = (...words) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", socket, ...words], { encoding: "utf8" });
  tmux("new-session", "-d", "-x", "80", "-y", "24", "bash --norc --noprofile");
  onTestFinished(() => void spawnSync("tmux", ["-S", socket, "kill-server"]));
  const shell = {
    tmux,
    saves,
    screen: () => tmux("capture-pane", "-p"),
    sees: (pattern) => vi.waitFor(() => expect(shell.screen()).toMatch(pattern), { timeout: 15_000, interval: 20 }),
    modes: () => tmux("display", "-p", "#{alternate_on}#{mouse_any_flag}#{cursor_flag}").trim(),
    run: (line) => tmux("send-keys", line, "Enter"),
    pid: () => Number(execFileSync("pgrep", ["-P", tmux("display", "-p", "#{pane_pid}").trim()], { encoding: "utf8" })),
  };
  shell.run(`"${process.execPath}" "${PROGRAM}" ${args} --saves "${saves}"`);
  await shell.sees(/Bones/);
  return shell;
}

const isGone = (pid) => !/^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", `${pid}`], { encoding: "utf8" }).stdout);

describe.skipIf(spawnSync("tmux", ["-V"]).status !== 0)("in a real terminal", () => {
  const play = `play ${levelFile("@....>")}`;

  test.each([
    ["SIGTERM", 143],
    ["SIGINT", 130],
    ["SIGHUP", 129],
  ])("%s restores it, and the shell hears why", async (signal, status) => {
    const shell = await inTmux(play);
    expect(shell.modes()).toBe("110");
    process.kill(shell.pid(), signal);
    await vi.waitFor(() => expect(shell.modes()).toBe("001"));
    shell.run("echo status $?");
    await shell.sees(new RegExp(`status ${status}`));
  });

  test("Ctrl-Z gives the shell back, and fg brings the game back", async () => {
    const shell = await inTmux(play);
    shell.tmux("send-keys", "l", "C-z");
    await shell.sees(/Stopped/);
    expect(shell.modes()).toBe("001");
    shell.tmux("resize-window", "-x", "60", "-y", "20");
    shell.run("fg");
    await shell.sees(/Too small/);
    shell.tmux("resize-window", "-x", "80", "-y", "24");
    await shell.sees(/tick 1/);
    shell.tmux("send-keys", "KP6");
    await shell.sees(/tick 2/);
    expect(shell.modes()).toBe("110");
  });

  test("a long turn says that it is working, and Ctrl-C ends it unplayed", async () => {
    const field = `${".".repeat(1024)}\n`.repeat(1000);
    const shell = await inTmux(`play ${levelFile(`alarm: on\nthink: 1e9\n@^>\n${field}${"M".repeat(1000)}`)}`);
    shell.tmux("send-keys", "l.........");
    await shell.sees(/Working/);
    shell.tmux("send-keys", "C-c");
    await vi.waitFor(() => expect(shell.modes()).toBe("001"), { timeout: 5000 });
    shell.run("echo status $?");
    await shell.sees(/status 130/);
    expect(jsonOf(["resume"], { saves: shell.saves }).turn).toBeLessThan(10);
  });

  test("closing the terminal ends the process, with the run saved", async () => {
    const shell = await inTmux(play);
    const pid = shell.pid();
    shell.tmux("send-keys", "ll");
    await shell.sees(/tick 2/);
    shell.tmux("kill-server");
    await vi.waitFor(() => expect(isGone(pid)).toBe(true), { timeout: 5000 });
    expect(jsonOf(["resume"], { saves: shell.saves }).turn).toBe(2);
  });

  test.each(Array.from({ length: 5 * SOAK }, (_, seed) => seed))(
    "kill -9 at a random moment (%i) loses no turn that was shown",
    async (seed) => {
      const shell = await inTmux(play);
      const pid = shell.pid();
      // Pasted in the background, so that the kill can land in the middle of a write.
      shell.tmux("run-shell", "-b", `for i in $(seq 60); do tmux send-keys lhlhlhlhlhlhlhlhlhlh || break; done`);
      await shell.sees(/tick [1-9]/);
      await sleep(new Random(seed).between(0, 100));
      const shown = Number(/tick (\d+)/.exec(shell.screen())[1]);
      process.kill(pid, "SIGKILL");
      await vi.waitFor(() => expect(isGone(pid)).toBe(true));
      const atDeath = Number(/tick (\d+)/.exec(shell.screen())?.[1] ?? shown);
      expect(jsonOf(["resume"], { saves: shell.saves }).tick).toBeGreaterThanOrEqual(atDeath);
    },
  );
});
