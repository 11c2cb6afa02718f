import { expect, onTestFinished, test } from "vitest";
import { Random } from "../../src/game/random.js";
import { UNTUNED } from "../../src/game/tuning.js";
import { findRun } from "../../src/runs/listing.js";
import { App } from "../../src/tui/app.js";
import { TitleScreen } from "../../src/tui/menus/title.js";
import { scratch } from "../support/program.js";
import { SOAK } from "../support/soak.js";

const NAMED = "up down left right enter enter escape tab shift-tab home end page-up page-down backspace".split(" ");
const KEYS = [..."hjklhjklwasd2468.5t[]{}0oxL$>?vmyrgfnbBpT<+- Nczu#^@%SW猫", ...NAMED];

const STARTS = {
  title: () => {},
  run: (app, seed) => app.go("newRun", { seed, depth: 3, difficulty: "normal", tuning: UNTUNED }),
  maze: (app) => app.go("lesson", "cat-maze"),
  replay: (app) => app.go("replay", findRun("loss", app.sessionOptions.saves)),
  lab: (app, seed) => app.go("labOnFloor", seed),
  form: (app) => app.go("customRun", { difficulty: "easy", tuning: UNTUNED }),
};

test.each(Object.keys(STARTS).flatMap((start) => Array.from({ length: SOAK }, (_, seed) => [start, `${seed}`])))(
  "random keys, clicks and sizes from the %s (%s) always give a clean frame",
  async (start, seed) => {
    const random = new Random(start, seed);
    const saves = scratch();
    // The lab saves levels in the working folder.
    const home = process.cwd();
    process.chdir(saves);
    const app = new App({ saves, live: true }, { colour: true, ascii: random.between(0, 1) === 1 });
    onTestFinished(() => {
      app.abandon();
      process.chdir(home);
    });
    app.open(new TitleScreen(app, { seed, difficulty: "normal", tuning: UNTUNED }));
    await STARTS[start](app, seed);
    let size = { width: 80, height: 24 };

    for (let i = 0; i < 1000; i++) {
      const roll = random.between(1, 100);
      const click = {
        x: random.between(0, size.width),
        y: random.between(0, size.height),
        button: random.pick(["left", "left", "right"]),
        drag: roll % 3 === 0,
      };
      if (roll <= 2)
        size = { width: random.pick([1, 40, 80, 80, 81, 133, 200]), height: random.pick([1, 24, 24, 25, 50]) };
      else if (roll <= 20 && app.top.pace !== undefined) await app.tick();
      else await app.handle(roll <= 30 ? click : random.pick(KEYS));
      await app.settle();
      const { glyphs } = app.frame(size);
      expect(glyphs.length).toBe(size.width * size.height);
      expect(glyphs.join("")).not.toMatch(/undefined|NaN|Infinity|\[object|\p{Cc}/u);
    }
  },
);
