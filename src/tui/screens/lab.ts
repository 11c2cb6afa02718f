import { MAP_LETTERS } from "../../dungeon/map-rows.js";
import type { Mind } from "../../game/breeds.js";
import { type Point, same, step } from "../../game/compass.js";
import type { Plan } from "../../game/level.js";
import { EXACT } from "../../game/planner.js";
import { nextNotch } from "../../game/tuning.js";
import { Comparison, type Ends, guarantee } from "../../measure/comparison.js";
import type { App, Done, Screen } from "../app.js";
import { DIRECTION_KEYS, TWIST_KEYS } from "../bindings.js";
import type { Canvas, Span } from "../canvas.js";
import type { Click, Key } from "../input.js";
import { INK } from "../palette.js";
import { clipped } from "../text.js";
import { drawOffers, drawTopBar, type Offer } from "../views/chrome.js";
import { type Bench, drawOpenList, drawPane, layOutPanes } from "../views/lab.js";
import { drawTradeCharts, drawTradeStrip } from "../views/trade.js";
import { scrolled, type Viewport } from "../views/viewport.js";
import { capitalised } from "../words.js";
import * as doors from "./doors.js";
import { Editor } from "./editor.js";
import { type LabSetup, USUAL_MINDS } from "./lab-setup.js";

export const MOST_PANES = 4;

const RUN_PACE_MS = 30;
/** However long a search is, running it takes about this many frames. */
const RUN_FRAMES = 200;
/** How far apart a start and a goal can be, and both fit in a pane at 80×24. */
const SPAN = { x: 30, y: 9 };
const FOOTER_ROWS = 5;

// biome-ignore format: a row of keys
const OFFERS: Offer[] = [["[ ]", "weight"], ["{ }", "^cost"], ["Tab", "pane"], ["a b", "ends"], ["Space", "run"], ["n", "step"], ["c", "chart"], ["?", "more"]];

/** Searches side by side, on a map that can be edited. */
export class LabScreen implements Screen {
  private readonly editor: Editor;
  private comparison: Comparison;
  private minds: readonly Mind[];
  private active = 1;
  private ends: Ends;
  /** What the arrows and the mouse move. */
  private hand: "from" | "to" | "cursor" = "to";
  private cursor: Point;
  /** The letter that the mouse paints, while the hand holds the cursor. */
  private brush: string | undefined;
  private steps = Infinity;
  private running = false;
  private charts = false;
  private shuffles = 0;
  private notice: Span | undefined;
  private corner: Point | undefined;
  private views: { index: number; view: Viewport }[] = [];

  constructor(
    private readonly app: App,
    private readonly setup: LabSetup,
  ) {
    const { plan, name, file, dog, ends: { from, to } = {} } = setup;
    this.editor = new Editor(app, plan, name, file);
    this.comparison = new Comparison(plan.terrain, dog?.blocked);
    this.minds = setup.minds ?? USUAL_MINDS;
    const telling = from && to ? { from, to } : this.comparison.tellingEnds(this.minds, SPAN, setup.seed);
    this.ends = { from: from ?? telling.from, to: to ?? telling.to };
    this.cursor = this.ends.to;
    if (dog) this.active = 0;
    this.say(
      dog
        ? `Pane 1 is the ${dog.breed}'s search. L goes back.`
        : "Marked tiles are work done. Press ] to trust h more: less work, worse routes.",
    );
  }

  get pace(): number | undefined {
    return this.running ? RUN_PACE_MS : undefined;
  }

  /** What the panes show, as data. */
  get findings(): object {
    const { ends, comparison } = this;
    return {
      ...ends,
      panes: this.minds.map((mind) => ({ ...mind, ...comparison.figures(ends, mind), bound: guarantee(mind) })),
    };
  }

  private get plan(): Plan {
    return this.editor.sketch.plan;
  }

  private get held(): Point {
    return this.hand === "cursor" ? this.cursor : this.ends[this.hand];
  }

  /** The most expansions that any pane's search takes. */
  private get length(): number {
    return Math.max(...this.minds.map((mind) => this.comparison.figures(this.ends, mind).expanded));
  }

