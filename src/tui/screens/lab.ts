import { MAP_LETTERS } from "../../dungeon/map-rows.js";
import { type Point, same, step } from "../../game/compass.js";
import type { Plan } from "../../game/level.js";
import { shellPath } from "../../input/shell.js";
import { Comparison, type Ends, type Figures, guarantee } from "../../measure/comparison.js";
import type { App, Done, Screen } from "../app.js";
import { DIRECTION_KEYS, notBound } from "../bindings.js";
import type { Canvas, Span } from "../canvas.js";
import type { Click, Key } from "../input.js";
import { INK } from "../palette.js";
import type { Bench } from "../views/bench.js";
import { drawLab, type PaneView } from "../views/lab.js";
import { capitalised } from "../words.js";
import * as doors from "./doors.js";
import { Editor } from "./editor.js";
import { type LabSetup, USUAL_MINDS } from "./lab-setup.js";
import { Panes } from "./panes.js";
import { Stepper } from "./stepper.js";

/** How far apart a start and a goal can be, and both fit in a pane at 80×24. */
const SPAN = { x: 30, y: 9 };

/** What the arrows and the mouse move. */
type Hand = "from" | "to" | "cursor";

const HAND_KEYS: Record<Key, Hand | undefined> = { a: "from", b: "to", x: "cursor" };

const HAND_IN_WORDS: Record<Hand, string> = {
  from: "Arrows and the mouse move the start, A. x reads g, h and f, and edits the map.",
  to: "Arrows and the mouse move the goal, B. x reads g, h and f, and edits the map.",
  cursor: "Arrows move the cursor. Type # . ^ $ > % or a dog's letter to paint.",
};

/** Searches side by side, on a map that can be edited. */
export class LabScreen implements Screen {
  private readonly editor: Editor;
  private readonly panes: Panes;
  private readonly stepper = new Stepper(() => Math.max(...this.figures.map(({ expanded }) => expanded)));
  private searches: Comparison | undefined;
  private ends: Ends;
  private hand: Hand = "to";
  private cursor: Point;
  /** The letter that the mouse paints, while the hand holds the cursor. */
  private brush: string | undefined;
  private charts = false;
  private shuffles = 0;
  private notice: Span | undefined;
  /** As last drawn. */
  private views: PaneView[] = [];

  constructor(
    private readonly app: App,
    private readonly setup: LabSetup,
  ) {
    const { plan, name, file, dog, minds = USUAL_MINDS, ends: { from, to } = {} } = setup;
    this.editor = new Editor(app, plan, name, file);
    this.panes = new Panes(minds, dog ? 0 : 1);
    const telling = from && to ? { from, to } : this.comparison.tellingEnds(minds, SPAN, setup.seed);
    this.ends = { from: from ?? telling.from, to: to ?? telling.to };
    this.cursor = this.ends.to;
    if (dog) this.say(`Pane 1 is the ${dog.breed}'s search. L goes back.`);
    else this.say("Marked tiles are work done. Press ] to trust h more: less work, worse routes.");
  }

  get pace(): number | undefined {
    return this.stepper.pace;
  }

  /** What the panes show, as data. */
  get findings(): object {
    const panes = this.panes.minds.map((mind, i) => ({ ...mind, ...this.figures[i], bound: guarantee(mind) }));
    return { ...this.ends, panes };
  }

  private get plan(): Plan {
    return this.editor.sketch.plan;
  }

  /** Begun afresh whenever the ground has been edited. */
  private get comparison(): Comparison {
    const { terrain } = this.plan;
    if (this.searches?.terrain !== terrain) this.searches = new Comparison(terrain, this.setup.dog?.blocked);
    return this.searches;
  }

  private get figures(): Figures[] {
    return this.panes.minds.map((mind) => this.comparison.figures(this.ends, mind));
  }

  private get held(): Point {
    return this.hand === "cursor" ? this.cursor : this.ends[this.hand];
  }

  draw(canvas: Canvas): void {
    const { plan, comparison, ends, charts, held, brush } = this;
    const { minds, active } = this.panes;
    const cursor = this.hand === "cursor" ? this.cursor : undefined;
    const bench: Bench = { plan, comparison, ends, minds, active, steps: this.stepper.steps, cursor };
    const painting =
      brush && `Painting ${brush === "@" ? "the cat" : brush}: type a tile, or drag the mouse. u undo, s save, p play.`;
    const message = this.notice ?? [painting ?? HAND_IN_WORDS[this.hand], INK.faint];
    const title = plan.heading.title ?? this.setup.name;
    const corner = this.views[0]?.view.corner;
    this.views = drawLab(canvas, bench, { title, unsaved: this.editor.sketch.unsaved, charts, message, held, corner });
  }

  press(key: Key): Done {
    const hand = HAND_KEYS[key];
    const direction = DIRECTION_KEYS.get(key);
    this.notice = undefined;
    if (this.panes.press(key, (message) => this.say(message))) return;
    if (this.stepper.press(key)) this.charts = false;
    else if (hand) this.hold(hand);
    else if (key === "s") this.editor.askToSave(this, (message) => this.say(message));
    else if (direction) this.moveTo(step(this.held, direction));
    else if (MAP_LETTERS.includes(key)) this.paintWith(key);
    else if (key === "z") this.editor.toggleSleep(this.held);
    else if (key === "u") this.editor.sketch.undo();
    else if (key === "r") this.shuffle();
    else if (key === "c" || (key === "escape" && this.charts)) this.charts = !this.charts;
    else if (key === "escape" && this.hand === "cursor") this.hold("to");
    else if ((key === "escape" || key === "L") && this.app.canGoBack) this.app.back();
    else if (key === "p") return this.editor.play(this.setup.seed, this.setup.depth);
    else if (key === "?") return doors.help(this.app, "lab");
    else this.say(notBound(key));
    this.editor.keepDraft();
  }

  click(click: Click): void {
    for (const { index, view } of this.views) {
      const tile = view.tileUnder(click);
      if (!tile || !this.plan.terrain.contains(tile)) continue;
      const grabs = (end: Point): boolean => !click.drag && !this.brush && same(tile, end);
      this.notice = undefined;
      if (!click.drag) this.panes.active = index;
      if (click.button === "right" || grabs(this.ends.from)) this.hold("from");
      else if (grabs(this.ends.to)) this.hold("to");
      this.moveTo(tile);
      if (this.brush) this.editor.sketch.paint(tile, this.brush, click.drag);
    }
    this.editor.keepDraft();
  }

  tick(): void {
    this.stepper.tick();
  }

  warn(message: string): void {
    this.notice = [capitalised(message), INK.danger];
  }

  close(): string | undefined {
    const draft = this.editor.keepDraft();
    return draft && `Your unsaved level is kept. Open it with: dogstar lab ${shellPath(draft)}`;
  }

  private hold(hand: Hand): void {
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

  private shuffle(): void {
    this.ends = this.comparison.tellingEnds(this.panes.minds, SPAN, `${this.setup.seed}/${++this.shuffles}`);
    this.views = [];
    this.hold("to");
  }

  private say(message: string): void {
    this.notice = [message, INK.prize];
  }
}
