import type { Difficulty } from "../../game/rules.js";
import { TitleScreen } from "../../tui/screens/title.js";
import * as option from "../options.js";
import { createApp, perform, type StageOptions } from "../stage.js";

interface Options extends StageOptions, option.TuningOptions {
  seed?: string;
  difficulty: Difficulty;
}

export const command = option
  .defineCommand(
    "menu",
    "Open the title menu, as a bare dogstar does",
    ["", "--ascii"],
    [option.seed(), ...option.tuning(), option.difficulty(), option.saves(), option.ascii(), option.keys()],
  )
  .action(async (options: Options) => {
    const app = await createApp(options);
    app.open(
      new TitleScreen(app, { seed: options.seed, difficulty: options.difficulty, tuning: option.tuningFrom(options) }),
    );
    await perform(app, options);
  });
