import type { Difficulty } from "../../game/content/rules.js";
import { TitleScreen } from "../../tui/menus/title.js";
import * as option from "../options.js";
import { type AppOptions, createApp, runApp } from "../run-app.js";

interface Options extends AppOptions, option.TuningOptions {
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
    await runApp(app, options);
  });
