import { newDanger, planTravel, reasonToHalt } from "../../bots/travel.js";
import { type Command, isBlunder, refusal } from "../../game/commands.js";
import { type Direction, type Point, type Route, same } from "../../game/compass.js";
import { RULES_VERSION } from "../../game/content/rules.js";
import type { GameEvent } from "../../game/events/events.js";
import { type Game, lootOf } from "../../game/state.js";
import { afterTuningStep, explicitTuning, type Tuning, UNTUNED } from "../../game/tuning.js";
import { capitalised } from "../../game/words.js";
import { shellPath } from "../../input/shell.js";
import { type Run, standingOf } from "../../runs/run.js";
import type { Session } from "../../runs/session.js";
import { dailyResult } from "../../runs/sharing.js";
import type { Canvas, Span } from "../drawing/canvas.js";
import { drawKeyHints } from "../drawing/chrome.js";
import { drawMessages } from "../drawing/messages.js";
import { logPages } from "../drawing/pages.js";
import { STYLE } from "../drawing/palette.js";
import { gameHelp } from "../game-view/help.js";
import { Inspector } from "../game-view/inspector.js";
import { narrate } from "../game-view/narration.js";
import { drawPicks } from "../game-view/picks.js";
import { forecastInWords } from "../game-view/risks.js";
import { anyKey, type Binding, byDirection, type Done, hintsOf, onlyWhen, TRICK_KEYS, tuningKeys } from "../keys.js";
import type { Host, Screen } from "../screen.js";
import type { Click, Key } from "../terminal/input.js";
import { Aiming, type Tool } from "./aiming.js";
import { whistlePrompt } from "./coach.js";
import { DESTINATIONS } from "./destinations.js";
import { drawEnding } from "./ending.js";
import { endingKeys } from "./ending-keys.js";
import { Log } from "./log.js";
import { PostMortem } from "./post-mortem.js";

const TRAVEL_PACE_MS = 45;

/** What the next key means. */
type Mode =
  | { is: "moving" | "paused" }
  | { is: "aiming"; aiming: Aiming; keys: Binding[] }
  | { is: "confirming"; command: Command }
  | { is: "travelling"; route: Route };

/** A run in play. */
export class PlayScreen implements Screen {
  private readonly table: readonly Binding[];
  private mode: Mode = { is: "moving" };
  private readonly inspector = new Inspector();
  private readonly log = new Log();
  private readonly postMortem: PostMortem;

  /** `fromLab` says that the lab is the screen below, so that its key goes back there. */
  constructor(
    private readonly host: Host,
    readonly session: Session,
    private readonly fromLab = false,
  ) {
    this.postMortem = new PostMortem(session);
    this.table = this.keyTable();
    if (this.isOver) return;
    this.say(`${lootOf(this.game) ? "Take the loot ($), then reach" : "Reach"} the stairs (>). Press ? for help.`);
    this.log.introduce(this.game);
    const { rules } = session.run.options;
    if (rules === RULES_VERSION) return;
    this.log.add([
      `This run began under rules ${rules}. It goes on under rules ${RULES_VERSION}, and is ranked separately.`,
      STYLE.prize,
    ]);
  }

  get keys(): readonly Binding[] {
    return this.mode.is === "aiming" ? [...this.mode.keys, ...this.table] : this.table;
  }

  get isOver(): boolean {
    return standingOf(this.session.run).outcome !== "playing";
  }

  get pace(): number | undefined {
    if (this.game.outcome === "caught") return this.postMortem.isDone ? undefined : 0;
    return this.mode.is === "travelling" ? TRAVEL_PACE_MS : undefined;
  }

  private get game(): Game {
    return this.session.run.game;
  }

  private get showsEnding(): boolean {
    return this.isOver || this.mode.is === "paused";
  }

