import { keyOf, type Point, same } from "./compass.js";
import { apply, type GameEvent } from "./events/events.js";
import { copyGame, type Dog, dogAt, type Game } from "./state.js";

/** Up to this many dogs, asking each where it is beats keeping a map of them. */
const SMALL_PACK = 16;

/** A turn being worked out on a copy of the game. Each event takes effect at once, so the next rule sees it. */
export class Turn {
  readonly game: Game;
  readonly events: GameEvent[] = [];
  /** For a large pack, the last dog to arrive on each tile. It keeps a turn linear in the number of dogs. */
  private readonly arrivals: Map<number, Dog> | undefined;

  constructor(before: Game) {
    this.game = copyGame(before);
    const { dogs } = this.game;
    const present = (dog: Dog): boolean => dog.state !== "gone";
    this.arrivals =
      dogs.length > SMALL_PACK ? new Map(dogs.filter(present).map((dog) => [keyOf(dog.at), dog])) : undefined;
  }

  happen(event: GameEvent): void {
    apply(this.game, event);
    this.events.push(event);
    if (this.arrivals && (event[0] === "step" || event[0] === "shove")) {
      const dog = this.game.dogs[event[1]];
      this.arrivals.set(keyOf(dog.at), dog);
    }
  }

  dogAt(tile: Point): Dog | undefined {
    if (!this.arrivals) return dogAt(this.game, tile);
    const dog = this.arrivals.get(keyOf(tile));
    return dog && same(dog.at, tile) && dog.state !== "gone" ? dog : undefined;
  }
}
