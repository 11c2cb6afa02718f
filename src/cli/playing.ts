import { reportOn } from "../runs/report.js";
import type { Session } from "../runs/session.js";
import type { App } from "../tui/app.js";
import { PlayScreen } from "../tui/screens/play.js";
import { printJson } from "./output.js";
import { perform, type StageOptions } from "./stage.js";

/** What `play` and `resume` do once they have a run. */
export async function playSession(app: App, session: Session, options: StageOptions): Promise<void> {
  // The menu can put another run in this one's place.
  let screen = new PlayScreen(app, session);
  app.onOpen = (opened) => {
    if (opened instanceof PlayScreen) screen = opened;
  };
  app.open(screen);
  await perform(app, options, () => screen.isOver);
  if (options.json) printJson(reportOn(screen.session.run, screen.session.file));
}
