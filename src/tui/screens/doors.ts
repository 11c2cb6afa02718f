import type { Dog, Game } from "../../game/state.js";
import type { Order } from "../../runs/orders.js";
import type { Session } from "../../runs/session.js";
import type { App } from "../app.js";
import type { Span } from "../canvas.js";
import type { LabSetup } from "./lab-setup.js";
import type { Preferences } from "./title.js";

// The ways from one screen to another. Each loads its screen on first use, so no command pays for the ones it never shows.

export async function play(app: App, session: Session, fromLab = false): Promise<void> {
  const { PlayScreen } = await import("./play.js");
  app.open(new PlayScreen(app, session, fromLab));
}

export async function startRun(app: App, order: Order): Promise<void> {
  const { Session } = await import("../../runs/session.js");
  await play(app, Session.start(order, app.venue));
}

export async function resume(app: App, file: string): Promise<void> {
  const { Session } = await import("../../runs/session.js");
  await play(app, await Session.resume(file, app.venue));
}

export async function playInstead(app: App, session: Session): Promise<void> {
  const { PlayScreen } = await import("./play.js");
  app.replace(new PlayScreen(app, session));
}

export async function watch(app: App, file: string): Promise<void> {
  const [{ ReplayScreen }, { readRun }] = await Promise.all([import("./replay.js"), import("../../runs/reading.js")]);
  app.open(new ReplayScreen(app, readRun(file)));
}

export async function lab(app: App, setup: LabSetup): Promise<void> {
  const { LabScreen } = await import("./lab.js");
  app.open(new LabScreen(app, setup));
}

export async function labOnFloor(app: App, seed: string): Promise<void> {
  const { generateFloor } = await import("../../dungeon/floors.js");
  await lab(app, { plan: generateFloor(seed, 1), name: seed, seed });
}

export async function labOnDog(app: App, game: Game, dog: Dog | undefined): Promise<void> {
  await lab(app, (await import("./lab-setup.js")).setupForDog(game, dog));
}

export async function help(app: App, topic: "play" | "replay" | "lab", game?: Game): Promise<void> {
  const [{ PagesScreen }, { helpPages }] = await Promise.all([import("./pages.js"), import("../views/help.js")]);
  app.open(new PagesScreen(app, helpPages(topic, game)));
}

export async function messageLog(app: App, messages: readonly Span[]): Promise<void> {
  const { logPages, PagesScreen } = await import("./pages.js");
  app.open(new PagesScreen(app, logPages(messages)));
}

export async function customRun(app: App, preferences: Preferences): Promise<void> {
  app.open(new (await import("./custom-run.js")).CustomRunScreen(app, preferences));
}

export async function lessons(app: App): Promise<void> {
  app.open(new (await import("./shelves.js")).LessonsScreen(app));
}

export async function replays(app: App): Promise<void> {
  app.open(new (await import("./shelves.js")).ReplaysScreen(app));
}
