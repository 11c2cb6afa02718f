import { BREED_NAMES, letterFor } from "../game/breeds.js";
import type { Point } from "../game/compass.js";
import type { Heading, Kennel, Plan } from "../game/level.js";
import { MOUNTAIN, PLAIN, Terrain, WALL } from "../game/terrain.js";
import { Problem } from "../input/problem.js";
import { MAX_DOGS, MAX_LOOSE_BONES } from "./limits.js";

const GROUND: Record<string, number | undefined> = { "#": WALL, " ": WALL, ".": PLAIN, "^": MOUNTAIN };
const ONE_ONLY: Record<string, "cat" | "stairs" | "loot" | undefined> = { "@": "cat", ">": "stairs", $: "loot" };
const BONE = "%";
const DOG_LETTERS = BREED_NAMES.map((breed) => letterFor(breed));
const BREEDS_BY_LETTER = new Map(
  DOG_LETTERS.flatMap((letter, i) => [letter, letter.toLowerCase()].map((each) => [each, BREED_NAMES[i]])),
);

/** Everything that a map can hold, but for sleeping dogs. */
export const MAP_LETTERS = ["#", ".", "^", ...Object.keys(ONE_ONLY), BONE, ...DOG_LETTERS];

export function isOneOnly(letter: string): boolean {
  return letter in ONE_ONLY;
}

/** Reads the rows of a map. `complain` turns a fault on a tile into the error to throw. */
export function planFrom(
  rows: readonly string[],
  heading: Heading,
  complain: (at: Point, cause: string) => Problem = (_, cause) => new Problem(cause),
): Plan {
  const width = Math.max(...rows.map((row) => row.length));
  const ground = new Uint8Array(width * rows.length);
  const only: Pick<Plan, "cat" | "stairs" | "loot"> = { cat: null, stairs: null, loot: null };
  const bones: Point[] = [];
  const dogs: Kennel[] = [];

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
    for (let x = 0; x < row.length; x++) ground[y * width + x] = GROUND[row[x]] ?? place(row[x], { x, y });
  });
  return { heading, terrain: new Terrain(width, rows.length, ground), ...only, bones, dogs };
}

export function rowsOf(plan: Plan): string[] {
  const { width, height, ground } = plan.terrain;
  const codes = Buffer.alloc(ground.length, "#");
  const [plain, mountain] = Buffer.from(".^");
  for (let i = 0; i < ground.length; i++) if (ground[i] !== WALL) codes[i] = ground[i] === PLAIN ? plain : mountain;
  const put = (at: Point | null, letter: string): void => {
    if (at) codes[at.y * width + at.x] = letter.charCodeAt(0);
  };
  for (const [letter, thing] of Object.entries(ONE_ONLY)) if (thing) put(plan[thing], letter);
  for (const bone of plan.bones) put(bone, BONE);
  for (const { breed, at, asleep } of plan.dogs) put(at, letterFor(breed, asleep));
  return Array.from({ length: height }, (_, y) => codes.toString("latin1", y * width, (y + 1) * width));
}

function strayLetter(row: string, x: number): string {
  if (row[x] === "\t") return "a tab in the map could stand for any number of tiles; use spaces or #";
  if (row.includes(":")) return 'a "key: value" line must come before the map';
  if (row[x] === "\0") return "this is not UTF-8 text; save the file as UTF-8";
  const code = row.codePointAt(x) ?? 0;
  const letter = String.fromCodePoint(code);
  const shown = /[\p{C}\p{Z}]/u.test(letter) ? `U+${code.toString(16).toUpperCase().padStart(4, "0")}` : `"${letter}"`;
  return `unknown tile ${shown}. Tiles: ${MAP_LETTERS.join(" ")}`;
}
