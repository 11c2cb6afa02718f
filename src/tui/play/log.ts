import { same } from "../../game/compass.js";
import type { BreedName } from "../../game/content/breeds.js";
import type { GameEvent } from "../../game/events/events.js";
import { type Game, isKnown, lootOf } from "../../game/state.js";
import { counted } from "../../game/words.js";
import type { Run } from "../../runs/run.js";
import type { Span } from "../drawing/canvas.js";
import { STYLE } from "../drawing/palette.js";
import { introduction, narrate } from "../game-view/narration.js";

const KEPT = 200;
const ONE_LINE = 78;

/** The message log of a run in play. */
export class Log {
  private readonly messages: Span[] = [];
  /** How many of the last messages came from the latest key. */
  private freshCount = 0;
  private readonly met = new Set<BreedName>();

  add(message: Span | undefined): void {
    if (!message) return;
    if (this.messages.at(-1)?.[0] === message[0]) this.messages.pop();
    if (this.messages.push(message) > KEPT) this.messages.shift();
    this.freshCount++;
  }

  age(): void {
    this.freshCount = 0;
  }

  /** Tells of a turn that took time. */
  addTurn(before: Run, events: readonly GameEvent[], { depth, game }: Run): void {
    const told = narrate(before.game, events);
    const descended = depth > before.depth;
    const roomForMore = !descended && game.outcome === "playing" && (told?.[0].length ?? 0) <= ONE_LINE;
    if (roomForMore) this.introduce(game);
    this.add(told);
    if (descended) {
      this.add([`Floor ${depth}: ${game.level.header.title}, with ${counted(game.dogs.length, "dog")}.`, STYLE.prize]);
    } else if (lootOf(game) && same(game.cat.at, game.level.stairs)) {
      this.add(["The stairs are locked until you have the loot.", STYLE.text]);
    }
  }

  /** Explains one breed that is in sight for the first time. Any others wait for later turns, when there is room. */
  introduce(game: Game): void {
    const newcomer = game.dogs.find((dog) => !this.met.has(dog.breed) && isKnown(game, dog));
    if (!newcomer) return;
    this.met.add(newcomer.breed);
    this.add(introduction(game, newcomer.breed));
  }

  /** All that is kept, after the level's hint, which may be too long for the map's screen. */
  whole(game: Game): Span[] {
    return [[game.level.header.hint ?? "", STYLE.title], ...this.messages];
  }

  /** What the latest key brought. */
  fresh(): Span[] {
    return this.freshCount > 0 ? this.latest(this.freshCount) : [];
  }

  /** Oldest first, and faint but for the fresh ones. */
  latest(count: number): Span[] {
    const latest = this.messages.slice(-count);
    return latest.map(([text, style], i) => [text, i < latest.length - this.freshCount ? STYLE.faint : style]);
  }
}
