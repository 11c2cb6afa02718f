import type { Command } from "../game/commands.js";
import type { Direction } from "../game/compass.js";
import type { Kit } from "../game/kit.js";
import type { TuningStep } from "../game/tuning.js";
import type { KeyHint } from "./drawing/chrome.js";
import type { Key } from "./terminal/input.js";

export type Done = void | Promise<void>;

/** One row of a screen's key table. The table is all that handles keys, fills the footer and writes the help. */
export interface Binding {
  keys: readonly Key[] | ((key: Key) => boolean);
  /** How the keys are written on screen. */
  label: string;
  /** The words for the footer, if it is shown there. */
  hint?: string | (() => string | undefined);
  /** The words for the help page, if it is shown there. */
  help?: string;
  /** Whether it applies now. Of the rows that apply, the first with the key is used. */
  when?: () => boolean;
  run: (key: Key) => Done;
}

export function anyKey(): boolean {
  return true;
}

/** The same rows, applying only while `when` is true as well. */
export function onlyWhen(when: () => boolean, bindings: readonly Binding[]): Binding[] {
  return bindings.map((binding) => ({ ...binding, when: () => when() && (binding.when?.() ?? true) }));
}

export function bindingFor(table: readonly Binding[], key: Key): Binding | undefined {
  return table.find(
    ({ keys, when }) => (typeof keys === "function" ? keys(key) : keys.includes(key)) && (when?.() ?? true),
  );
}

/** What the footer shows now. A row that takes any key hides those after it. */
export function hintsOf(table: readonly Binding[]): KeyHint[] {
  const active = table.filter(({ when }) => when?.() ?? true);
  const reachable = active.slice(0, active.findIndex(({ keys }) => keys === anyKey) + 1 || undefined);
  return reachable.flatMap(({ label, hint }): KeyHint[] => {
    const words = typeof hint === "function" ? hint() : hint;
    return words ? [[label, words]] : [];
  });
}

/** The keys of a row that takes a direction, and what it does with one. */
export function byDirection(run: (direction: Direction) => Done): Pick<Binding, "keys" | "label" | "run"> {
  return { keys: [...DIRECTION_KEYS.keys()], label: "Arrows", run: (key) => run(DIRECTION_KEYS.get(key) as Direction) };
}

/** The two rows that tune. */
export function tuningKeys(
  tune: (notch: TuningStep) => Done,
  weightHint?: Binding["hint"],
  costHint?: string,
): Binding[] {
  const run = (key: Key): Done => tune(TUNING_KEYS.get(key) as TuningStep);
  return [
    { keys: ["[", "]"], label: "[ ]", hint: weightHint, help: "lower, raise the weight", run },
    { keys: ["{", "}"], label: "{ }", hint: costHint, help: "believed mountain cost", run },
  ];
}

export const STEP_KEYS: Record<Direction, readonly Key[]> = {
  n: ["k", "up", "w", "8"],
  e: ["l", "right", "d", "6"],
  s: ["j", "down", "s", "2"],
  w: ["h", "left", "a", "4"],
};

const DIRECTION_KEYS = new Map(
  Object.entries(STEP_KEYS).flatMap(([direction, keys]) => keys.map((key) => [key, direction as Direction])),
);

const TUNING_KEYS = new Map<Key, TuningStep>([
  ["[", { dial: "weight", by: -1 }],
  ["]", { dial: "weight", by: 1 }],
  ["{", { dial: "mountainCost", by: -1 }],
  ["}", { dial: "mountainCost", by: 1 }],
]);

/** By slot. */
export const TRICK_KEYS = ["e", "r", "f"];

/** The keys that give a command in play. Tuning has none. */
export function keysFor(command: Command, { tricks }: Kit): string {
  switch (command[0]) {
    case "step":
    case "throw":
      return (command[0] === "throw" ? "t" : "") + STEP_KEYS[command[1]][0];
    case "trick": {
      const key = TRICK_KEYS[tricks.findIndex(({ name }) => name === command[1])];
      return key + (command[2] ? STEP_KEYS[command[2]][0] : key);
    }
    case "pick":
      return `${command[1] + 1}`;
    default:
      return command[0] === "wait" ? "." : "";
  }
}

export function keyForTuningStep({ dial, by }: TuningStep): Key {
  return [...TUNING_KEYS].filter(([, notch]) => notch.dial === dial && notch.by === by)[0][0];
}

/** What to say of a key that does nothing. Caps Lock and another alphabet are the usual causes. */
export function notBound(key: Key): string {
  const hint = /^[A-Z]$/.test(key)
    ? "Is Caps Lock on?"
    : /^(?![a-z])\p{L}$/u.test(key)
      ? "Is your keyboard layout Latin?"
      : "";
  return `The key ${key === " " ? "Space" : key} is not bound here. ${hint}`.trim();
}
