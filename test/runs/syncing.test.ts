import { readFileSync } from "node:fs";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Session } from "../../src/runs/session.js";
import { jsonOf, levelFile, scratch } from "../support/program.js";

const beforeSync = vi.hoisted(() => vi.fn());

vi.mock("node:fs", async (original) => {
  const fs = await original();
  const watched = (sync) => (descriptor) => {
    beforeSync();
    sync(descriptor);
  };
  return { ...fs, fdatasyncSync: watched(fs.fdatasyncSync), fsyncSync: watched(fs.fsyncSync) };
});

beforeEach(() => void beforeSync.mockReset());

async function resumed(live) {
  const { save } = jsonOf(["play", levelFile("@....>"), "--keys", "l"]);
  const session = await Session.resume(save, { saves: scratch(), live });
  onTestFinished(() => session.close());
  return session;
}

/** Gives a function that says what the file held when it was last synced. */
function watch(file) {
  let synced = "";
  beforeSync.mockImplementation(() => {
    synced = readFileSync(file, "utf8");
  });
  return () => synced;
}

function expectEachTurnSynced(session) {
  const synced = watch(session.file);
  for (let i = 0; i < 3; i++) {
    session.play(["wait"]);
    expect(synced()).toBe(readFileSync(session.file, "utf8"));
    expect(synced()).toContain(`"turn":${session.run.turn},`);
  }
}

test("on a terminal, each turn of a new run is on the disk before it can be shown", () => {
  const request = { seed: "7", depth: 1, difficulty: "normal", tuning: { weight: {}, mountainCost: {} } };
  const session = Session.start(request, { saves: scratch(), live: true });
  onTestFinished(() => session.close());
  expectEachTurnSynced(session);
});

test("on a terminal, each turn of a resumed run is on the disk before it can be shown", async () => {
  expectEachTurnSynced(await resumed(true));
});

test("a turn that cannot be synced is not played, and play can go on afterwards", async () => {
  const session = await resumed(true);
  const before = readFileSync(session.file, "utf8");
  beforeSync.mockImplementationOnce(() => {
    throw Object.assign(new Error("EIO: i/o error, fdatasync"), { code: "EIO", syscall: "fdatasync" });
  });
  expect(() => session.play(["step", "e"])).toThrow("cannot save");
  expect([session.run.turn, readFileSync(session.file, "utf8")]).toEqual([1, before]);
  session.play(["step", "w"]);
  expect(jsonOf(["replay", session.file, "--verify"])).toMatchObject({ turn: 2, cat: { x: 0 }, divergedAt: null });
});

test("with no terminal, turns are synced together at the end", async () => {
  const session = await resumed(false);
  const synced = watch(session.file);
  session.play(["wait"]);
  session.play(["wait"]);
  expect(synced()).toBe("");
  session.close();
  expect(synced()).toBe(readFileSync(session.file, "utf8"));
});
