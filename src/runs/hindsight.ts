import { type Effort, solve } from "../bots/solver.js";
import type { Command } from "../game/commands.js";
import { workDone } from "../game/work.js";
import type { Timeline } from "./timeline.js";

/** For each turn that is looked at, and for them all. */
const EFFORT: Effort = { widths: [4, 20], work: 8_000_000, usesTricks: true };
const BUDGET = 80_000_000;

/** A moment at which the cat could still have won its floor. */
export interface WayOut {
  /** The turns that had been played. */
  turn: number;
  move: Command;
  /** What was played instead. */
  mistake: Command;
}

/**
 * Goes back from the cat's capture, a turn at a time, until the solver wins from there. It yields after each turn, so
 * that keys can be taken meanwhile.
 */
export function* lastWayOut(timeline: Timeline): Generator<undefined, WayOut | undefined> {
  let spent = 0;
  for (let turn = timeline.turns - 1; turn >= timeline.last.floorTurn && spent < BUDGET; turn--) {
    if (timeline.entry(turn + 1).command[0] === "tune") continue;
    const before = workDone();
    const result = solve(timeline.at(turn).game, EFFORT);
    spent += workDone() - before;
    if (result.verdict === "solved") return firstDifference(timeline, turn, result.commands);
    yield;
  }
  return undefined;
}

/** A win may begin with the very moves that were played, since the solver can miss from one turn what it finds from another. */
function firstDifference(timeline: Timeline, from: number, win: readonly Command[]): WayOut | undefined {
  for (const [i, move] of win.slice(0, timeline.turns - from).entries()) {
    const mistake = timeline.entry(from + i + 1).command;
    if (`${mistake}` !== `${move}`) return { turn: from + i, move, mistake };
  }
  return undefined;
}
