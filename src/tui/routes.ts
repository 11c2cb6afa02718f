import type { Dog, Game } from "../game/state.js";
import type { Tuning } from "../game/tuning.js";
import type { OpenedRun } from "../runs/reading.js";
import type { RunRequest } from "../runs/requests.js";
import type { Session } from "../runs/session.js";
import type { Page } from "./drawing/pages.js";
import type { Overlay } from "./game-view/scene.js";

/** Every place that a screen can ask to go, and what it must bring. `navigation.ts` says which screen each one opens. */
export interface Routes {
  newRun: [request: RunRequest];
  lesson: [name: string];
  resume: [file: string];
  /** `fromLab` says that the lab is the screen below, so that its key goes back there. */
  play: [session: Session, fromLab?: boolean];
  replay: [run: OpenedRun | string, viewing?: Viewing];
  labOnFloor: [seed: string];
  labOnDog: [game: Game, dog: Dog | undefined];
  pages: [pages: readonly Page[]];
  customRun: [preferences: Preferences];
  lessons: [];
  replays: [];
}

/** How new runs are to be played. With no seed, each gets a fresh one. */
export type Preferences = Pick<RunRequest, "difficulty" | "tuning"> & { seed?: string | undefined };

export interface Viewing {
  /** Open paused, after this turn. */
  at?: number | undefined;
  /** Start playing after this turn. */
  from?: number | undefined;
  /** Stop playing after this turn. */
  to?: number | undefined;
  overlay?: Overlay | undefined;
  /** Open on a what-if. */
  override?: Tuning | undefined;
}
