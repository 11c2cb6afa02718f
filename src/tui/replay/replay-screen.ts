import { refusal } from "../../game/commands.js";
import { changeFrom, mergedTuning, type Tuning, UNTUNED } from "../../game/tuning.js";
import { capitalised } from "../../game/words.js";
import type { OpenedRun } from "../../runs/reading.js";
import { type Run, standingOf } from "../../runs/run.js";
import type { Highlight, Timeline } from "../../runs/timeline.js";
import { rulesWarning, type WhatIf, whatIf, whatIfFrom } from "../../runs/what-if.js";
import type { Canvas, Span } from "../drawing/canvas.js";
import { drawKeyHints } from "../drawing/chrome.js";
import { drawMessages } from "../drawing/messages.js";
import { STYLE } from "../drawing/palette.js";
import { verdictOn } from "../drawing/runs.js";
import { gameHelp } from "../game-view/help.js";
import { Inspector } from "../game-view/inspector.js";
import { narrate } from "../game-view/narration.js";
import { drawPicks } from "../game-view/picks.js";
import { type Binding, byDirection, hintsOf, tuningKeys } from "../keys.js";
import type { Viewing } from "../routes.js";
import { type Host, leavingKeys, type Screen } from "../screen.js";
import type { Click, Key } from "../terminal/input.js";
import { drawTimeline, turnAtColumn } from "./timeline-bar.js";

/** Turns a second. */
const SPEEDS = [1, 2, 4, 8, 16, 32, 64];
const USUAL_SPEED = 8;
/** How many turns a message stays up. */
const CAPTION_TURNS = 8;

const JUMPS: Record<Key, Highlight> = { b: "bite", B: "bite", $: "theft", ">": "floor", "<": "floor" };

/** The player of recorded runs. */
export class ReplayScreen implements Screen {
  readonly keys: readonly Binding[];
  private readonly original: Timeline;
  private readonly inspector = new Inspector();
  /** `from` is the turn at which it was last branched. */
  private other: (WhatIf & { override: Tuning; from?: number }) | undefined;
  private readonly stopAt: number;
  private turn = 0;
  private playing: boolean;
  private speed = USUAL_SPEED;
  private notice: Span | undefined;
  private bar: Canvas | undefined;

  constructor(
    private readonly host: Host,
    private readonly opened: OpenedRun,
    { at, from = 0, to = Infinity, overlay, override }: Viewing = {},
  ) {
    this.keys = this.keyTable();
    this.original = opened.timeline;
    this.other = override && { ...whatIf(this.original, override), override };
    this.playing = at === undefined;
    this.stopAt = to;
    if (overlay) this.inspector.overlay = overlay;
    this.seek(at ?? from);
    if (opened.damage) this.warn(opened.damage.message);
  }

  /** What is being watched: the what-if, if there is one. */
  get timeline(): Timeline {
    return this.other?.timeline ?? this.original;
  }

  get run(): Run {
    const run = this.timeline.at(this.turn);
    // The timeline takes on a branch's tuning with its next turn, and the screen must show it at once.
    if (this.other?.from === this.turn) run.game.tuning = mergedTuning(run.game.tuning, this.other.override);
    return run;
  }

  get divergedAt(): number | null {
    return this.other?.divergedAt ?? null;
  }

  get pace(): number | undefined {
    return this.playing && !this.inspector.cursor ? 1000 / this.speed : undefined;
  }

  // biome-ignore format: a table
  private keyTable(): Binding[] {
    const { host, inspector } = this;
    const run = (): Run => this.run;
    const isWhatIf = (): boolean => this.other !== undefined;
    const unlessWhatIf = (hint: string) => (): string | undefined => (isWhatIf() || inspector.cursor ? undefined : hint);
    const skip = (turns: number): void => this.pauseAt(this.turn + turns);
    const tenth = (): number => Math.ceil(this.original.turns / 10);
    return [
      ...inspector.cursorKeys(run),
      { keys: [" "], label: "Space", hint: () => (this.playing ? "pause" : "play"), help: "play, pause", run: () => this.togglePlaying() },
      { ...byDirection((way) => skip({ e: 1, w: -1, n: -10, s: 10 }[way])), hint: "step", help: "a turn sideways, ten up or down", when: () => !inspector.cursor },
      { keys: [".", ","], label: ". ,", run: (key) => skip(key === "." ? 1 : -1) },
      { keys: ["+", "=", "-"], label: "+ -", help: "faster, slower", run: (key) => this.changeSpeed(key === "-" ? -1 : 1) },
      { keys: ["page-up", "page-down"], label: "PgUp PgDn", help: "seek; or click the timeline", run: (key) => skip(key === "page-up" ? -tenth() : tenth()) },
      { keys: ["home", "end"], label: "Home End", help: "the start, the end", run: (key) => skip(key === "home" ? -Infinity : Infinity) },
      { keys: ["b", "$", ">"], label: "b $ >", hint: unlessWhatIf("jump"), help: "next bite, theft, floor", run: (key) => this.jump(JUMPS[key], true) },
      { keys: ["B", "<"], label: "B <", help: "last bite, last floor", run: (key) => this.jump(JUMPS[key], false) },
      ...tuningKeys((notch) => this.suppose(changeFrom(this.run.game.tuning, notch, inspector.breed(this.run))), unlessWhatIf("what if")),
      { keys: ["p"], label: "p", hint: "where it differs", help: "where a what-if diverges", when: () => this.divergedAt !== null, run: () => this.pauseAt(this.divergedAt ?? 0) },
      { keys: ["0"], label: "0", hint: "undo", help: "the run as recorded again", when: isWhatIf, run: () => this.forgetWhatIf() },
      { keys: ["T"], label: "T", hint: () => (inspector.cursor ? undefined : "take over"), help: "take over, as practice", run: () => this.takeOver(this.run) },
      ...inspector.keys(host, run, (message) => this.say(message)),
      { keys: ["?"], label: "?", hint: "help", run: () => host.go("pages", gameHelp("Help: replays. Tune the dogs to ask what if", this.keys, this.run.game)) },
      ...leavingKeys(host),
    ];
  }

