import { BREEDS, HUNTERS } from "../game/content/breeds.js";
import { RULES_VERSION } from "../game/content/rules.js";
import { DIALS, type Dial, mindOf, type Tuning } from "../game/tuning.js";
import { counted, nameOfDog } from "../game/words.js";
import { portableWord } from "../input/shell.js";
import { isTuned, type Run, standingOf } from "./run.js";

export const DIAL_OPTIONS: Record<Dial, string> = { weight: "--weight", mountainCost: "--mountain-cost" };

/** The options that give a tuning, as briefly as it can be said; none for the breeds' own. */
export function tuningOptions(tuning: Tuning): string[] {
  return DIALS.flatMap((dial) => {
    const dialled = new Map(HUNTERS.map((breed) => [breed, mindOf(tuning, breed)[dial]]));
    const changed = HUNTERS.filter((breed) => dialled.get(breed) !== BREEDS[breed][dial]);
    const forAll = changed.length > 0 && new Set(dialled.values()).size === 1;
    const values = forAll ? [dialled.get(changed[0])] : changed.map((breed) => `${breed}=${dialled.get(breed)}`);
    return values.map((value) => `${DIAL_OPTIONS[dial]} ${value}`);
  });
}

/**
 * The command that starts the same game in anyone's shell, if there is one. Tuning during play is not part of it,
 * any more than the moves are. With `ascii`, it uses no other characters.
 */
export function shareCommand({ options }: Run, ascii: boolean): string | undefined {
  const word = (text: string): string | undefined => (ascii && /[^ -~]/.test(text) ? undefined : portableWord(text));
  const level = options.level === null ? "" : word(options.level.replace(/^-/, "./-"));
  if (level === undefined || options.rules !== RULES_VERSION) return undefined;
  // A screen may break a line at a space, and then a double one could not be copied.
  const seed = options.seed.includes("  ") ? undefined : word(options.seed);
  const words = [
    level,
    seed ? `--seed ${seed}` : `--seed-hex ${Buffer.from(options.seed).toString("hex")}`,
    options.firstFloor > 1 && `--depth ${options.firstFloor}`,
    options.difficulty !== "normal" && `--difficulty ${options.difficulty}`,
    options.tricks && `--tricks ${listWord(options.tricks)}`,
    options.charms && `--charms ${listWord(options.charms)}`,
    ...tuningOptions(options.tuning),
  ];
  return `dogstar play ${words.filter(Boolean).join(" ")}`;
}

/** PowerShell would read a bare list as several words. */
function listWord(names: readonly string[]): string | undefined {
  return portableWord(names.join() || "none");
}

/** One line that says how a finished daily run went, and gives nothing away about its floors. */
export function dailyResult(run: Run): string | undefined {
  const { options, depth, game } = run;
  const { outcome, tick, fish } = standingOf(run);
  if (outcome === "playing" || options.level !== null || !options.started.startsWith(`${options.seed}T`))
    return undefined;
  const marks = Array.from({ length: options.lastFloor }, (_, i) => {
    if (i + 1 > depth || i + 1 < options.firstFloor) return ".";
    if (i + 1 === depth && outcome === "caught") return "x";
    return (i + 1 === depth ? game.cat.hasFloorFish : run.fishFloors.includes(i + 1)) ? "*" : ">";
  });
  const ending = game.caughtBy === null ? "got away" : `caught by ${nameOfDog(game.dogs[game.caughtBy])}`;
  const terms = [
    options.difficulty !== "normal" && options.difficulty,
    options.practice ? "practice" : isTuned(run) && "tuned",
  ];
  return `dogstar ${options.seed} [${marks.join("")}] ${[ending, `${fish} fish`, counted(tick, "tick"), ...terms.filter(Boolean)].join(", ")}`;
}
