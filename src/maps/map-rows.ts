import type { Point } from "../game/compass.js";
import { BREED_NAMES, letterFor } from "../game/content/breeds.js";
import { PLAIN, TERRAIN, WALL } from "../game/content/terrain.js";
import type { DogSpawn, LevelDraft, LevelHeader } from "../game/level.js";
import { Terrain } from "../game/terrain.js";
import { Problem } from "../input/problem.js";
import { keyFor } from "./cost-table.js";
import { MAX_DOGS, MAX_LOOSE_BONES } from "./limits.js";

const TERRAIN_LETTERS = TERRAIN.map(({ letter }) => letter);
export const LEVEL_GROUND: ReadonlyMap<string, number> = new Map([
  [" ", WALL],
  ...TERRAIN_LETTERS.map((letter, kind) => [letter, kind] as const),
]);
const GROUND: Record<string, number | undefined> = Object.fromEntries(LEVEL_GROUND);
const ONE_ONLY: Record<string, "cat" | "stairs" | "loot" | "fish" | undefined> = {
  "@": "cat",
  ">": "stairs",
  $: "loot",
  "*": "fish",
};
const BONE = "%";
const DOG_LETTERS = BREED_NAMES.map((breed) => letterFor(breed));
const BREEDS_BY_LETTER = new Map(
  DOG_LETTERS.flatMap((letter, i) => [letter, letter.toLowerCase()].map((each) => [each, BREED_NAMES[i]])),
);

/** Everything that a map can hold, but for sleeping dogs. */
export const MAP_LETTERS = [...TERRAIN_LETTERS, ...Object.keys(ONE_ONLY), BONE, ...DOG_LETTERS];

export const TAB_IN_MAP = "a tab in the map could stand for any number of tiles; use spaces or #";
export const TRY_COSTS = "path, sweep and lab take other characters with --costs";

export function isPiece(letter: string): boolean {
  return letter in ONE_ONLY || letter === BONE || BREEDS_BY_LETTER.has(letter);
}

/** Reads the rows of a map. `complain` turns a fault on a tile into the error to throw. */
export function draftFrom(
  rows: readonly string[],
  header: LevelHeader,
  complain: (at: Point, cause: string) => Problem = (_, cause) => new Problem(cause),
): LevelDraft {
  const width = Math.max(...rows.map((row) => row.length));
  const kinds = new Uint8Array(width * rows.length);
  const only: Pick<LevelDraft, "cat" | "stairs" | "loot" | "fish"> = {
    cat: null,
    stairs: null,
    loot: null,
    fish: null,
  };
  const bones: Point[] = [];
  const dogs: DogSpawn[] = [];

  function place(letter: string, at: Point): number {
    const thing = ONE_ONLY[letter];
    const breed = BREEDS_BY_LETTER.get(letter);
    if (thing && only[thing]) throw complain(at, `a second "${letter}": a level has only one ${thing} tile`);
    if (thing) only[thing] = at;
    else if (letter === BONE) bones.push(at);
    else if (breed) dogs.push({ breed, at, asleep: letter !== letterFor(breed) });
    else throw complain(at, strayLetter(rows[at.y], at.x));
    if (dogs.length > MAX_DOGS) throw complain(at, `a level can have at most ${MAX_DOGS.toLocaleString("en")} dogs`);
    if (bones.length > MAX_LOOSE_BONES) throw complain(at, "a level can have at most a million bones");
    return PLAIN;
  }

  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) kinds[y * width + x] = GROUND[row[x]] ?? place(row[x], { x, y });
  });
  return { header, terrain: new Terrain(width, rows.length, kinds), ...only, bones, dogs };
}

export function rowsOf(draft: LevelDraft): string[] {
  const { width, height, kinds } = draft.terrain;
  const letters = Buffer.from(TERRAIN_LETTERS.join(""));
  const codes = Buffer.alloc(kinds.length);
  for (let i = 0; i < kinds.length; i++) codes[i] = letters[kinds[i]];
  const put = (at: Point | null, letter: string): void => {
    if (at) codes[at.y * width + at.x] = letter.charCodeAt(0);
  };
  for (const [letter, thing] of Object.entries(ONE_ONLY)) if (thing) put(draft[thing], letter);
  for (const bone of draft.bones) put(bone, BONE);
  for (const { breed, at, asleep } of draft.dogs) put(at, letterFor(breed, asleep));
  return Array.from({ length: height }, (_, y) => codes.toString("latin1", y * width, (y + 1) * width));
}

function strayLetter(row: string, x: number): string {
  if (row[x] === "\t") return TAB_IN_MAP;
  if (row.includes(":")) return 'a "key: value" line must come before the map';
  if (row[x] === "\0") return "this is not UTF-8 text; save the file as UTF-8";
  return `unknown tile ${shownTile(row.codePointAt(x) ?? 0)}. Tiles: ${MAP_LETTERS.join(" ")} (${TRY_COSTS})`;
}

/** A character as it appears in a message. */
export function shownTile(code: number): string {
  const key = keyFor(code);
  return key.startsWith("U+") ? key : `"${String.fromCodePoint(code)}"`;
}

/** The number of tiles in a row. Some characters take two places in a string. */
export function tileCount(row: string): number {
  let count = 0;
  for (let i = 0; i < row.length; count++) i += (row.codePointAt(i) ?? 0) > 0xffff ? 2 : 1;
  return count;
}
