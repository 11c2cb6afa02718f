import { vi } from "vitest";

/** How many times longer than usual the soak tests run: `SOAK=40 npm test`. */
export const SOAK = Number(process.env.SOAK ?? 1);

vi.setConfig({ testTimeout: 60_000 * SOAK });
