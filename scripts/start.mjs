// `npm start`: the compiled game, keeping its runs in the checkout.
import "./ready.mjs";
import { fileURLToPath } from "node:url";

process.env.DOGSTAR_SAVES ||= fileURLToPath(new URL("../saves", import.meta.url));
await import("../dist/cli/main.js");
