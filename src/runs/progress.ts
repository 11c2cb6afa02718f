import { type Command, play } from "../game/commands.js";
import { DIFFICULTIES, FLOORS, RULES_VERSION } from "../game/content/rules.js";
import type { TrickName } from "../game/content/tricks.js";
import { apply, type GameEvent } from "../game/events/events.js";
import { drawOffers, kitOf, toppedUp } from "../game/kit.js";
import type { Level } from "../game/level.js";
import { explicitTuning, sameTuning, UNTUNED } from "../game/tuning.js";
import type { RunRequest } from "./requests.js";
import { afterTurn, type Floor, isBetweenFloors, type Run, type RunOptions, startRun } from "./run.js";

// The rules that span floors. Reading a stored run uses none of them.

/** A new run, on its first floor. */
export function beginRun(request: RunRequest, level: Level): { run: Run; floor: Floor } {
  const { seed, depth, difficulty, tuning, only, tricks, charms } = request;
  const options: RunOptions = {
    rules: RULES_VERSION,
    started: new Date().toISOString(),
    seed: level.header.seed ?? seed,
    level: only?.name ?? null,
    firstFloor: depth,
    lastFloor: only ? depth : FLOORS,
    difficulty,
    tuning: explicitTuning(tuning),
    tuned: !sameTuning(tuning, UNTUNED),
    practice: depth > 1 || (tricks ?? charms) !== undefined,
    tricks,
    charms,
  };
  const usual = only ? level.header.tricks : Array<TrickName>(DIFFICULTIES[difficulty].whistles).fill("whistle");
  const kit = kitOf(tricks ?? usual, charms ?? level.header.charms);
  const bones = only ? (level.header.bones ?? 0) : DIFFICULTIES[difficulty].freeBones;
  const floor = { depth, level, bones: toppedUp(bones, kit), fish: 0, kit };
  return { run: startRun(options, floor), floor };
}

/** The floor below. The cat brings what it has, and is given a bone if it has none. */
export function floorBelow({ depth, game }: Run, level: Level): Floor {
  const { bones, fish, kit } = game.cat;
  return {
    depth: depth + 1,
    level,
    bones: toppedUp(Math.max(bones, DIFFICULTIES[game.difficulty].freeBones), kit),
    fish,
    kit,
  };
}

/** Plays a command that was not refused. With `offering`, the stairs bring offers. */
export function advance(before: Run, command: Command, offering = true): { run: Run; events: GameEvent[] } {
  const { game, events } = play(before.game, command);
  const isRetuned =
    game.tick > before.game.tick &&
    game.tuning !== before.options.tuning &&
    !sameTuning(game.tuning, before.options.tuning);
  const run = afterTurn(before, game, { retuned: before.retuned || isRetuned, rules: RULES_VERSION });
  const offer = offering && before.game.outcome === "playing" && offerAfter(run);
  if (offer) apply(game, offer);
  return { run, events: offer ? [...events, offer] : events };
}

/** What the cat may pick from, if it has just taken the stairs to another floor. The fish is worth a second pick. */
export function offerAfter(run: Run): GameEvent | undefined {
  const { cat } = run.game;
  const names = isBetweenFloors(run) ? drawOffers(cat.kit, run.options.seed, run.depth) : [];
  return names.length > 0 ? ["offer", names, cat.hasFloorFish ? 2 : 1] : undefined;
}