  draw(canvas: Canvas): void {
    const { plan, comparison, ends, minds, active, steps } = this;
    const bench: Bench = {
      plan,
      comparison,
      ends,
      minds,
      active,
      steps,
      cursor: this.hand === "cursor" ? this.cursor : undefined,
    };
    const facts = [
      `A ${ends.from.x},${ends.from.y}`,
      `B ${ends.to.x},${ends.to.y}`,
      ...(this.editor.sketch.unsaved ? ["unsaved"] : []),
    ];
    drawTopBar(canvas, `Lab: ${plan.heading.title ?? this.setup.name}`, facts);
    this.views = [];
    let bottom = canvas.height - 2;
    if (this.charts) drawTradeCharts(canvas.part(0, 1, canvas.width, bottom - 1), bench);
    else bottom = this.drawPanes(canvas.part(0, 1, canvas.width, canvas.height - 1 - FOOTER_ROWS), bench) + 4;
    if (!this.charts) (steps === Infinity ? drawTradeStrip : drawOpenList)(canvas.part(0, bottom - 3), bench);
    const [message, ink] = this.notice ?? [this.handInWords(), INK.faint];
    canvas.write(1, bottom, clipped(message, canvas.width - 1), ink);
    drawOffers(canvas, OFFERS, bottom + 1);
  }

  press(key: Key): Done {
    const twist = TWIST_KEYS.get(key);
    const direction = DIRECTION_KEYS.get(key);
    const mind = this.minds[this.active];
    const hand = ({ a: "from", b: "to", x: "cursor" } as const)[key];
    this.notice = undefined;

    if (hand) this.hold(hand);
    else if (key === "s") this.editor.askToSave(this, (message) => this.say(message));
    else if (direction) this.moveTo(step(this.held, direction));
    else if (twist) this.minds = this.minds.with(this.active, { ...mind, [twist.dial]: nextNotch(mind, twist) });
    else if (key === "0") this.minds = this.minds.with(this.active, EXACT);
    else if (key === "tab" || key === "shift-tab")
      this.active = (this.active + (key === "tab" ? 1 : this.minds.length - 1)) % this.minds.length;
    else if (key === "+" || key === "=") this.addPane(mind);
    else if (key === "-") this.dropPane();
    else if (key === "r") this.shuffle();
    else if (key === "c") this.charts = !this.charts;
    else if (key === " ") this.toggleRunning();
    else if (key === "n") this.pauseAt(this.steps === Infinity ? 0 : this.steps + 1);
    else if (key === "N") this.pauseAt(Math.min(this.steps, this.length) - 1);
    else if (key === "home" || key === "end") this.pauseAt(key === "home" ? 0 : Infinity);
    else if (MAP_LETTERS.includes(key)) this.paintWith(key);
    else if (key === "z") this.editor.toggleSleep(this.held);
    else if (key === "u") this.editor.sketch.undo();
    else if (key === "p") return this.editor.play(this.setup.seed, this.setup.depth);
    else if (key === "?") return doors.help(this.app, "lab");
    else if (key === "escape" || key === "L") this.retreat(key === "L");
    this.catchUp();
  }

  click(click: Click): void {
    for (const { index, view } of this.views) {
      const tile = view.tileUnder(click);
      if (!tile || !this.plan.terrain.contains(tile)) continue;
      this.notice = undefined;
      if (!click.drag) this.active = index;
      if (click.button === "right" || (!click.drag && !this.brush && same(tile, this.ends.from))) this.hold("from");
      else if (!click.drag && !this.brush && same(tile, this.ends.to)) this.hold("to");
      this.moveTo(tile);
      if (this.brush) this.editor.sketch.paint(tile, this.brush, click.drag);
    }
    this.catchUp();
  }

  tick(): void {
    this.steps = Math.min(this.length, this.steps + Math.ceil(this.length / RUN_FRAMES));
    if (this.steps === this.length) this.pauseAt(Infinity);
  }

  warn(message: string): void {
    this.notice = [capitalised(message), INK.danger];
  }

