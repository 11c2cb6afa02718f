import { overlaid, type Tuning, twisted, UNTUNED } from "../../game/tuning.js";
import type { OpenedRun } from "../../runs/reading.js";
import { type Run, standingOf } from "../../runs/run.js";
import type { Highlight, Timeline } from "../../runs/timeline.js";
import { type WhatIf, whatIf } from "../../runs/what-if.js";
import type { App, Done, Screen } from "../app.js";
import { DIRECTION_KEYS, notBound, TWIST_KEYS } from "../bindings.js";
import type { Canvas, Span } from "../canvas.js";
import type { Click, Key } from "../input.js";
import { INK } from "../palette.js";
import { drawOffers, type Offer } from "../views/chrome.js";
import { drawMessages } from "../views/messages.js";
import { narrate } from "../views/narration.js";
import { verdictOn } from "../views/runs.js";
import { drawTimeline, turnAtColumn } from "../views/timeline.js";
import { capitalised } from "../words.js";
import * as doors from "./doors.js";
import { Inspector } from "./inspector.js";

/** Turns a second. */
const SPEEDS = [1, 2, 4, 8, 16, 32, 64];
const USUAL_SPEED = 8;
/** How many turns a message stays up. */
const CAPTION_TURNS = 8;

const JUMPS: Record<Key, [to: Highlight, forward: boolean] | undefined> = {
  b: ["bite", true],
  B: ["bite", false],
  $: ["theft", true],
  ">": ["floor", true],
  "<": ["floor", false],
};

export interface Viewing {
  /** Open paused, after this turn. */
  at?: number | undefined;
  /** Open on a what-if. */
  override?: Tuning | undefined;
}

/** The player of recorded runs. */
export class ReplayScreen implements Screen {
  private readonly original: Timeline;
  private readonly inspector = new Inspector();
  private other: (WhatIf & { override: Tuning }) | undefined;
  private turn = 0;
  private playing: boolean;
  private speed = USUAL_SPEED;
  private notice: Span | undefined;
  private bar: Canvas | undefined;

  constructor(
    private readonly app: App,
    private readonly opened: OpenedRun,
    { at, override }: Viewing = {},
  ) {
    this.original = opened.timeline;
    this.other = override && { ...whatIf(this.original, override), override };
    this.playing = at === undefined;
    this.seek(at ?? 0);
    if (opened.damage) this.warn(opened.damage.message);
  }

  /** What is being watched: the what-if, if there is one. */
  get timeline(): Timeline {
    return this.other?.timeline ?? this.original;
  }

  get run(): Run {
    return this.timeline.at(this.turn);
  }

  get divergedAt(): number | null {
    return this.other?.divergedAt ?? null;
  }

  get pace(): number | undefined {
    return this.playing ? 1000 / this.speed : undefined;
  }

  draw(canvas: Canvas): void {
    const { run, turn, timeline } = this;
    const ghosts = this.other && this.original.at(turn).game;
    const { footer } = this.inspector.draw(canvas, run, { ghosts, ascii: this.app.look.ascii });
    const looking = this.inspector.underCursor(run.game);
    const lines = looking ?? [this.notice ?? this.caption(run)];
    // A long message borrows the timeline's row.
    const rows = looking || lines[0][0].length > footer.width - 2 ? 2 : 1;
    drawMessages(footer.part(0, 0, footer.width, rows), lines);
    this.bar = undefined;
    if (rows < 2 || footer.height > 3) {
      const status = `${this.playing ? "▸" : "||"} turn ${turn}/${this.original.turns} ${this.speed}/s`.padEnd(24);
      const row = footer.height > 3 ? 2 : 1;
      const x = footer.write(1, row, status, INK.text);
      this.bar = footer.part(x, row, footer.width - x - 1, 1);
      drawTimeline(this.bar, { timeline, turns: this.original.turns, turn, partsAt: this.divergedAt });
    }
    drawOffers(footer, this.offers(), Math.min(3, footer.height - 1));
  }

