import type { Point } from "../game/compass.js";
import { linesOf } from "../input/files.js";
import { quoted } from "../input/plain-text.js";
import { Problem } from "../input/problem.js";

// The scenario files of the Moving AI benchmarks: searches with known answers.

/** One row of a scenario file. */
export interface Scenario {
  line: number;
  /** The map's path, with `/` between folders. The file does not say which folder it starts from. */
  map: string;
  from: Point;
  to: Point;
  /** The best length in eight directions, with no cutting of corners. */
  length: number;
}

const COLUMNS = ["map width", "map height", "start x", "start y", "goal x", "goal y", "length"];

export function parseScenarios(text: string, file: string): Scenario[] {
  const scenarios: Scenario[] = [];
  for (const { number: line, text: row } of linesOf(text)) {
    if (/^\s*(version\b|$)/i.test(row)) continue;
    const fields = [...row.slice(0, 1000).matchAll(/\S+/g)];
    if (fields.length < COLUMNS.length + 2) {
      throw Problem.at(file, line, 1, `a row needs a bucket, a map, ${COLUMNS.join(", ")}`);
    }
    // Counting from the end lets the map's name hold spaces.
    const numbers = fields.slice(-COLUMNS.length);
    const [, , x1, y1, x2, y2, length] = numbers.map(({ 0: field, index }, i) => {
      const whole = COLUMNS[i] !== "length";
      if ((whole ? /^-?\d+$/ : /^\d+(\.\d*)?(e[+-]?\d+)?$/i).test(field)) return Number(field);
      throw Problem.at(
        file,
        line,
        index + 1,
        `${COLUMNS[i]} must be a ${whole ? "whole " : ""}number, not ${quoted(field)}`,
      );
    });
    const map = row.slice(fields[1].index, numbers[0].index).trim().replaceAll("\\", "/");
    scenarios.push({ line, map, from: { x: x1, y: y1 }, to: { x: x2, y: y2 }, length });
  }
  if (scenarios.length === 0) throw Problem.at(file, 1, 1, "there are no searches in this file");
  return scenarios;
}
