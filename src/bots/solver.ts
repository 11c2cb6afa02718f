import { BREEDS } from "../game/breeds.js";
import type { Command } from "../game/commands.js";
import type { Game } from "../game/state.js";
import { commandsOf, type Line, sequels } from "./lines.js";
import { danger, fingerprint, purse, situation, ticksLeft } from "./prospects.js";

/** How hard to look. It counts states, never time, so that every machine comes to the same verdict. */
export interface Effort {
  /** The beam widths to try, one after another. */
  widths: readonly number[];
  /** The most states to expand at each width. */
  states: number;
}

/** What every generated floor must be winnable within. A floor that only a wider beam can win is no fun to be dealt. */
export const PROOF: Effort = { widths: [10], states: 6000 };

export type Verdict = { verdict: "solved"; commands: Command[] } | { verdict: "impossible" | "gave up" };

/** Looks for commands that win, at the game's own tuning. */
export function solve(game: Game, { widths, states }: Effort): Verdict {
  if (ticksLeft(game) === Infinity) return { verdict: "impossible" };
  for (const width of widths) {
    const result = beamSearch(game, width, states);
    if (result.verdict !== "gave up") return result;
  }
  return { verdict: "gave up" };
}

/** Goes forward a tick at a time, keeping only the most promising lines of each tick. */
function beamSearch(start: Game, width: number, states: number): Verdict {
  // With no dog that moves, time changes nothing: a state met once need never be met again, and the search can end.
  const still = start.dogs.every((dog) => BREEDS[dog.breed].chained);
  const lastTick = still ? Infinity : start.tick + 3 * ticksLeft(start) + 100;
  const byTick = new Map<number, Line[]>([[start.tick, [{ game: start }]]]);
  const seen = new Set<number>();
  let thorough = still;
  let expanded = 0;

  for (let tick = start.tick; byTick.size > 0; tick++) {
    if (tick > lastTick) return { verdict: "gave up" };
    if (!still) seen.clear();
    const fresh = unseen(byTick.get(tick) ?? [], seen);
    const beam = mostPromising(fresh, width);
    byTick.delete(tick);
    thorough &&= beam.length === fresh.length;

    for (const line of beam) {
      if (++expanded > states) return { verdict: "gave up" };
      for (const next of sequels(line)) {
        if (next.game.outcome === "escaped") return { verdict: "solved", commands: commandsOf(next) };
        const layer = byTick.get(next.game.tick) ?? [];
        layer.push(next);
        byTick.set(next.game.tick, layer);
      }
    }
  }
  return { verdict: thorough ? "impossible" : "gave up" };
}

/**
 * There is a beam for each purse, so that lines which spent their bones on haste never crowd out a thrifty one,
 * and only a fifth of a beam may stand on one tile.
 */
function mostPromising(lines: Line[], width: number): Line[] {
  const ranked = lines.map((line) => ({ line, score: ticksLeft(line.game) + danger(line.game) / 2 }));
  const inBeam = new Map<number, number>();
  const onTile = new Map<number, number>();
  const kept: Line[] = [];
  for (const { line } of ranked.sort((a, b) => a.score - b.score)) {
    if (tally(onTile, situation(line.game)) > Math.ceil(width / 5)) continue;
    if (tally(inBeam, purse(line.game)) <= width) kept.push(line);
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
