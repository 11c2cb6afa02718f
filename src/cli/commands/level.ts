import { generateFloor } from "../../dungeon/floors.js";
import { formatLevel } from "../../maps/level-file.js";
import { freshSeed } from "../../runs/seeds.js";
import * as option from "../options.js";
import { print, printJson } from "../output.js";

interface Options {
  seed?: string;
  depth: number;
  json?: boolean;
}

export const command = option
  .defineCommand(
    "level",
    "Print a generated floor as a level file",
    ["level --seed 7 --depth 3"],
    [option.seed(), option.depth(), option.json()],
  )
  .action(({ seed = freshSeed(), depth, json }: Options) => {
    const floor = generateFloor(seed, depth);
    const level = formatLevel(floor);
    if (json) printJson({ seed, depth, kind: floor.header.kind, level });
    else print(level.trimEnd());
  });
