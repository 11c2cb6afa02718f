import type { Point } from "../../game/compass.js";

/** A character as typed, or a name such as "up", "enter" or "ctrl-c". */
export type Key = string;

export interface Click extends Point {
  button: "left" | "right";
  /** Whether the mouse moved here with the button already down. */
  drag: boolean;
}

export interface Paste {
  pasted: string;
}

export type Input = Key | Click | Paste;
