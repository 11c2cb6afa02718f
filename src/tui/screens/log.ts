import type { BreedName } from "../../game/breeds.js";
import { type Game, isKnown } from "../../game/state.js";
import type { Span } from "../canvas.js";
import { INK } from "../palette.js";
import { introduction } from "../views/narration.js";

const KEPT = 200;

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

  /** Explains one breed that is in sight for the first time. Any others wait for later turns, when there is room. */
  introduce(game: Game): void {
    const stranger = game.dogs.find((dog) => !this.met.has(dog.breed) && isKnown(game, dog));
    if (!stranger) return;
    this.met.add(stranger.breed);
    this.add(introduction(stranger.breed));
  }

  /** What the latest key brought. */
  fresh(): Span[] {
    return this.freshCount > 0 ? this.latest(this.freshCount) : [];
  }

  /** Oldest first, and faint but for the fresh ones. */
  latest(count: number): Span[] {
    const latest = this.messages.slice(-count);
    return latest.map(([text, ink], i) => [text, i < latest.length - this.freshCount ? INK.faint : ink]);
  }
}
