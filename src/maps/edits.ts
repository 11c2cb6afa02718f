import { keyOf, type Point } from "../game/compass.js";
import { PLAIN, WALL } from "../game/content/terrain.js";
import { bareDraft, type LevelDraft } from "../game/level.js";
import { Terrain } from "../game/terrain.js";
import { Problem } from "../input/problem.js";
import { MAX_DOGS } from "./limits.js";
import { draftFrom } from "./map-rows.js";

// Each edit gives a new draft, and leaves the old one as it was.

export function emptyField(width: number, height: number, hasCosts = false): LevelDraft {
  const tiles = width * height;
  return bareDraft(
    new Terrain(
      width,
      height,
      new Uint8Array(tiles).fill(PLAIN),
      hasCosts ? new Float64Array(tiles).fill(1) : undefined,
    ),
  );
}

/** Puts a letter of a level file on some tiles. The cat, the loot, the fish and the stairs move to the last of them. */
export function painted(draft: LevelDraft, tiles: readonly Point[], letter: string): LevelDraft {
  const stamp = draftFrom([letter], {});
  const covered = new Set(tiles.map(keyOf));
  const rest = keeping(draft, (tile) => !covered.has(keyOf(tile)));
  const last = tiles[tiles.length - 1];
  const { width, height, kinds } = draft.terrain;
  const edited = kinds.slice();
  for (const { x, y } of tiles) edited[y * width + x] = stamp.terrain.kinds[0];
  const dogs = stamp.dogs.flatMap((dog) => tiles.map((at) => ({ ...dog, at })));
  if (rest.dogs.length + dogs.length > MAX_DOGS)
    throw new Problem(`a level can have at most ${MAX_DOGS.toLocaleString("en")} dogs`);
  return {
    ...rest,
    terrain: new Terrain(width, height, edited),
    cat: stamp.cat ? last : rest.cat,
    stairs: stamp.stairs ? last : rest.stairs,
    loot: stamp.loot ? last : rest.loot,
    fish: stamp.fish ? last : rest.fish,
    bones: stamp.bones.length > 0 ? [...rest.bones, ...tiles] : rest.bones,
    dogs: [...rest.dogs, ...dogs].sort((a, b) => a.at.y - b.at.y || a.at.x - b.at.x),
  };
}

/** The same on a map with costs of its own, where 0 is a wall. */
export function paintedCost(draft: LevelDraft, tiles: readonly Point[], cost: number): LevelDraft {
  const { width, height, kinds, costs } = draft.terrain;
  const [editedKinds, editedCosts] = [kinds.slice(), costs?.slice() ?? new Float64Array(kinds.length)];
  for (const { x, y } of tiles) {
    editedKinds[y * width + x] = cost > 0 ? PLAIN : WALL;
    editedCosts[y * width + x] = cost;
  }
  return { ...draft, terrain: new Terrain(width, height, editedKinds, editedCosts) };
}

/** Cuts the map at the right and the bottom, or adds open ground there. */
export function resized(draft: LevelDraft, width: number, height: number): LevelDraft {
  const old = draft.terrain;
  const { kinds, costs } = emptyField(width, height, old.costs !== undefined).terrain;
  for (let y = 0; y < Math.min(height, old.height); y++) {
    const [start, end] = [y * old.width, y * old.width + Math.min(width, old.width)];
    kinds.set(old.kinds.subarray(start, end), y * width);
    if (old.costs) costs?.set(old.costs.subarray(start, end), y * width);
  }
  const terrain = new Terrain(width, height, kinds, costs);
  const [from, to] = [draft.header.from, draft.header.to].map((end) =>
    end && terrain.contains(end) ? end : undefined,
  );
  return { ...keeping(draft, (tile) => terrain.contains(tile)), terrain, header: { ...draft.header, from, to } };
}

/** The tiles from just after one to another, each beside the last, so that a wall along them stops diagonal steps too. */
export function lineBetween(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const tiles: Point[] = [];
  for (let x = 0, y = 0; x < across || y < down; ) {
    if ((x + 0.5) * down < (y + 0.5) * across) x++;
    else y++;
    tiles.push({ x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) });
  }
  return tiles;
}

/** A draft with only those pieces whose tiles pass a test. */
function keeping(draft: LevelDraft, isKept: (tile: Point) => boolean): LevelDraft {
  const [cat, stairs, loot, fish] = [draft.cat, draft.stairs, draft.loot, draft.fish].map((tile) =>
    tile && isKept(tile) ? tile : null,
  );
  return {
    ...draft,
    cat,
    stairs,
    loot,
    fish,
    bones: draft.bones.filter(isKept),
    dogs: draft.dogs.filter(({ at }) => isKept(at)),
  };
}
