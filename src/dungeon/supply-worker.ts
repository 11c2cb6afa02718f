import { type MessagePort, parentPort } from "node:worker_threads";
import { formatLevel } from "../maps/level-file.js";
import { generateFloor } from "./floors.js";

parentPort?.on("message", ({ seed, depth, reply }: { seed: string; depth: number; reply: MessagePort }) => {
  reply.postMessage(formatLevel(generateFloor(seed, depth)));
});
