import { type MessagePort, parentPort } from "node:worker_threads";
import { generateFloor } from "./floors.js";
import { formatLevel } from "./level-file.js";

parentPort?.on("message", ({ seed, depth, reply }: { seed: string; depth: number; reply: MessagePort }) => {
  reply.postMessage(formatLevel(generateFloor(seed, depth)));
});
