import { deadEnds, forecast, type Move, type Risk } from "../../game/forecast.js";
import type { Game } from "../../game/state.js";
import type { Span } from "../drawing/canvas.js";
import { STYLE } from "../drawing/palette.js";

export const RISKS: Record<Risk, Span> = {
  safe: ["safe", STYLE.safe],
  bitten: ["BITTEN", STYLE.bitten],
  caught: ["CAUGHT", STYLE.caught],
  blocked: ["blocked", STYLE.faint],
};

const MOVE_LABELS: [Move, string][] = [
  ["w", "←"],
  ["n", "↑"],
  ["s", "↓"],
  ["e", "→"],
  ["wait", ". wait"],
];

/** What each move would bring, in words. */
export function forecastInWords(game: Game): Span[] {
  const risks = forecast(game);
  if (!risks) return [["No forecast: too much to work out  ", STYLE.danger]];
  const cornering = deadEnds(game);
  if (cornering.length === 0 && Object.values(risks).every((risk) => risk === "safe" || risk === "blocked"))
    return [
      ["Arrows", STYLE.key],
      [" move: all safe  ", STYLE.faint],
    ];
  return MOVE_LABELS.flatMap(([move, label]): Span[] => [
    [`${label} `, STYLE.key],
    cornering.includes(move) ? ["cornered", STYLE.danger] : RISKS[risks[move]],
    ["  ", STYLE.text],
  ]);
}
