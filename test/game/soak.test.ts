import { expect, test } from "vitest";
import { naive } from "../../src/bots/bots.js";
import { generateFloor } from "../../src/dungeon/floors.js";
import { play, refusal } from "../../src/game/commands.js";
import { DIRECTIONS, keyOf } from "../../src/game/compass.js";
import { DIFFICULTY_NAMES } from "../../src/game/content/rules.js";
import { apply } from "../../src/game/events/events.js";
import { Random } from "../../src/game/random.js";
import { bonesAtHand, copyGame, startGame } from "../../src/game/state.js";
import { mergedTuning, NOTCHES, setting } from "../../src/game/tuning.js";
import { readWholeRun } from "../../src/runs/reading.js";
import { requestForLevel } from "../../src/runs/requests.js";
import { Session } from "../../src/runs/session.js";
import { whatIf } from "../../src/runs/what-if.js";
import { scratch } from "../support/program.js";
import { SOAK } from "../support/soak.js";

const GAMES_PER_FLOOR = 10;

function randomTuning(random) {
  return mergedTuning(...["weight", "mountainCost"].map((dial) => setting(dial, () => random.pick(NOTCHES[dial]))));
}

/** Half the moves head for the loot, or a random walk would seldom meet a dog. */
function randomCommand(game, random) {
  const roll = random.between(1, 100);
  if (roll <= 50) return naive(game);
  if (roll <= 52) return ["tune", randomTuning(random)];
  return roll <= 60 ? ["wait"] : [roll <= 62 ? "throw" : "step", random.pick(DIRECTIONS)];
}

/** What is wrong with a game between two ticks, if anything. */
function fault(game, bonesInAll) {
  const bodies = [game.cat, ...game.dogs].map(({ at }) => at);
  if (new Set(bodies.map(keyOf)).size < bodies.length) return "two on a tile";
  if (!bodies.every((at) => game.level.terrain.isOpen(at))) return "somebody in a wall";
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
  const game = startGame(generateFloor("pure", 3));
  const before = structuredClone({ ...game, level: null });
  play(game, ["wait"]);
  expect({ ...game, level: null }).toEqual(before);
});
