import type { Direction } from "../game/compass.js";
import type { Twist } from "../game/tuning.js";
import type { Key } from "./input.js";

const STEP_KEYS: Record<Direction, readonly Key[]> = {
  n: ["k", "up", "w", "8"],
  e: ["l", "right", "d", "6"],
  s: ["j", "down", "s", "2"],
  w: ["h", "left", "a", "4"],
};

export const DIRECTION_KEYS = new Map(
  Object.entries(STEP_KEYS).flatMap(([direction, keys]) => keys.map((key) => [key, direction as Direction])),
);

export const TWIST_KEYS = new Map<Key, Twist>([
  ["[", { dial: "weight", by: -1 }],
  ["]", { dial: "weight", by: 1 }],
  ["{", { dial: "mountainCost", by: -1 }],
  ["}", { dial: "mountainCost", by: 1 }],
]);

/** The keys that give a move in play. */
export function keysFor([kind, direction]: readonly [string, unknown?]): string {
  if (kind === "wait") return ".";
  return (kind === "throw" ? "t" : "") + STEP_KEYS[direction as Direction][0];
}

export function keyForTwist({ dial, by }: Twist): Key {
  return [...TWIST_KEYS].filter(([, twist]) => twist.dial === dial && twist.by === by)[0][0];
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
