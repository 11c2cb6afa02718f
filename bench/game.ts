import { naive } from "#dist/bots/bots.js";
import { generateFloor } from "#dist/dungeon/floors.js";
import { play } from "#dist/game/commands.js";
import { startGame } from "#dist/game/state.js";
import { greatHunt } from "./scenes.js";
import { figure, median, once, report, timed } from "./timing.js";

const TURNS = 30;

export async function game(): Promise<void> {
  const turns = [20, 200].map((dogs) => {
    // A fresh map each time, so that no search is remembered.
    const perTurn = median(
      Array.from({ length: 5 }, () => {
        let game = startGame(greatHunt(dogs), { bones: 3 });
        return (
          once(() => {
            for (let turn = 0; turn < TURNS; turn++) game = play(game, naive(game)).game;
          }) / TURNS
        );
      }),
    );
    return [`${dogs}`, figure(perTurn, "ms"), figure((1000 * perTurn) / dogs, "µs")];
  });
  report(
    `A turn on 256×256, as the mean of the first ${TURNS} with every dog hunting`,
    ["dogs", "a turn", "a dog"],
    turns,
  );

  const floors: string[][] = [];
  for (const depth of [1, 4, 8]) {
    let seed = 0;
    const { median, p99 } = await timed(100, () => generateFloor(`bench ${seed++}`, depth));
    floors.push([`${depth}`, figure(median, "ms"), figure(p99, "ms")]);
  }
  report("Generating a floor, with its proof", ["floor", "median", "99th percentile"], floors);
}