  draw(canvas: Canvas): void {
    const { run, turn, timeline } = this;
    const ghosts = this.other && this.original.at(turn).game;
    const { body, footer } = this.inspector.draw(canvas, run, { ghosts, ascii: this.host.display.ascii });
    drawPicks(body, run, this.original.floors.find(({ floor }) => floor.depth > run.depth)?.floor.level);
    const looking = this.inspector.underCursor(run.game);
    const lines = looking ?? [this.notice ?? this.caption(run)];
    // A long message borrows the timeline's row.
    const rows = looking || lines[0][0].length > footer.width - 2 ? 2 : 1;
    drawMessages(footer.part(0, 0, footer.width, rows), lines);
    this.bar = undefined;
    if (rows < 2 || footer.height > 3) {
      const status = `${this.playing ? "▸" : "||"} turn ${turn}/${this.original.turns} ${this.speed}/s`.padEnd(24);
      const row = footer.height > 3 ? 2 : 1;
      const x = footer.write(1, row, status, STYLE.text);
      this.bar = footer.part(x, row, footer.width - x - 1, 1);
      drawTimeline(this.bar, { timeline, turns: this.original.turns, turn, divergedAt: this.divergedAt });
    }
    drawKeyHints(footer, hintsOf(this.keys), Math.min(3, footer.height - 1));
  }

  beforeKey(): void {
    this.notice = undefined;
  }

  click(click: Click): void {
    const onBar = this.bar?.locate(click);
    const tile = this.inspector.layout?.map.tileUnder(click);
    if (this.bar && onBar) {
      this.pauseAt(turnAtColumn(this.bar, onBar.x, this.original.turns));
    } else if (tile && this.run.game.level.terrain.contains(tile)) {
      this.playing = false;
      this.inspector.cursor = tile;
    }
  }

  tick(): void {
    this.seek(this.turn + 1);
  }

  warn(message: string): void {
    this.notice = [capitalised(message), STYLE.danger];
  }

  private seek(turn: number): void {
    this.turn = Math.max(0, Math.min(this.timeline.turns, turn));
    this.playing &&= this.turn < Math.min(this.stopAt, this.timeline.turns);
    this.notice = undefined;
    this.inspector.timePassed();
  }

  private pauseAt(turn: number): void {
    this.playing = false;
    this.seek(turn);
  }

  private togglePlaying(): void {
    this.playing = !this.playing;
    this.inspector.cursor = undefined;
    this.seek(this.playing && this.turn === this.timeline.turns ? 0 : this.turn);
  }

  private jump(to: Highlight, forward: boolean): void {
    const turns = this.timeline.highlights.filter(({ kind }) => kind === to).map(({ turn }) => turn);
    const turn = forward ? turns.find((each) => each > this.turn) : turns.findLast((each) => each < this.turn);
    if (turn === undefined) this.say(`There is no ${forward ? "later" : "earlier"} ${to}.`);
    else this.pauseAt(turn);
  }

  private changeSpeed(by: number): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed;
  }

  private forgetWhatIf(): void {
    this.other = undefined;
  }

  private suppose(change: Tuning): void {
    const override = mergedTuning(this.other?.override ?? UNTUNED, change);
    const watched = this.other ?? { timeline: this.original, divergedAt: null };
    this.other = { ...whatIfFrom(this.original, watched, this.turn, override), override, from: this.turn };
    this.seek(this.turn);
  }

  private async takeOver(run: Run): Promise<void> {
    if (standingOf(run).outcome !== "playing") return this.say("The run is over here: step back to take over.");
    const { Session } = await import("../../runs/session.js");
    this.playing = false;
    const session = Session.takeOver(this.timeline, this.turn, this.host.sessionOptions);
    if (!refusal(session.run.game, ["tune", run.game.tuning])) session.play(["tune", run.game.tuning]);
    await this.host.go("play", session);
  }

  /** The verdict on a what-if, or else the latest thing that happened. */
  private caption(run: Run): Span {
    const { timeline, turn, other } = this;
    if (other) {
      const difference = other.divergedAt === null ? "Nothing differs" : `Diverges at ${other.divergedAt}`;
      const warning = rulesWarning(this.original) ?? "";
      return [
        `What if${other.from ? ` from ${other.from}` : ""}: ${verdictOn(timeline.last, this.original.last)}. ${difference}. ${warning}`.trim(),
        STYLE.prize,
      ];
    }
    if (turn === timeline.turns && this.opened.damage) return [this.opened.damage.message, STYLE.danger];
    for (let at = turn; at > Math.max(0, turn - CAPTION_TURNS); at--) {
      const told = narrate(timeline.at(at - 1).game, timeline.entry(at).events);
      if (told) return [told[0], at === turn ? told[1] : STYLE.faint];
    }
    return [
      run.turn === 0 ? "A replay. Press [ or ] to ask: what if the weights had been different?" : "",
      STYLE.faint,
    ];
  }

  say(message: string): void {
    this.notice = [message, STYLE.text];
  }
}
