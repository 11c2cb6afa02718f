import { type Command, MOVES, trickCommands } from "../game/commands.js";
import { BREEDS } from "../game/content/breeds.js";
import type { Game } from "../game/state.js";
import { spend, withinBudget } from "../game/work.js";
import { danger, fingerprint, inventoryKey, positionKey, ticksLeft } from "./evaluation.js";
import { commandsOf, type Line, successors } from "./lines.js";

/** How hard to look. It counts work, never time, so that every machine comes to the same verdict. */
export interface Effort {
  /** The beam widths to try, one after another. */
  widths: readonly number[];
  /** The budget of work for them all. */
  work: number;
  usesTricks?: boolean;
  /** Lines are dropped once they must take this many ticks more than the shortest heist. */
  mostDelay?: number;
}

/**
 * What every generated floor must be winnable within. A floor that only a wider beam or a longer chase can win would be
 * too hard to enjoy.
 */
export const PROOF: Effort = { widths: [10], work: 20_000_000, mostDelay: 40 };

/** The work of weighing one line, apart from playing it. */
const WORK_PER_LINE = 60;
/** A beam is narrowed until its lines hold no more than this many dogs between them, which bounds the memory. */
const MOST_DOGS_IN_BEAM = 20_000;

export type Verdict = { verdict: "solved"; commands: Command[] } | { verdict: "impossible" | "gave up" };

/** Looks for commands that win, at the game's own tuning. */
export function solve(game: Game, effort: Effort): Verdict {
  const { widths, work } = effort;
  if (ticksLeft(game) === Infinity) return { verdict: "impossible" };
  const widest = Math.ceil(MOST_DOGS_IN_BEAM / game.dogs.length);
  const verdict = withinBudget(work, () => {
    for (const width of new Set(widths.map((each) => Math.min(each, widest)))) {
      const result = beamSearch(game, width, effort);
      if (result.verdict !== "gave up") return result;
    }
    return undefined;
  });
  return verdict ?? { verdict: "gave up" };
}

/** Goes forward a tick at a time, keeping only the most promising lines of each tick. */
function beamSearch(start: Game, width: number, { usesTricks, mostDelay = Infinity }: Effort): Verdict {
  // With no dog that moves, time changes nothing: a state met once need never be met again, and the search can end.
  const still = start.dogs.every((dog) => BREEDS[dog.breed].chained);
  const lastTick = still ? Infinity : start.tick + 3 * ticksLeft(start) + 100;
  const deadline = start.tick + ticksLeft(start) + mostDelay;
  const byTick = new Map<number, Line[]>([[start.tick, [{ game: start }]]]);
  const seen = new Set<number>();
  let thorough = still;

  for (let tick = start.tick; byTick.size > 0; tick++) {
    if (tick > lastTick) return { verdict: "gave up" };
    if (!still) seen.clear();
    const fresh = unseen(byTick.get(tick) ?? [], seen);
    const beam = mostPromising(fresh, width);
    byTick.delete(tick);
    thorough &&= beam.length === fresh.length;

    for (const line of beam) {
      for (const next of successors(line, usesTricks ? [...MOVES, ...trickCommands(line.game)] : MOVES)) {
        spend(WORK_PER_LINE);
        if (next.game.outcome === "escaped") return { verdict: "solved", commands: commandsOf(next) };
        if (next.game.tick + ticksLeft(next.game) > deadline) {
          thorough = false;
          continue;
        }
        const layer = byTick.get(next.game.tick) ?? [];
        layer.push(next);
        byTick.set(next.game.tick, layer);
      }
    }
  }
  return { verdict: thorough ? "impossible" : "gave up" };
}

/**
 * Lines are ranked separately by what the cat holds, so those that spent bones to go faster cannot push out one that
 * kept them. At most a fifth of each group may be on the same tile.
 */
function mostPromising(lines: Line[], width: number): Line[] {
  const ranked = lines.map((line) => ({ line, score: ticksLeft(line.game) + danger(line.game) / 2 }));
  const inBeam = new Map<number, number>();
  const onTile = new Map<number, number>();
  const kept: Line[] = [];
  for (const { line } of ranked.sort((a, b) => a.score - b.score)) {
    if (tally(onTile, positionKey(line.game)) > Math.ceil(width / 5)) continue;
    if (tally(inBeam, inventoryKey(line.game)) <= width) kept.push(line);
  }
  return kept;
}

/** Adds one to a count, and gives it. */
function tally(counts: Map<number, number>, key: number): number {
  const count = (counts.get(key) ?? 0) + 1;
  counts.set(key, count);
  return count;
}

/** The lines that are not in `seen`, which they then join. */
function unseen(lines: readonly Line[], seen: Set<number>): Line[] {
  const fresh: Line[] = [];
  for (const line of lines) {
    const print = fingerprint(line.game);
    if (!seen.has(print)) fresh.push(line);
    seen.add(print);
  }
  return fresh;
}
