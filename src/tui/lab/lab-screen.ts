import { type Point, same, step } from "../../game/compass.js";
import type { LevelDraft } from "../../game/level.js";
import { capitalised } from "../../game/words.js";
import { Comparison, type Ends, guarantee, type SearchStats } from "../../measure/comparison.js";
import type { Canvas, Span } from "../drawing/canvas.js";
import { groundLegend } from "../drawing/ground.js";
import { SEARCH_LEGEND } from "../drawing/marks.js";
import { helpPages, type LegendEntry } from "../drawing/pages.js";
import { STYLE } from "../drawing/palette.js";
import { Editor, type EditorView } from "../editor/editor.js";
import { type Binding, byDirection, hintsOf } from "../keys.js";
import type { Host, Screen } from "../screen.js";
import type { Click } from "../terminal/input.js";
import { drawLab, type PaneView } from "./layout.js";
import { Look } from "./look.js";
import { PaneSettings } from "./pane-settings.js";
import type { LabState } from "./panes.js";
import { type LabSetup, USUAL_MINDS } from "./setup.js";
import { Stepper } from "./stepper.js";

/** How far apart a start and a goal can be, and both fit in a pane at 80×24. */
const SPAN = { x: 30, y: 9 };

/** On a terminal, a frame expands no more tiles than this. Longer searches go on in later frames, between keys. */
const EXPANSIONS_A_FRAME = 120_000;

/** What the arrows and the mouse move. */
type Selection = "from" | "to" | "cursor";

const HELP_TITLE = "Help: A* expands the open tile with the lowest f = g + weight × h";

const LEGEND: LegendEntry[] = [
  ["AB", STYLE.marker, "the start and the goal"],
  ...SEARCH_LEGEND,
  ["g", STYLE.text, "cost from the start, so far"],
  ["h", STYLE.text, "least cost left, if clear"],
];

const SELECTION_IN_WORDS: Record<Selection, string> = {
  from: "Arrows and the mouse move the start, A. x reads g, h and f, and edits the map.",
  to: "Arrows and the mouse move the goal, B. x reads g, h and f, and edits the map.",
  cursor: "Arrows move the cursor. Type a tile such as # . ^ to paint it. e edits the size.",
};

/** Searches side by side, on a map that can be edited. */
export class LabScreen implements Screen {
  readonly keys: readonly Binding[];
  private readonly editor: Editor;
  private readonly panes: PaneSettings;
  private readonly stepper = new Stepper(() => Math.max(...this.figures.map((each) => each?.expanded ?? Infinity)));
  private readonly searches: Comparison;
  private readonly look = new Look();
  private ends: Ends;
  private selection: Selection = "to";
  private cursor: Point;

  private charts = false;
  private shuffles = 0;
  private notice: Span | undefined;
  /** As last drawn. */
  private views: PaneView[] = [];

  constructor(
    private readonly host: Host,
    private readonly setup: LabSetup,
  ) {
    const { draft, name, file, dog, minds = USUAL_MINDS, ends: { from, to } = {} } = setup;
    this.editor = new Editor(host, { draft, name, file, seed: setup.seed, depth: setup.depth });
    this.searches = new Comparison(draft.terrain, setup.diagonals, dog?.ground);
    this.panes = new PaneSettings(minds, dog ? 0 : 1);
    const contrasting = from && to ? { from, to } : this.comparison.contrastingEnds(minds, SPAN, setup.seed);
    this.ends = { from: from ?? contrasting.from, to: to ?? contrasting.to };
    this.cursor = this.ends.to;
    this.keys = this.keyTable();
    if (dog) this.say(`Pane 1 is ${dog.name}'s search. L goes back.`);
    else if (setup.isNew) this.say("Type # or ^, then drag the mouse to paint. e edits the size, and s saves.");
    else this.say("Marked tiles are work done. Press ] to trust h more: less work, worse routes.");
  }

  get pace(): number | undefined {
    return this.searches.isBehind ? 0 : this.stepper.pace;
  }

  /** What the panes show, as data. */
  get findings(): object {
    this.keepOnMap();
    const panes = this.panes.minds.map((mind, i) => ({ ...mind, ...this.figures[i], bound: guarantee(mind) }));
    return { ...this.ends, panes };
  }

  private get draft(): LevelDraft {
    return this.editor.buffer.draft;
  }

  /** On the map as it now is. */
  private get comparison(): Comparison {
    this.searches.follow(this.draft.terrain);
    return this.searches;
  }

  private get figures(): (SearchStats | undefined)[] {
    return this.panes.minds.map((mind, pane) => this.comparison.figures(this.ends, mind, pane));
  }

  private get held(): Point {
    return this.selection === "cursor" ? this.cursor : this.ends[this.selection];
  }

