import { Option } from "commander";
import type { Difficulty } from "../../game/content/rules.js";
import { readHexSeed } from "../../input/values.js";
import { dailySeed } from "../../runs/seeds.js";
import { Session } from "../../runs/session.js";
import { choose, type FloorOptions } from "../level-choice.js";
import * as option from "../options.js";
import { type AppOptions, createApp } from "../run-app.js";
import { playSession } from "../run-session.js";

interface Options extends AppOptions, FloorOptions, option.TuningOptions, option.KitOptions {
  difficulty: Difficulty;
  daily?: boolean;
  seedHex?: string;
}

const EXAMPLES = ["play --seed 7 --weight terrier=1", "play cat-maze", 'play --seed 7 --keys "lll." --json'];

export const command = option
  .defineCommand("play [level]", "Start a run: eight generated floors, or one level", EXAMPLES, [
    option.seed(),
    option
      .valued("--seed-hex <digits>", "a seed as the hexadecimal of its UTF-8, as share lines give some", readHexSeed)
      .conflicts("seed"),
    new Option("--daily", "use today's seed, by the UTC date").conflicts(["seed", "seedHex"]),
    option.depth("start a practice run on this floor"),
    ...option.tuning(),
    option.difficulty(),
    ...option.kit(),
    option.saves(),
    option.ascii(),
    option.keys(),
    option.json(),
  ])
  .action(async (level: string | undefined, options: Options) => {
    const { depth, difficulty, tricks, charms } = options;
    const chosen = choose(level, { depth, seed: options.daily ? dailySeed() : (options.seedHex ?? options.seed) });
    const only = level === undefined ? undefined : { name: chosen.name, level: chosen.level() };
    const app = await createApp(options);
    const session = Session.start(
      { seed: chosen.seed, depth, difficulty, tricks, charms, tuning: option.tuningFrom(options), only },
      app.sessionOptions,
    );
    await playSession(app, session, options);
  });
