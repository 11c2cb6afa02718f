import { type Command, play, refusal } from "../game/commands.js";
import { same } from "../game/compass.js";
import { RULES_VERSION } from "../game/content/rules.js";
import { apply } from "../game/events/events.js";
import type { Game } from "../game/state.js";
import { mergedTuning, sameTuning, type Tuning, UNTUNED } from "../game/tuning.js";
import { turnLine } from "./entries.js";
import { advance, floorBelow } from "./progress.js";
import { isOnStairs } from "./run.js";
import { Timeline } from "./timeline.js";

export interface WhatIf {
  /** The same moves under today's rules. It stops where the cat is caught or the moves run out. */
  timeline: Timeline;
  /** The first turn after which cat or dogs differ in place, belongings or outcome. */
  divergedAt: number | null;
}

/** Plays a run's commands again, with `override` in place of its tuning. With none, this verifies the run. */
export function whatIf(original: Timeline, override: Tuning = UNTUNED): WhatIf {
  const tuning = mergedTuning(original.options.tuning, override);
  const tuned = original.options.tuned || !sameTuning(tuning, original.options.tuning);
  const timeline = new Timeline({ ...original.options, tuning, tuned }, original.floors[0].floor);
  return playedOn(original, { timeline, divergedAt: null }, override, false);
}

/** The same from `turn` on. Until then it is `watched`, which is the run itself or an earlier what-if of it. */
export function whatIfFrom(original: Timeline, watched: WhatIf, turn: number, override: Tuning): WhatIf {
  const divergedAt = watched.divergedAt !== null && watched.divergedAt <= turn ? watched.divergedAt : null;
  return playedOn(original, { timeline: watched.timeline.upTo(turn), divergedAt }, override, true);
}

/** With `retunes`, the first turn that is added begins by taking on the override. */
function playedOn(original: Timeline, { timeline, divergedAt }: WhatIf, override: Tuning, retunes: boolean): WhatIf {
  const first = timeline.turns + 1;
  let recorded = original.at(first - 1).game;

  for (let turn = first; turn <= original.turns; turn++) {
    const entry = original.entry(turn);
    const { last } = timeline;
    // The moves of one floor mean nothing on another, nor do picks where nothing is offered.
    if (
      last.depth !== entry.after.depth ||
      (entry.command[0] === "pick" ? refusal(last.game, entry.command) : last.game.outcome !== "playing")
    )
      break;
    const command = adapted(entry.command, last.game, override);
    // A run that was taken over from a branch holds such a turn too.
    const [opening] = entry.command[0] === "tune" ? [] : entry.events;
    const retuning = opening?.[0] === "tune" ? opening[1] : retunes && turn === first ? last.game.tuning : undefined;
    const start = retuning
      ? play(last.game, ["tune", mergedTuning(retuning, override)])
      : { game: last.game, events: [] };
    // Older rules had no offers.
    const { run, events: brought } = advance({ ...last, game: start.game }, command, entry.after.rules > 1);
    const events = [...start.events, ...brought];
    timeline.addTurn(turnLine(run, command, events), events, run);

    if (divergedAt === null) {
      for (const event of entry.events) apply(recorded, event);
      if (!agree(run.game, recorded)) divergedAt = turn;
    }
    const below = isOnStairs(run) && original.floors[timeline.floors.length];
    if (below) {
      timeline.addFloor(floorBelow(run, below.floor.level));
      recorded = original.at(turn).game;
    }
  }
  return { timeline, divergedAt };
}

/** A move that is now refused, such as a throw with no bone left, becomes a wait, which keeps the later moves in time. */
function adapted(command: Command, game: Game, override: Tuning): Command {
  if (command[0] === "tune") return ["tune", mergedTuning(command[1], override)];
  return refusal(game, command) ? ["wait"] : command;
}

function agree(a: Game, b: Game): boolean {
  const held = ({ cat: { bones, fish, kit }, outcome }: Game): string => JSON.stringify([bones, fish, kit, outcome]);
  const cats = same(a.cat.at, b.cat.at) && held(a) === held(b);
  return cats && a.dogs.length === b.dogs.length && a.dogs.every((dog, id) => same(dog.at, b.dogs[id].at));
}

/** A warning that goes with any what-if of a run that was not played wholly under today's rules. */
export function rulesWarning({ options, last }: Timeline): string | undefined {
  const other = [options.rules, last.rules].find((rules) => rules !== RULES_VERSION);
  return (
    (other && `The rules differ: this run was played under version ${other}, and today's is ${RULES_VERSION}.`) ||
    undefined
  );
}
