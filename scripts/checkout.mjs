// What differs when the game runs from a checkout: runs are kept there, and a package manager stands in between.
import { fileURLToPath } from "node:url";

process.env.DOGSTAR_SAVES ||= fileURLToPath(new URL("../saves", import.meta.url));

// A package manager moves to the checkout's root, but file names mean what they did where they were typed.
// Most say where that was in INIT_CWD; Bun says it in npm_config_local_prefix.
const { INIT_CWD, npm_config_local_prefix, npm_config_user_agent, npm_package_name } = process.env;
const typedIn = npm_config_user_agent?.startsWith("bun/") ? npm_config_local_prefix : INIT_CWD;
// Another package's script leaves the same variables, and they are not about us.
if (typedIn && npm_package_name === "dogstar") process.chdir(typedIn);