  // biome-ignore format: a table
  private keyTable(): Binding[] {
    const { host, inspector } = this;
    const run = (): Run => this.session.run;
    const inMode = (is: Mode["is"], bindings: Binding[]): Binding[] => onlyWhen(() => this.mode.is === is, bindings);
    const isLooking = (): boolean => inspector.cursor !== undefined;
    const cancel = (): void => this.setMode("moving");
    const showHelp = (): Done => host.go("pages", gameHelp("Help: take the loot, then reach the stairs", this.keys, this.game));
    return [
      ...onlyWhen(() => this.showsEnding, endingKeys(host, this.session, this.postMortem, cancel)),
      { keys: ["q"], label: "q", run: () => host.quit() },
      ...onlyWhen(() => this.game.offers !== null, [
        { keys: ["1", "2", "3"], label: "1 2 3", hint: "take an offer", run: (key) => void this.command(["pick", Number(key) - 1]) },
        { keys: ["m"], label: "m", hint: "menu", run: () => this.setMode("paused") },
        { keys: ["?"], label: "?", hint: "help", run: showHelp },
        { keys: anyKey, label: "q", hint: "quit", run: () => this.say("Take an offer first.") },
      ]),
      ...inMode("aiming", [{ keys: anyKey, label: "Esc", hint: "cancel", run: cancel }]),
      ...inMode("confirming", [
        { keys: ["y", "Y"], label: "y", hint: "do it anyway", run: () => this.confirm() },
        { keys: anyKey, label: "any other key", hint: "think again", run: cancel },
      ]),
      ...inMode("travelling", [{ keys: anyKey, label: "any key", hint: "stop", run: () => this.stop("") }]),
      ...inspector.cursorKeys(run),
      { keys: ["enter"], label: "Enter", hint: "travel there", when: isLooking, run: () => this.travelTo([inspector.cursor as Point]) },
      ...onlyWhen(() => !isLooking(), [
        { ...byDirection((way) => void this.askOrPlay(["step", way])), help: "step; also hjkl, wasd, keypad" },
        { keys: [".", "5"], label: ". 5", help: "wait", run: () => void this.askOrPlay(["wait"]) },
        { keys: ["t"], label: "t", hint: "throw", help: "throw a bone, then a direction", run: (key) => this.aim("bone", key) },
        { keys: TRICK_KEYS, label: TRICK_KEYS.join(" "), hint: () => this.game.cat.kit.tricks[0] && "trick", help: "preview a trick, then use it", run: (key) => this.aim(this.game.cat.kit.tricks[TRICK_KEYS.indexOf(key)]?.name, key) },
        { keys: ["m"], label: "m", help: "menu: retry, replay, new run", run: () => this.setMode("paused") },
      ]),
      { keys: Object.keys(DESTINATIONS), label: "$ > % *", help: "travel: loot, stairs, bone, fish", run: (key) => this.travelTo(DESTINATIONS[key](this.game)) },
      { keys: [], label: "click", help: "travel there; also x, Enter", run: cancel },
      ...tuningKeys((notch) => this.tune(afterTuningStep(this.game.tuning, notch, inspector.breed(run()))), "weight"),
      { keys: ["0"], label: "0", help: "the breeds' own settings again", run: () => this.tune(explicitTuning(UNTUNED)) },
      { keys: ["L"], label: "L", hint: "lab", when: () => this.fromLab, run: () => host.back() },
      ...inspector.keys(host, run, (message) => this.say(message)),
      { keys: ["v"], label: "v", help: "view the message log", run: () => host.go("pages", logPages(this.log.whole(this.game))) },
      { keys: ["?"], label: "?", hint: "help", run: showHelp },
      { keys: [], label: "q", hint: "quit", help: "leave; the run is saved", run: cancel },
    ];
  }

  draw(canvas: Canvas): void {
    const { ascii } = this.host.display;
    const { run } = this.session;
    const layout = this.inspector.draw(canvas, run, {
      aiming: this.mode.is === "aiming" ? this.mode.aiming : undefined,
      ascii,
    });
    const { body, footer } = layout;
    if (run.game.offers) drawPicks(body, run, this.session.nextLevel());
    const looking = this.inspector.underCursor(this.game)?.concat(this.log.fresh());
    drawMessages(
      footer.part(0, 0, footer.width, footer.height - 1),
      this.prompt() ?? looking ?? [...this.log.latest(footer.height), ...whistlePrompt(run)],
    );
    if (this.showsEnding) drawEnding(layout, run, this.postMortem.words, hintsOf(this.keys), ascii);
    else this.drawKeys(footer);
  }

  private drawKeys(footer: Canvas): void {
    const { run } = this.session;
    const isChoosingMove = this.mode.is === "moving" && !this.inspector.cursor && !run.game.offers;
    const y = footer.height - 1;
    const x = footer.spans(1, y, isChoosingMove ? forecastInWords(run.game) : []);
    // A forecast of danger leaves little room, and the ways out of it come first.
    const hints = hintsOf(this.keys).filter(([key]) => x < footer.width / 2 || !["[ ]", "q"].includes(key));
    drawKeyHints(footer, hints, y, x);
  }

  beforeKey(): void {
    this.log.age();
  }

