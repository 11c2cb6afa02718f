import { keyOf, type Point, same } from "./compass.js";
import { apply, type GameEvent } from "./events.js";
import { copyGame, type Dog, type Game } from "./state.js";

/** A turn being worked out on a copy of the game. Each event takes effect at once, so the next rule sees it. */
export class Turn {
  readonly game: Game;
  readonly events: GameEvent[] = [];
  /** The last dog to arrive on each tile. Asking it is what keeps a turn linear in the number of dogs. */
  private readonly arrivals = new Map<number, Dog>();

  constructor(before: Game) {
    this.game = copyGame(before);
    for (const dog of this.game.dogs) if (dog.state !== "gone") this.arrivals.set(keyOf(dog.at), dog);
  }

  happen(event: GameEvent): void {
    apply(this.game, event);
    this.events.push(event);
    if (event[0] === "step" || event[0] === "shove") {
      const dog = this.game.dogs[event[1]];
      this.arrivals.set(keyOf(dog.at), dog);
    }
  }

  dogAt(tile: Point): Dog | undefined {
    const dog = this.arrivals.get(keyOf(tile));
    return dog && same(dog.at, tile) && dog.state !== "gone" ? dog : undefined;
  }
}
