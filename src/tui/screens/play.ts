import { newDanger, planTravel, reasonToHalt } from "../../bots/travel.js";
import { type Command, isBlunder, landing, refusal } from "../../game/commands.js";
import { DIRECTIONS, type Direction, type Point, type Route, same } from "../../game/compass.js";
import type { GameEvent } from "../../game/events.js";
import { type Game, lootOf } from "../../game/state.js";
import { afterTwist, spelledOut, type Tuning, UNTUNED } from "../../game/tuning.js";
import { shellPath } from "../../input/shell.js";
import type { Session } from "../../runs/session.js";
import type { App, Done, Screen } from "../app.js";
import { DIRECTION_KEYS, notBound, TWIST_KEYS } from "../bindings.js";
import type { Canvas, Span } from "../canvas.js";
import type { Click, Key } from "../input.js";
import { INK } from "../palette.js";
import { drawOffers, type Offer } from "../views/chrome.js";
import { drawEnding } from "../views/ending.js";
import { drawMessages } from "../views/messages.js";
import { narrate } from "../views/narration.js";
import { capitalised } from "../words.js";
import * as doors from "./doors.js";
import { Inspector } from "./inspector.js";
import { Log } from "./log.js";
import { choicesAfter } from "./what-next.js";

const TRAVEL_PACE_MS = 45;

/** What the next key means. */
type Mode =
  { is: "moving" | "aiming" | "paused" } | { is: "confirming"; command: Command } | { is: "travelling"; route: Route };

const MOVING: Mode = { is: "moving" };

// biome-ignore format: rows of keys
const OFFERS: Record<Mode["is"] | "looking", Offer[]> = {
  moving: [["Arrows", "move"], ["t", "throw"], ["$ >", "travel"], ["[ ]", "weight"], ["o", "overlay"], ["x", "look"], ["?", "help"], ["q", "quit"]],
  looking: [["Arrows", "move the cursor"], ["Enter", "travel there"], ["Tab", "next dog"], ["Esc", "done"]],
  aiming: [["Arrows", "throw"], ["Esc", "cancel"]],
  confirming: [["y", "do it anyway"], ["any other key", "think again"]],
  travelling: [["any key", "stop"]],
  paused: [],
};

/** A run in play. */
export class PlayScreen implements Screen {
  private mode = MOVING;
  private readonly inspector = new Inspector();
  private readonly log = new Log();

  /** `fromLab` says that the lab is the screen below, so that its key goes back there. */
  constructor(
    private readonly app: App,
    readonly session: Session,
    private readonly fromLab = false,
  ) {
    if (this.isOver) return;
    const task = lootOf(this.game) ? "Take the loot ($), then reach" : "Reach";
    this.say(`${task} the stairs (>). Press ? for help.`);
    this.log.introduce(this.game);
  }

  get isOver(): boolean {
    return this.game.outcome !== "playing";
  }

  get pace(): number | undefined {
    return this.mode.is === "travelling" ? TRAVEL_PACE_MS : undefined;
  }

  private get game(): Game {
    return this.session.run.game;
  }

  draw(canvas: Canvas): void {
    const { game, mode } = this;
    const layout = this.inspector.draw(canvas, this.session.run, {
      landings: this.landings(),
      ascii: this.app.look.ascii,
    });
    const { footer } = layout;
    const looking = this.inspector.underCursor(game)?.concat(this.log.fresh());
    const messages = this.prompt() ?? looking ?? this.log.latest(footer.height);
    drawMessages(footer.part(0, 0, footer.width, footer.height - 1), messages);
    if (this.isOver || mode.is === "paused") {
      const offers = choicesAfter(this.app, this.session).map(({ offer }) => offer);
      drawEnding(layout, this.session.run, offers, this.app.look.ascii);
    } else {
      drawOffers(footer, OFFERS[this.inspector.cursor ? "looking" : mode.is]);
    }
  }

  press(key: Key): Done {
    const { mode } = this;
    const direction = DIRECTION_KEYS.get(key);
    this.mode = MOVING;
    this.log.age();
    if (this.isOver || mode.is === "paused") {
      const choice = choicesAfter(this.app, this.session).find((each) => each.key === key);
      return choice ? choice.act() : this.say(notBound(key));
    }
    if (mode.is === "moving") return this.obey(key);
    if (mode.is === "aiming" && direction) this.askOrPlay(["throw", direction]);
    if (mode.is === "confirming" && key.toLowerCase() === "y") this.command(mode.command);
    if (mode.is === "travelling") this.say("You stop.");
  }

  click(click: Click): void {
    const tile = this.inspector.layout?.map.tileUnder(click);
    const { cursor } = this.inspector;
    if (click.drag || this.isOver) return;
    this.log.age();
    // While looking, a click moves the cursor, and a second one on the same tile travels.
    const looks = tile && (cursor ? !same(tile, cursor) : click.button === "right");
    if (this.mode !== MOVING) this.mode = MOVING;
    else if (tile && !looks) this.travelTo(tile);
    else if (tile && this.game.level.terrain.contains(tile)) this.inspector.cursor = tile;
  }

