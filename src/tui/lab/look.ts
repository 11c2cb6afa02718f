import { counted } from "../../game/words.js";
import { VALUE_WIDTH, VALUES, type Value } from "../drawing/search.js";
import type { Binding } from "../keys.js";

/** How the lab draws each tile. */
export class Look {
  value: Value | undefined;
  private isWide = false;

  get tileWidth(): number {
    return this.value ? VALUE_WIDTH : this.isWide ? 2 : 1;
  }

  // biome-ignore format: a table
  keys(say: (message: string) => void): Binding[] {
    return [
      { keys: ["v"], label: "v", hint: "values", help: "g, h or f on each tile", run: () => say(this.nextValue()) },
      { keys: ["t"], label: "t", help: "tiles one or two columns wide", run: () => say(this.toggleWidth()) },
    ];
  }

  private nextValue(): string {
    this.value = VALUES[this.value ? VALUES.indexOf(this.value) + 1 : 0];
    const meanings = { g: "g, its cost from A", h: "h, its estimate to B", f: "f = g + weight × h" };
    return this.value
      ? `Each tile shows ${meanings[this.value]}, and an arrow to its parent.`
      : "Each tile shows its mark.";
  }

  private toggleWidth(): string {
    this.isWide = this.tileWidth !== 2;
    this.value = undefined;
    return `Tiles are ${counted(this.tileWidth, "column")} wide.`;
  }
}
