import type { Routes } from "./routes.js";
import type { Host, Screen } from "./screen.js";

type Openers = { [Name in keyof Routes]: (host: Host, ...args: Routes[Name]) => Promise<Screen> };

/** The one place that knows every screen. Each is loaded on first use, so no command pays for those it never shows. */
export const SCREENS: Openers = {
  async newRun(host, request) {
    const { Session } = await import("../runs/session.js");
    return SCREENS.play(host, Session.start(request, host.sessionOptions));
  },
  async lesson(host, name) {
    const { requestForShipped } = await import("../runs/requests.js");
    return SCREENS.newRun(host, requestForShipped(name));
  },
  async resume(host, file) {
    const { Session } = await import("../runs/session.js");
    return SCREENS.play(host, await Session.resume(file, host.sessionOptions));
  },
  async play(host, session, fromLab) {
    const { PlayScreen } = await import("./play/play-screen.js");
    return new PlayScreen(host, session, fromLab);
  },
  async replay(host, run, viewing) {
    const [{ ReplayScreen }, { readRun }] = await Promise.all([
      import("./replay/replay-screen.js"),
      import("../runs/reading.js"),
    ]);
    return new ReplayScreen(host, typeof run === "string" ? readRun(run) : run, viewing);
  },
  async labOnFloor(host, seed) {
    const [{ LabScreen }, { generateFloor }] = await Promise.all([
      import("./lab/lab-screen.js"),
      import("../dungeon/floors.js"),
    ]);
    return new LabScreen(host, { draft: generateFloor(seed, 1), name: seed, seed });
  },
  async labOnDog(host, game, dog) {
    const [{ LabScreen }, { setupForDog }] = await Promise.all([
      import("./lab/lab-screen.js"),
      import("./lab/setup.js"),
    ]);
    return new LabScreen(host, setupForDog(game, dog));
  },
  pages: async (host, pages) => new (await import("./menus/pages.js")).PagesScreen(host, pages),
  customRun: async (host, preferences) =>
    new (await import("./menus/custom-run.js")).CustomRunScreen(host, preferences),
  lessons: async (host) => new (await import("./menus/lessons.js")).LessonsScreen(host),
  replays: async (host) => new (await import("./menus/replays.js")).ReplaysScreen(host),
};
