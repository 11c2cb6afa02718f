import type { Command } from "../game/commands.js";
import { distance } from "../game/compass.js";
import { MAX_BONES } from "../game/content/rules.js";
import { plannerFor } from "../game/planner.js";
import { bonesAtHand, type Game, objectiveOf } from "../game/state.js";
import { danger, positionKey, ticksLeft } from "./evaluation.js";
import { commandsOf, type Line, successors } from "./lines.js";

const COMMANDS_AHEAD = 8;
const BEAM_WIDTH = 7;

/** What a bone in hand is worth, in ticks. One on the ground is worth a detour of half that. */
const BONE_WORTH = 22;
/** Bones beyond this many tiles are not weighed, since each would need a flood of the map between. */
const FARTHEST_BONE = 80;
/** Below 1, so that crossing a mountain toward the goal counts as progress. */
const TICK_WORTH = 0.5;
const RECKLESS_AT = 480;
const NERVE_TICKS = 300;

/** Plans afresh each turn, playing a few commands ahead through the real rules. */
export function careful(game: Game): Command {
  // Waiting earns nothing, so a bot that has hung back for long grows bolder.
  const caution = Math.max(0, Math.min(1, (RECKLESS_AT - game.tick) / NERVE_TICKS));
  let beam: Line[] = [{ game }];
  for (let depth = 0; depth < COMMANDS_AHEAD && beam[0].game.outcome === "playing"; depth++) {
    const ranked: { line: Line; trouble: number }[] = [];
    for (const line of beam) {
      for (const next of line.game.outcome === "playing" ? successors(line) : [line])
        ranked.push({ line: next, trouble: trouble(next.game, caution) });
    }
    if (ranked.length === 0) break;
    beam = spreadOut(ranked.sort((a, b) => a.trouble - b.trouble).map(({ line }) => line));
  }
  return commandsOf(beam[0])[0] ?? ["wait"];
}

/** The first few lines that differ in where the cat is or what it holds, so that the beam is not one idea many times. */
function spreadOut(lines: readonly Line[]): Line[] {
  const taken = new Set<number>();
  const beam: Line[] = [];
  for (const line of lines) {
    const key = positionKey(line.game);
    if (beam.length < BEAM_WIDTH && !taken.has(key)) beam.push(line);
    taken.add(key);
  }
  return beam;
}

/** Lower is better. */
function trouble(game: Game, caution: number): number {
  if (game.outcome === "escaped") return -Infinity;
  const risk = danger(game) - BONE_WORTH * game.cat.bones - boneInProspect(game);
  return ticksLeft(game) + TICK_WORTH * game.tick + caution * risk;
}

/** What the handiest bone on the ground is worth, after the detour to fetch it. */
function boneInProspect(game: Game): number {
  if (game.cat.bones >= MAX_BONES) return 0;
  const planner = plannerFor(game.level.terrain);
  const onward = planner.fieldTo(objectiveOf(game));
  let best = 0;
  for (const bone of bonesAtHand(game)) {
    if (distance(bone, game.cat.at) > FARTHEST_BONE) continue;
    const detour = planner.fieldTo(bone).from(game.cat.at) + onward.from(bone) - onward.from(game.cat.at);
    if (BONE_WORTH / 2 - detour > best) best = BONE_WORTH / 2 - detour;
  }
  return best;
}
