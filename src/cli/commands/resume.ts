import { Problem } from "../../input/problem.js";
import { findRun, latestUnfinished, listRuns } from "../../runs/listing.js";
import { Session } from "../../runs/session.js";
import * as option from "../options.js";
import { type AppOptions, createApp, savesFolder } from "../run-app.js";
import { playSession } from "../run-session.js";

export const command = option
  .defineCommand(
    "resume [run]",
    "Go on with a run; by default the latest unfinished one",
    ["resume", 'resume --keys "jj" --json'],
    [option.saves(), option.ascii(), option.keys(), option.json()],
  )
  .action(async (run: string | undefined, options: AppOptions) => {
    const saves = await savesFolder(options);
    const file = run === undefined ? latestUnfinished(listRuns(saves))?.file : findRun(run, saves);
    if (!file) throw new Problem(`there is no unfinished run in ${saves}. Start one with: dogstar play`);
    const app = await createApp(options);
    await playSession(app, await Session.resume(file, app.sessionOptions), options);
  });