  // biome-ignore format: a table
  private keyTable(): Binding[] {
    const { host } = this;
    const say = (message: string): void => this.say(message);
    const cursor = (): Point | undefined => (this.selection === "cursor" ? this.cursor : undefined);
    const demonstration: EditorView["demonstration"] = () => ({ ...this.ends, minds: this.panes.minds, diagonals: this.searches.diagonals });
    return [
      ...this.panes.keys(!this.draft.terrain.costs, say),
      { keys: ["a", "b"], label: "a b", hint: "ends", help: "select the start, the goal", run: (key) => this.hold(key === "a" ? "from" : "to") },
      { keys: ["x"], label: "x", help: "a cursor, for g, h, f and edits", run: () => this.hold("cursor") },
      ...this.look.keys(say),
      ...this.editor.keys({ screen: this, say, cursor, takeCursor: () => this.hold("cursor"), demonstration }),
      { ...byDirection((way) => this.moveTo(step(this.held, way))), help: "move it; also hjkl, the mouse" },
      { keys: ["r"], label: "r", help: "another start and goal", run: () => this.shuffle() },
      ...this.stepper.keys(),
      
      { keys: ["c"], label: "c", hint: "chart", help: "the full chart", run: () => this.toggleCharts() },
      { keys: ["escape"], label: "Esc", when: () => this.charts, run: () => this.toggleCharts() },
      { keys: ["escape"], label: "Esc", when: () => this.selection === "cursor", run: () => this.hold("to") },
      { keys: ["?"], label: "?", hint: "more", run: () => host.go("pages", helpPages(HELP_TITLE, this.keys, [...LEGEND, ...groundLegend(this.draft.terrain)])) },
      { keys: ["escape", "L"], label: "Esc", when: () => host.canGoBack, run: () => host.back() },
      { keys: ["q"], label: "Esc q", help: "back, leave; edits are kept", run: () => host.quit() },
    ];
  }

  draw(canvas: Canvas): void {
    this.keepOnMap();
    const { draft, comparison, ends, held, look } = this;
    if (this.host.sessionOptions.live) comparison.allow(EXPANSIONS_A_FRAME);
    const charts = this.charts && this.stepper.steps === Infinity;
    const { minds, active } = this.panes;
    const cursor = this.selection === "cursor" ? this.cursor : undefined;
    const lab: LabState = { draft, comparison, ends, minds, active, steps: this.stepper.steps, cursor, look };
    const message = this.notice ?? [this.editor.advice ?? SELECTION_IN_WORDS[this.selection], STYLE.faint];
    const title = draft.header.title ?? this.setup.name;
    const corner = this.views[0]?.view.corner;
    this.views = drawLab(canvas, lab, {
      title,
      unsaved: this.editor.buffer.unsaved,
      charts,
      message,
      hints: hintsOf(this.keys),
      held,
      corner,
    });
  }

  beforeKey(): void {
    this.keepOnMap();
    this.notice = undefined;
  }

  click(click: Click): void {
    for (const { index, view } of this.views) {
      const tile = view.tileUnder(click);
      if (!tile || !this.draft.terrain.contains(tile)) continue;
      const grabs = (end: Point): boolean => !click.drag && !this.editor.brush && same(tile, end);
      this.notice = undefined;
      if (!click.drag) this.panes.active = index;
      if (click.button === "right" || grabs(this.ends.from)) this.hold("from");
      else if (grabs(this.ends.to)) this.hold("to");
      this.moveTo(tile);
      this.editor.paintWithBrush(tile, click.drag, this.ends);
    }
  }

  tick(): void {
    if (!this.searches.isBehind) this.stepper.tick();
  }

  warn(message: string): void {
    this.notice = [capitalised(message), STYLE.danger];
  }

  close(): string | undefined {
    return this.editor.close();
  }

  private hold(selection: Selection): void {
    this.cursor = this.held;
    this.selection = selection;
    this.editor.brush = undefined;
  }

  /** The map may have been made smaller. */
  private keepOnMap(): void {
    const { width, height } = this.draft.terrain;
    const within = ({ x, y }: Point): Point => ({ x: Math.min(x, width - 1), y: Math.min(y, height - 1) });
    this.ends = { from: within(this.ends.from), to: within(this.ends.to) };
    this.cursor = within(this.cursor);
  }

  private moveTo(tile: Point): void {
    if (!this.draft.terrain.contains(tile)) return;
    if (this.selection === "cursor") this.cursor = tile;
    else this.ends = { ...this.ends, [this.selection]: tile };
  }

  private toggleCharts(): void {
    this.charts = !this.charts || this.stepper.steps < Infinity;
    this.stepper.finish();
  }

  private shuffle(): void {
    this.ends = this.comparison.contrastingEnds(this.panes.minds, SPAN, `${this.setup.seed}/${++this.shuffles}`);
    this.views = [];
    this.hold("to");
  }

  say(message: string): void {
    this.notice = [message, STYLE.prize];
  }
}
