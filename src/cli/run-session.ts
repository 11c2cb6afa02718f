import { reportOn } from "../runs/report.js";
import type { Session } from "../runs/session.js";
import type { App } from "../tui/app.js";
import { PlayScreen } from "../tui/play/play-screen.js";
import { printJson } from "./output.js";
import { type AppOptions, runApp } from "./run-app.js";

/** What `play` and `resume` do once they have a run. */
export async function playSession(app: App, session: Session, options: AppOptions): Promise<void> {
  // The menu can put another run in this one's place.
  let screen = new PlayScreen(app, session);
  app.onOpen = (opened) => {
    if (opened instanceof PlayScreen) screen = opened;
  };
  app.open(screen);
  await runApp(app, options, () => screen.isOver);
  if (options.json) printJson(reportOn(screen.session.run, screen.session.file));
}
