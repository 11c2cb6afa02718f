import { type Command, trickCommands } from "../game/commands.js";
import { distance } from "../game/compass.js";
import { MAX_BONES } from "../game/content/rules.js";
import { plannerFor } from "../game/planner.js";
import { bonesAtHand, type Game, objectiveOf } from "../game/state.js";
import { danger, positionKey, ticksLeft, WORRY_RANGE } from "./evaluation.js";
import { commandsOf, type Line, successors } from "./lines.js";

/** How hard a bot looks. */
export interface Foresight {
  commandsAhead: number;
  beamWidth: number;
  /** How much trouble a trick must save to be worth its charge. */
  trickThreshold: number;
}

/** What a bone in hand is worth, in ticks. One on the ground is worth a detour of half that. */
const BONE_WORTH = 22;
/** Bones beyond this many tiles are not weighed, since each would need a flood of the map between. */
const FARTHEST_BONE = 80;
/** Below 1, so that crossing a mountain toward the goal counts as progress. */
const TICK_WORTH = 0.5;
/** After this many ticks with no progress, a bot starts to ignore danger, and then bones. After twice as many it ignores them fully. */
const FADES_AFTER = { danger: 20, caution: 60 };
/** The trouble of a beam in which every line dies, less this much for each command that it survives. */
const DOOM = { trouble: 1000, perCommand: 10 };

/** How much danger counts, and how much any risk does, from 0 to 1. */
interface Nerve {
  danger: number;
  caution: number;
}

/** A bot for one floor that plans afresh each turn, by playing a few commands ahead through the real rules. */
export function lookingAhead(foresight: Foresight): (game: Game) => Command {
  let progress = { left: Infinity, tick: 0 };
  return (game) => {
    if (ticksLeft(game) < progress.left) progress = { left: ticksLeft(game), tick: game.tick };
    const fading = (after: number): number => Math.max(0, Math.min(1, 2 - (game.tick - progress.tick) / after));
    const nerve = { danger: fading(FADES_AFTER.danger), caution: fading(FADES_AFTER.caution) };
    const plain = bestLine({ game }, foresight.commandsAhead, foresight, nerve);
    let best = { ...plain, trouble: plain.trouble - foresight.trickThreshold };
    const isPressed = game.dogs.some((dog) => dog.state === "hunting" && distance(dog.at, game.cat.at) <= WORRY_RANGE);
    for (const line of isPressed ? successors({ game }, trickCommands(game)) : []) {
      const tried = bestLine(line, foresight.commandsAhead - 1, foresight, nerve);
      if (tried.trouble < best.trouble) best = tried;
    }
    return commandsOf(best.line)[0] ?? ["wait"];
  };
}

function bestLine(
  start: Line,
  commands: number,
  { beamWidth }: Foresight,
  nerve: Nerve,
): { line: Line; trouble: number } {
  let beam = [start];
  for (let depth = 0; depth < commands && beam[0].game.outcome === "playing"; depth++) {
    const ranked: { line: Line; trouble: number }[] = [];
    for (const line of beam) {
      for (const next of line.game.outcome === "playing" ? successors(line) : [line])
        ranked.push({ line: next, trouble: trouble(next.game, nerve) });
    }
    if (ranked.length === 0)
      return { line: beam[0], trouble: DOOM.trouble - DOOM.perCommand * commandsOf(beam[0]).length };
    beam = spreadOut(
      ranked.sort((a, b) => a.trouble - b.trouble).map(({ line }) => line),
      beamWidth,
    );
  }
  return { line: beam[0], trouble: trouble(beam[0].game, nerve) };
}

/** The first few lines that differ in where the cat is or what it holds, so that the beam is not one idea many times. */
function spreadOut(lines: readonly Line[], width: number): Line[] {
  const taken = new Set<number>();
  const beam: Line[] = [];
  for (const line of lines) {
    const key = positionKey(line.game);
    if (beam.length < width && !taken.has(key)) beam.push(line);
    taken.add(key);
  }
  return beam;
}

/** Lower is better. */
function trouble(game: Game, nerve: Nerve): number {
  if (game.outcome === "escaped") return -DOOM.trouble;
  const risk = nerve.danger * danger(game) - BONE_WORTH * game.cat.bones - boneInProspect(game);
  return ticksLeft(game) + TICK_WORTH * game.tick + nerve.caution * risk;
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