  press(key: Key): Done {
    const { run, inspector, turn } = this;
    this.notice = undefined;
    if (inspector.press(key, run, (message) => this.say(message))) {
      this.playing &&= !inspector.cursor;
      return;
    }
    const twist = TWIST_KEYS.get(key);
    const jump = JUMPS[key];
    const tenth = Math.ceil(this.original.turns / 10);
    const stride = { e: 1, w: -1, n: -10, s: 10, none: 0 }[DIRECTION_KEYS.get(key) ?? "none"];
    const target = {
      home: 0,
      end: Infinity,
      "page-up": turn - tenth,
      "page-down": turn + tenth,
      ".": turn + 1,
      ",": turn - 1,
    }[key];

    if (stride !== 0 || target !== undefined) this.pauseAt(target ?? turn + stride);
    else if (key === " ") this.togglePlaying();
    else if (key === "+" || key === "=") this.speed = SPEEDS.find((speed) => speed > this.speed) ?? this.speed;
    else if (key === "-") this.speed = SPEEDS.findLast((speed) => speed < this.speed) ?? this.speed;
    else if (jump) this.jump(...jump);
    else if (key === "p" && this.divergedAt !== null) this.pauseAt(this.divergedAt);
    else if (twist)
      this.suppose(overlaid(this.other?.override ?? UNTUNED, twisted(run.game.tuning, twist, inspector.breed(run))));
    else if (key === "0") this.other = undefined;
    else if (key === "T") return this.takeOver(run);
    else if (key === "L") return doors.labOnDog(this.app, run.game, inspector.dogForLab(run));
    else if (key === "?") return doors.help(this.app, "replay", run.game);
    else if (key === "escape" && this.app.canGoBack) this.app.back();
    else this.say(notBound(key));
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
    this.notice = [capitalised(message), INK.danger];
  }

  private seek(turn: number): void {
    this.turn = Math.max(0, Math.min(this.timeline.turns, turn));
    this.playing &&= this.turn < this.timeline.turns;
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

  private suppose(override: Tuning): void {
    this.other = { ...whatIf(this.original, override), override };
    this.seek(this.turn);
  }

  private async takeOver(run: Run): Promise<void> {
    if (standingOf(run).outcome !== "playing") return this.say("The run is over here: step back to take over.");
    const { Session } = await import("../../runs/session.js");
    this.playing = false;
    await doors.play(this.app, Session.takeOver(this.timeline, this.turn, this.app.venue));
  }

  /** The verdict on a what-if, or else the latest thing that happened. */
  private caption(run: Run): Span {
    const { timeline, turn, other } = this;
    if (other) {
      const parting = other.divergedAt === null ? "Nothing differs" : `They part on turn ${other.divergedAt}`;
      return [`What if: ${verdictOn(timeline.last, this.original.last)}. ${parting}.`, INK.prize];
    }
    if (turn === timeline.turns && this.opened.damage) return [this.opened.damage.message, INK.danger];
    for (let at = turn; at > Math.max(0, turn - CAPTION_TURNS); at--) {
      const { command, events } = timeline.entry(at);
      const told: Span | undefined =
        command[0] === "tune" ? ["The dogs are tuned.", INK.key] : narrate(timeline.at(at - 1).game, events);
      if (told) return [told[0], at === turn ? told[1] : INK.faint];
    }
    return [run.turn === 0 ? "A replay. Press [ or ] to ask: what if the weights had been different?" : "", INK.faint];
  }

  private offers(): Offer[] {
    if (this.inspector.cursor)
      return [
        ["Arrows", "move the cursor"],
        ["Tab", "next dog"],
        ["Esc", "done"],
      ];
    const what: Offer[] = this.other
      ? [
          ["p", "parting"],
          ["0", "undo"],
        ]
      : [
          ["b $ >", "jump"],
          ["[ ]", "what if"],
        ];
    return [
      ["Space", this.playing ? "pause" : "play"],
      ["Arrows", "step"],
      ...what,
      ["T", "take over"],
      ["?", "help"],
      this.app.canGoBack ? ["Esc", "back"] : ["q", "quit"],
    ];
  }

  private say(message: string): void {
    this.notice = [message, INK.text];
  }
}
