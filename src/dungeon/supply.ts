import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { Level } from "../game/level.js";
import { parseLevel, playable } from "../maps/level-file.js";
import { generateFloor } from "./floors.js";

/** The floors of one seed. It can make and prove the next one on another thread, so that no key waits for it. */
export class FloorSupply {
  private worker?: Worker;
  private ordered?: { depth: number; delivery: MessagePort };

  private taken?: { depth: number; level: Level };

  constructor(private readonly seed: string) {}

  prepare(depth: number): void {
    if (this.ordered?.depth === depth) return;
    const { port1: delivery, port2: reply } = new MessageChannel();
    this.ordered = { depth, delivery };
    // If the thread fails, `take` does the work, and meets any real fault itself.
    this.worker ??= new Worker(new URL("./supply-worker.js", import.meta.url)).on("error", () => {});
    this.worker.unref();
    this.worker.postMessage({ seed: this.seed, depth, reply }, [reply]);
  }

  /** The floor, whether or not it was ready: made here, it comes out the same. */
  take(depth: number): Level {
    if (this.taken?.depth !== depth) this.taken = { depth, level: this.receive(depth) };
    return this.taken.level;
  }

  private receive(depth: number): Level {
    const text = this.ordered?.depth === depth && receiveMessageOnPort(this.ordered.delivery)?.message;
    return text ? playable(parseLevel(text, "the floor"), "the floor") : generateFloor(this.seed, depth);
  }

  close(): void {
    void this.worker?.terminate();
  }
}
