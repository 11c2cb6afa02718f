import { expect, onTestFinished, test } from "vitest";
import { Chance } from "../../src/game/chance.js";
import { UNTUNED } from "../../src/game/tuning.js";
import { findRun } from "../../src/runs/listing.js";
import { orderForShipped } from "../../src/runs/orders.js";
import { App } from "../../src/tui/app.js";
import * as doors from "../../src/tui/screens/doors.js";
import { TitleScreen } from "../../src/tui/screens/title.js";
import { scratch } from "../support/program.js";
import { SOAK } from "../support/soak.js";

const NAMED = "up down left right enter enter escape tab shift-tab home end page-up page-down backspace".split(" ");
const KEYS = [..."hjklhjklwasd2468.5t[]{}0oxL$>?vmyrgfnbBpT<+- Nczu#^@%SW猫", ...NAMED];

const DOORS = {
  title: () => {},
  run: (app, seed) => doors.startRun(app, { seed, depth: 3, difficulty: "normal", tuning: UNTUNED }),
  maze: (app) => doors.startRun(app, orderForShipped("cat-maze")),
  replay: (app) => doors.watch(app, findRun("loss", app.venue.saves)),
  lab: (app, seed) => doors.labOnFloor(app, seed),
  form: (app) => doors.customRun(app, { difficulty: "easy", tuning: UNTUNED }),
};

test.each(Object.keys(DOORS).flatMap((door) => Array.from({ length: SOAK }, (_, seed) => [door, `${seed}`])))(
  "random keys, clicks and sizes from the %s (%s) always give a clean frame",
  async (door, seed) => {
    const chance = new Chance(door, seed);
    const saves = scratch();
    // The lab saves levels in the working folder.
    const home = process.cwd();
    process.chdir(saves);
    const app = new App({ saves, live: true }, { colour: true, ascii: chance.between(0, 1) === 1 });
    onTestFinished(() => {
      app.abandon();
      process.chdir(home);
    });
    app.open(new TitleScreen(app, { seed, difficulty: "normal", tuning: UNTUNED }));
    await DOORS[door](app, seed);
    let size = { width: 80, height: 24 };

    for (let i = 0; i < 1000; i++) {
      const roll = chance.between(1, 100);
      const click = {
        x: chance.between(0, size.width),
        y: chance.between(0, size.height),
        button: chance.pick(["left", "left", "right"]),
        drag: roll % 3 === 0,
      };
      if (roll <= 2)
        size = { width: chance.pick([1, 40, 80, 80, 81, 133, 200]), height: chance.pick([1, 24, 24, 25, 50]) };
      else if (roll <= 20 && app.top.pace !== undefined) await app.tick();
      else await app.handle(roll <= 30 ? click : chance.pick(KEYS));
      await app.settle();
      const { glyphs } = app.frame(size);
      expect(glyphs.length).toBe(size.width * size.height);
      expect(glyphs.join("")).not.toMatch(/undefined|NaN|Infinity|\[object|\p{Cc}/u);
    }
  },
);