  close(): string | undefined {
    return this.editor.keepDraft();
  }

  /** Gives the rows used. The panes share one corner, and so scroll together. */
  private drawPanes(canvas: Canvas, bench: Bench): number {
    const { terrain } = this.plan;
    const { from, to } = this.ends;
    const panes = layOutPanes(canvas, bench);
    const { window } = panes[0];
    const [next] =
      this.steps < Infinity && this.hand !== "cursor"
        ? this.comparison.trace(this.active, this.ends, this.minds[this.active], this.steps).open(1)
        : [];
    const before = this.corner ?? scrolled(terrain, window, { x: (from.x + to.x) >> 1, y: (from.y + to.y) >> 1 });
    const corner = scrolled(terrain, window, next ?? this.held, before, 1);
    this.corner = corner;
    this.views = panes.map(({ index, pane, window }) => ({
      index,
      view: drawPane(pane, window, corner, bench, index),
    }));
    return Math.max(...panes.map(({ pane }) => pane.rect.y + pane.height - canvas.rect.y));
  }

  private handInWords(): string {
    if (this.brush)
      return `Painting ${this.brush === "@" ? "the cat" : this.brush}: type a tile, or drag the mouse. u undo, s save, p play.`;
    if (this.hand === "cursor")
      return "Arrows and the mouse move the cursor. Type # . ^ $ > % or a dog's letter to paint.";
    return `Arrows and the mouse move ${this.hand === "from" ? "the start, A" : "the goal, B"}. x reads g, h and f, and edits the map.`;
  }

  private hold(hand: LabScreen["hand"]): void {
    this.cursor = this.held;
    this.hand = hand;
    this.brush = undefined;
  }

  private moveTo(tile: Point): void {
    if (!this.plan.terrain.contains(tile)) return;
    if (this.hand === "cursor") this.cursor = tile;
    else this.ends = { ...this.ends, [this.hand]: tile };
  }

  /** The first letter typed only takes up the cursor, unless that is in hand: A and B are not for painting over. */
  private paintWith(letter: string): void {
    if (this.hand === "cursor") this.editor.sketch.paint(this.cursor, letter);
    this.hold("cursor");
    this.brush = letter;
  }

  private addPane(like: Mind): undefined {
    if (this.minds.length === MOST_PANES) return this.say(`There can be ${MOST_PANES} panes at most.`);
    this.active = this.minds.length;
    this.minds = [...this.minds, { ...like, weight: nextNotch(like, { dial: "weight", by: 1 }) }];
    this.say(`Pane ${this.minds.length} added. Tab reaches any that there is no room to show.`);
  }

  private dropPane(): undefined {
    if (this.minds.length === 2) return this.say("It takes two panes to compare.");
    this.minds = this.minds.toSpliced(this.active, 1);
    this.active = Math.min(this.active, this.minds.length - 1);
  }

  private shuffle(): void {
    this.ends = this.comparison.tellingEnds(this.minds, SPAN, `${this.setup.seed}/${++this.shuffles}`);
    this.corner = undefined;
    this.hold("to");
  }

  private toggleRunning(): void {
    this.running = !this.running;
    this.charts = false;
    if (this.steps >= this.length) this.steps = 0;
  }

  private pauseAt(steps: number): void {
    this.running = false;
    this.charts = false;
    this.steps = steps === Infinity ? steps : Math.max(0, Math.min(this.length, steps));
  }

  /** Escape undoes one thing at a time, and leaves when there is none. */
  private retreat(atOnce: boolean): void {
    if (!atOnce && (this.charts || this.steps < Infinity)) this.pauseAt(Infinity);
    else if (!atOnce && this.hand === "cursor") this.hold("to");
    else if (this.app.canGoBack) this.app.back();
  }

  private catchUp(): void {
    const { terrain } = this.plan;
    if (this.comparison.terrain !== terrain) this.comparison = new Comparison(terrain, this.setup.dog?.blocked);
  }

  private say(message: string): undefined {
    this.notice = [message, INK.prize];
  }
}
