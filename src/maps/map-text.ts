import type { LevelDraft } from "../game/level.js";
import { formatLevel } from "./level-file.js";
import { CSV_FILE, TILED_FILE } from "./level-loader.js";

/** The rows last written, since an editor writes much the same map after every key. */
let written: { costs: Float64Array; rows: string[] } | undefined;

/** The extension of the format that can hold a map. */
export function extensionFor({ terrain }: LevelDraft): string {
  return terrain.costs ? ".csv" : ".txt";
}

/** Whether a map that is saved under this name could be opened again. The name decides how a file is read. */
export function opensAgain({ terrain }: LevelDraft, file: string): boolean {
  if (terrain.costs) return /\.csv$/i.test(file);
  return ![CSV_FILE, TILED_FILE, /\.(scen|jsonl)$/i].some((format) => format.test(file));
}

/** A level file, or for a map with costs of its own, rows of numbers. */
export function mapText(draft: LevelDraft): string {
  const { width, height, costs } = draft.terrain;
  if (!costs) return formatLevel(draft);
  const bytes = (all: Float64Array, y: number): Buffer =>
    Buffer.from(all.buffer, all.byteOffset + 8 * y * width, 8 * width);
  const before = written?.rows.length === height && written.costs.length === costs.length ? written : undefined;
  const rows = Array.from({ length: height }, (_, y) =>
    before && bytes(before.costs, y).equals(bytes(costs, y))
      ? before.rows[y]
      : costs.subarray(y * width, (y + 1) * width).join(),
  );
  written = { costs, rows };
  return `${rows.join("\n")}\n`;
}
