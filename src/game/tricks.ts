import { around, DIRECTIONS, type Direction, distance, keyOf, type Point, pathAlong, same, step } from "./compass.js";
import { BREEDS } from "./content/breeds.js";
import { type PatchKind, TRICKS, type TrickName } from "./content/tricks.js";
import { canEnter } from "./routes.js";
import { chargesLeft, type Dog, dogAt, type Game, isChasing, lootOf } from "./state.js";
import { mindOf } from "./tuning.js";
import type { Turn } from "./turn.js";
import { arrive, runWorld } from "./world.js";

/** A direction, for the tricks that take one. For the whistle, down is the low note and up is the high one. */
export type Aim = Direction | null;

interface TrickRule {
  /** The tiles that it would land on or cover. */
  tiles(game: Game, aim: Direction): Point[];
  /** Why it cannot be used now, if it cannot. */
  refusal?(game: Game, aim: Direction): string | undefined;
  /** Does it, and lets the time that it takes pass. */
  use(turn: Turn, aim: Direction, tiles: Point[]): void;
}

const RULES: Record<TrickName, TrickRule> = {
  whistle: {
    tiles: (game, note) => whistleHearers(game, note).map(({ at }) => at),
    refusal: (game, note) =>
      whistleHearers(game, note).length === 0 ? "No hunting dog is near enough to heed the whistle." : undefined,
    use(turn, note) {
      const { ticks, ...change } = TRICKS.whistle[noteOf(note)];
      for (const dog of whistleHearers(turn.game, note)) {
        turn.happen(["whistled", dog.id, { ...mindOf(turn.game.tuning, dog.breed), ...change }, ticks]);
        turn.happen(["learn", dog.id]);
        turn.happen(["drop", dog.id]);
      }
      runWorld(turn, 1);
    },
  },

  pepper: {
    tiles: (game) => openAround(game, TRICKS.pepper.range),
    use: (turn, _, tiles) => lay(turn, "pepper", tiles, isChasing),
  },

  marbles: {
    tiles: (game) => openAround(game, TRICKS.marbles.range),
    use: (turn, _, tiles) => lay(turn, "marbles", tiles, () => false),
  },

  crates: {
    tiles(game, direction) {
      const { x, y } = step(game.cat.at, direction);
      const offsets = Array.from({ length: TRICKS.crates.width }, (_, i) => i - (TRICKS.crates.width >> 1));
      const row = offsets.map((offset) => (y === game.cat.at.y ? { x, y: y + offset } : { x: x + offset, y }));
      return row.filter((tile) => takesCrate(game, tile));
    },
    refusal: (game, direction) =>
      takesCrate(game, step(game.cat.at, direction)) ? undefined : "There is no room for a crate there.",
    use: (turn, _, tiles) => lay(turn, "crates", tiles, () => true),
  },

  pounce: {
    tiles(game, direction) {
      const flight = openLine(game, direction, TRICKS.pounce.farthest).slice(TRICKS.pounce.nearest - 1);
      return flight.filter((tile) => canEnter(game, "cat", tile) && !dogAt(game, tile)).slice(-1);
    },
    refusal: (game, direction) =>
      RULES.pounce.tiles(game, direction).length === 0 ? "There is nowhere to land that way." : undefined,
    use(turn, _, [tile]) {
      turn.happen(["leap", tile.x, tile.y]);
      arrive(turn, turn.game.level.terrain.costAt(tile, "cat"));
    },
  },

  mouse: {
    tiles: (game, direction) => openLine(game, direction, TRICKS.mouse.ticks),
    refusal: (game, direction) => (openLine(game, direction, 1).length === 0 ? "A wall is in the way." : undefined),
    use(turn, direction) {
      turn.happen(["mouse", direction, TRICKS.mouse.ticks]);
      for (const dog of huntersWithin(turn.game, TRICKS.mouse.range)) {
        turn.happen(["fooled", dog.id, TRICKS.mouse.ticks]);
        turn.happen(["drop", dog.id]);
      }
      runWorld(turn, 1);
    },
  },

  box: {
    tiles: (game) => [game.cat.at],
    use(turn) {
      turn.happen(["box", TRICKS.box.ticks]);
      runWorld(turn, 1);
    },
  },
};

/** The whistle's note for an aim. */
export function noteOf(aim: Aim): "low" | "high" {
  return aim === "s" ? "low" : "high";
}

/** The ways in which a trick can be aimed. */
export function aimsOf(trick: TrickName): readonly Aim[] {
  return { none: [null], note: ["s", "n"] as const, direction: DIRECTIONS }[TRICKS[trick].aim];
}

export function trickRefusal(game: Game, trick: TrickName, aim: Aim): string | undefined {
  if (chargesLeft(game, trick) <= 0) return `You have no ${trick} left on this floor.`;
  if (!aimsOf(trick).includes(aim)) return `The ${trick} cannot be aimed that way.`;
  return RULES[trick].refusal?.(game, aim ?? "n");
}

export function trickTiles(game: Game, trick: TrickName, aim: Aim): Point[] {
  return RULES[trick].tiles(game, aim ?? "n");
}

export function useTrick(turn: Turn, trick: TrickName, aim: Aim): void {
  const tiles = trickTiles(turn.game, trick, aim);
  turn.happen(["spend", trick]);
  RULES[trick].use(turn, aim ?? "n", tiles);
}

/** The open tiles in a line from the cat, up to `length` of them or a wall. */
export function openLine(game: Game, direction: Direction, length: number): Point[] {
  const tiles: Point[] = [];
  for (
    let tile = step(game.cat.at, direction);
    tiles.length < length && game.level.terrain.isOpen(tile);
    tile = step(tile, direction)
  ) {
    tiles.push(tile);
  }
  return tiles;
}

/** Lays a patch. Those dogs that `heed` it drop their routes if they lead through it. */
function lay(turn: Turn, kind: PatchKind, tiles: Point[], heeds: (dog: Dog) => boolean): void {
  const { game } = turn;
  turn.happen(["lay", kind, tiles.map(({ x, y }) => [x, y]), TRICKS[kind].ticks]);
  const covered = new Set(tiles.map(keyOf));
  for (const dog of game.dogs) {
    const relearns = dog.state === "hunting" ? BREEDS[dog.breed].relearns : undefined;
    if (relearns) turn.happen(["ponder", dog.id, relearns]);
    const isCut = heeds(dog) && pathAlong(dog.at, dog.route).some((tile, i) => i > 0 && covered.has(keyOf(tile)));
    if (relearns || isCut) turn.happen(["drop", dog.id]);
  }
  runWorld(turn, 1);
}

function huntersWithin(game: Game, range: number): Dog[] {
  return game.dogs.filter((dog) => dog.state === "hunting" && distance(dog.at, game.cat.at) <= range);
}

/** A dog that knows the floor by heart is not fooled by the high note. */
function whistleHearers(game: Game, note: Direction): Dog[] {
  return huntersWithin(game, TRICKS.whistle.range).filter(
    (dog) => noteOf(note) === "low" || !BREEDS[dog.breed].relearns,
  );
}

function openAround({ cat, level }: Game, range: number): Point[] {
  return around(cat.at, range).filter((tile) => level.terrain.isOpen(tile));
}

function takesCrate(game: Game, tile: Point): boolean {
  return (
    game.level.terrain.isOpen(tile) && !dogAt(game, tile) && !same(tile, lootOf(game)) && !same(tile, game.level.stairs)
  );
}
