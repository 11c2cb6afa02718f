// `npm run dev`: the source, through tsx.
import "./checkout.mjs";

await import("../src/cli/main.ts");
