// `npm start`: the compiled game.
import "./ready.mjs";
import "./checkout.mjs";

await import("../dist/cli/main.js");