  tick(): void {
    if (this.mode.is === "travelling") this.travel(this.mode.route, false);
  }

  warn(message: string): void {
    this.log.add([`${capitalised(message)}. Nothing was played.`, INK.danger]);
  }

  close(): string | undefined {
    this.session.close();
    if (!this.app.venue.live) return undefined;
    return `Saved. ${this.isOver ? "Watch it: dogstar replay" : "Go on with: dogstar resume"} ${shellPath(this.session.file)}`;
  }

  private obey(key: Key): Done {
    const { app, game, inspector } = this;
    const { run } = this.session;
    if (inspector.press(key, run, (message) => this.say(message))) return;
    const direction = DIRECTION_KEYS.get(key);
    const twist = TWIST_KEYS.get(key);
    const looking = inspector.cursor;

    if (direction) this.askOrPlay(["step", direction]);
    else if ((key === "." || key === "5") && !looking) this.askOrPlay(["wait"]);
    else if (key === "t" && !looking) this.mode = { is: "aiming" };
    else if (twist) this.tune(afterTwist(game.tuning, twist, inspector.breed(run)));
    else if (key === "0") this.tune(spelledOut(UNTUNED));
    else if (key === "$") this.travelToLoot();
    else if (key === ">") this.travelTo(game.level.stairs);
    else if (key === "enter" && looking) this.travelTo(looking);
    else if (key === "m" && !looking) this.mode = { is: "paused" };
    else if (key === "?") return doors.help(app, "play", game);
    else if (key === "v") return doors.messageLog(app, this.log.whole(game));
    else if (key === "L") return this.fromLab ? app.back() : doors.labOnDog(app, game, inspector.dogForLab(run));
    else if (key !== "escape") this.say(notBound(key));
  }

  /** Plays a command, unless a person should first be asked whether they mean it. */
  private askOrPlay(command: Command): GameEvent[] | undefined {
    if (!this.app.venue.live || !isBlunder(this.game, command)) return this.command(command);
    this.mode = { is: "confirming", command };
    return undefined;
  }

  /** The one road from a key to the game. Gives what happened, or nothing if the command was refused. */
  private command(command: Command): GameEvent[] | undefined {
    const before = this.session.run;
    const refused = refusal(before.game, command);
    if (refused) return this.say(refused);
    const events = this.session.play(command);
    if (command[0] !== "tune") {
      this.inspector.timePassed();
      this.log.recount(before, events, this.session.run);
    }
    return events;
  }

  private tune(tuning: Tuning): void {
    const before = this.game;
    if (this.command(["tune", tuning])) this.log.add([this.inspector.tuned(before, this.game), INK.key]);
  }

  private travelToLoot(): void {
    const loot = lootOf(this.game);
    if (loot) this.travelTo(loot);
    else this.refuse(this.game.cat.loot ? "You have the loot already." : "There is no loot here.");
  }

  private travelTo(goal: Point): undefined {
    const plan = planTravel(this.game, goal);
    if ("refusal" in plan) return this.refuse(plan.refusal, !same(goal, this.game.cat.at));
    this.inspector.cursor = undefined;
    this.travel(plan.route, true);
  }

  /** Takes one step of a journey, and decides whether there will be another. */
  private travel(route: Route, first: boolean): undefined {
    const before = this.game;
    this.mode = MOVING;
    const halt = reasonToHalt(before, route, first);
    if (halt) return this.say(`You stop. ${halt}`);
    const events = this.askOrPlay(["step", route[0] as Direction]);
    if (!events || route.length === 1 || this.isOver) return;
    const danger = newDanger(before, this.game, events);
    if (!danger) this.mode = { is: "travelling", route: route.slice(1) };
    else if (!narrate(before, events)) this.say(`You stop. ${danger}`);
  }

  private landings(): Point[] {
    const { game } = this;
    if (this.mode.is !== "aiming") return [];
    return DIRECTIONS.filter((way) => !refusal(game, ["throw", way])).map((way) => landing(game, way));
  }

  private prompt(): Span[] | undefined {
    const warning = "You would be caught, and there is a move that avoids it. Really? (y/n)";
    if (this.mode.is === "confirming") return [[warning, INK.danger]];
    if (this.mode.is !== "aiming") return undefined;
    return [[this.game.cat.bones > 0 ? "Throw a bone which way?" : "You have no bone to throw.", INK.prize]];
  }

  private say(message: string): undefined {
    this.log.add([message, INK.text]);
  }

  private refuse(message: string, bell = true): undefined {
    this.say(message);
    this.app.bell ||= bell;
  }
}