  click(click: Click): void {
    const tile = this.inspector.layout?.map.tileUnder(click);
    const { cursor } = this.inspector;
    if (click.drag || this.game.outcome !== "playing") return;
    this.log.age();
    // While looking, a click moves the cursor, and a second one on the same tile travels.
    const looks = tile && (cursor ? !same(tile, cursor) : click.button === "right");
    if (this.mode.is !== "moving") this.setMode("moving");
    else if (tile && !looks) this.travelTo([tile]);
    else if (tile && this.game.level.terrain.contains(tile)) this.inspector.lookAt(tile);
  }

  async tick(): Promise<void> {
    if (this.game.outcome === "caught") await this.postMortem.advance();
    if (this.mode.is === "travelling") this.travel(this.mode.route, false);
  }

  say(message: string): undefined {
    this.log.add([message, STYLE.text]);
  }

  warn(message: string): void {
    this.log.add([`${capitalised(message)}. Nothing was played.`, STYLE.danger]);
  }

  close(): string[] {
    this.session.close();
    if (!this.host.sessionOptions.live) return [];
    const daily = dailyResult(this.session.run);
    const saved = `Saved. ${this.isOver ? "Watch it: dogstar replay" : "Go on with: dogstar resume"} ${shellPath(this.session.file)}`;
    return daily ? [daily, saved] : [saved];
  }

  private setMode(is: "moving" | "paused"): void {
    this.mode = { is };
  }

  /** Even what cannot be used waits for its second key, so that the key is not taken for a step. */
  private aim(tool: Tool | undefined, key: Key): undefined {
    if (!tool) return this.say("You have no trick in that slot.");
    const aiming = new Aiming(this.game, tool);
    this.mode = { is: "aiming", aiming, keys: aiming.keys(key, (command) => void this.askOrPlay(command)) };
  }

  /** Plays a command, unless a person should first be asked whether they mean it. */
  private askOrPlay(command: Command): GameEvent[] | undefined {
    if (!this.host.sessionOptions.live || !isBlunder(this.game, command)) return this.command(command);
    this.mode = { is: "confirming", command };
    return undefined;
  }

  private confirm(): void {
    if (this.mode.is === "confirming") this.command(this.mode.command);
  }

  /** The one way from a key to the game. Gives what happened, or nothing if the command was refused. */
  private command(command: Command): GameEvent[] | undefined {
    const before = this.session.run;
    this.setMode("moving");
    const refused = refusal(before.game, command);
    if (refused) return this.say(refused);
    const events = this.session.play(command);
    if (command[0] !== "tune") {
      this.inspector.timePassed();
      this.log.addTurn(before, events, this.session.run);
    }
    return events;
  }

  private tune(tuning: Tuning): void {
    const before = this.game;
    if (this.command(["tune", tuning])) this.log.add([this.inspector.tuned(before, this.game), STYLE.key]);
  }

  /** A text in place of the goals says why there are none. */
  private travelTo(goals: Point[] | string): undefined {
    if (typeof goals === "string") return this.refuse(goals);
    const plan = planTravel(this.game, goals);
    if ("refusal" in plan) return this.refuse(plan.refusal, !same(goals[0], this.game.cat.at));
    this.inspector.hideCursor();
    this.travel(plan.route, true);
  }

  /** Takes one step of a journey, and decides whether there will be another. */
  private travel(route: Route, first: boolean): undefined {
    const { game: before, lastSeen } = this.session.run;
    const wasPrompted = whistlePrompt(this.session.run).length > 0;
    const halt = reasonToHalt(before, route, first);
    if (halt) return this.stop(halt);
    const events = this.askOrPlay(["step", route[0] as Direction]);
    if (!events || route.length === 1 || this.game.outcome !== "playing") return;
    if (!wasPrompted && whistlePrompt(this.session.run).length > 0) return;
    const danger = newDanger(before, this.game, events, lastSeen);
    if (!danger) this.mode = { is: "travelling", route: route.slice(1) };
    else if (!narrate(before, events)) this.stop(danger);
  }

  private stop(reason: string): undefined {
    this.setMode("moving");
    this.say(`You stop. ${reason}`.trim());
  }

  private prompt(): Span[] | undefined {
    if (this.mode.is === "confirming")
      return [["You would be caught, and there is a move that avoids it. Really? (y/n)", STYLE.danger]];
    if (this.mode.is !== "aiming") return undefined;
    return [[this.mode.aiming.refused ?? this.mode.aiming.question, STYLE.prize]];
  }

  private refuse(message: string, bell = true): undefined {
    this.say(message);
    this.host.bell ||= bell;
  }
}
