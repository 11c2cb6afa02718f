import { expect, test } from "vitest";
import { naive } from "../../src/bots/bots.js";
import { generateFloor } from "../../src/dungeon/floors.js";
import { MOVES, play, refusal, trickCommands } from "../../src/game/commands.js";
import { DIRECTIONS, keyOf } from "../../src/game/compass.js";
import { CHARM_NAMES } from "../../src/game/content/charms.js";
import { DIFFICULTY_NAMES } from "../../src/game/content/rules.js";
import { TRICK_NAMES } from "../../src/game/content/tricks.js";
import { apply } from "../../src/game/events/events.js";
import { isUnder } from "../../src/game/ground.js";
import { kitOf } from "../../src/game/kit.js";
import { Random } from "../../src/game/random.js";
import { bonesAtHand, copyGame } from "../../src/game/state.js";
import { mergedTuning, NOTCHES, setting } from "../../src/game/tuning.js";
import { readWholeRun } from "../../src/runs/reading.js";
import { requestForLevel } from "../../src/runs/requests.js";
import { Session } from "../../src/runs/session.js";
import { whatIf } from "../../src/runs/what-if.js";
import { scratch } from "../support/program.js";
import { after, gameOn } from "../support/scenes.js";
import { SOAK } from "../support/soak.js";

const GAMES_PER_FLOOR = 10;

function randomTuning(random) {
  return mergedTuning(...["weight", "mountainCost"].map((dial) => setting(dial, () => random.pick(NOTCHES[dial]))));
}

/** Three tricks with three charges each, and about half the charms. */
function randomKit(random) {
  const left = [...TRICK_NAMES];
  const slots = [0, 1, 2].flatMap(() => left.splice(random.between(0, left.length - 1), 1));
  return { tricks: [...slots, ...slots, ...slots], charms: CHARM_NAMES.filter(() => random.between(0, 1) === 1) };
}

/** Half the moves head for the loot, or a random walk would seldom meet a dog. */
function randomCommand(game, random) {
  const roll = random.between(1, 100);
  if (roll <= 50) return naive(game);
  if (roll <= 52) return ["tune", randomTuning(random)];
  const tricks = roll > 80 && game.dogs.some(({ state }) => state === "hunting") ? trickCommands(game) : [];
  if (tricks.length > 0) return random.pick(tricks);
  return roll <= 60 ? ["wait"] : [roll <= 62 ? "throw" : "step", random.pick(DIRECTIONS)];
}

/** What is wrong with a game between two ticks, if anything. */
function fault(game, bonesInAll) {
  const bodies = [game.cat, ...game.dogs].map(({ at }) => at);
  if (new Set(bodies.map(keyOf)).size < bodies.length) return "two on a tile";
  if (!bodies.every((at) => game.level.terrain.isOpen(at))) return "somebody in a wall";
  if (bodies.some((at) => isUnder(game.ground, "crates", at))) return "somebody in a crate";
  if (game.dogs.some(({ owed, debt }) => owed < 0 || !(debt >= 0))) return "a dog in credit";
  if (game.cat.bones < 0 || game.cat.bones > 3 || game.cat.bones + bonesAtHand(game).length !== bonesInAll)
    return "the bones do not add up";
  return undefined;
}

test.each(Array.from({ length: 8 * SOAK }, (_, seed) => seed))(
  "random games on floor %i keep the invariants, and replay as they were played",
  (seed) => {
    const level = generateFloor(`soak ${seed}`, 1 + (seed % 8));
    for (let round = 0; round < GAMES_PER_FLOOR; round++) {
      const random = new Random(seed, round);
      const request = {
        ...requestForLevel({ ...level, header: { ...level.header, bones: 3 } }, "soak"),
        ...randomKit(random),
        tuning: randomTuning(random),
        difficulty: random.pick(DIFFICULTY_NAMES),
      };
      const session = Session.start(request, { saves: scratch(), live: false });
      const games = [session.run.game];
      const shadow = copyGame(session.run.game);
      let bonesInAll = 3 + level.bones.length;

      while (session.run.game.outcome === "playing" && session.run.turn < 300) {
        const command = randomCommand(session.run.game, random);
        if (refusal(session.run.game, command)) continue;
        for (const event of session.play(command)) {
          if (event[0] === "tick") expect(fault(shadow, bonesInAll)).toBeUndefined();
          if (event[0] === "bite" || event[0] === "throw") bonesInAll--;
          apply(shadow, event);
        }
        expect(fault(session.run.game, bonesInAll)).toBeUndefined();
        games.push(session.run.game);
      }
      session.close();

      const { timeline } = readWholeRun(session.file);
      const state = (game) => JSON.stringify({ ...game, level: null });
      expect(games.map((_, turn) => state(timeline.at(turn).game))).toEqual(games.map(state));
      expect(whatIf(timeline).divergedAt).toBeNull();
    }
  },
);

test("playing a command leaves the game it was given alone", () => {
  const game = after(gameOn("bones: 1\nalarm: on\n...@...$^S>\n.......X.o."), ".");
  game.cat.kit = kitOf(TRICK_NAMES, CHARM_NAMES);
  const before = structuredClone({ ...game, level: null });
  const commands = [...MOVES.filter((move) => !refusal(game, move)), ...trickCommands(game)];
  for (const command of commands) play(game, command);
  expect({ ...game, level: null }).toEqual(before);
});
