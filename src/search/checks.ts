/** Costs and weights stay within these, so that no sum or product of them overflows. */
export const SMALLEST = 1e-100;
export const LARGEST = 1e100;

const LONGEST_SHOWN = 40;

/** Throws the library's one kind of error, unless `ok`. */
export function check(ok: boolean, name: string, wanted: string, value: unknown): asserts ok {
  if (!ok) throw new RangeError(`${name} must be ${wanted}, not ${described(value)}`);
}

/** A value in a few words that show its type. */
function described(value: unknown): string {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return "an array";
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return "a bigint";
  if (typeof value === "string") return `the string "${value.slice(0, LONGEST_SHOWN)}"`;
  if (typeof value !== "object" || value === null) return String(value);
  return `an object { ${Object.keys(value).join(", ").slice(0, LONGEST_SHOWN)} }`;
}

export function isTileCost(value: number): boolean {
  return typeof value === "number" && ((value >= SMALLEST && value <= LARGEST) || value === 0 || value === Infinity);
}

export function checkTileCost(name: string, cost: number): void {
  check(isTileCost(cost), name, `a number from ${SMALLEST} to ${LARGEST}, or 0 or Infinity for a wall`, cost);
}

export function checkNotNegative(name: string, value: number): void {
  check(typeof value === "number" && value >= 0, name, "a number, 0 or more", value);
}

export function checkWeight(weight: number): void {
  check(
    typeof weight === "number" && weight >= 0 && weight <= LARGEST,
    "weight",
    `a number from 0 to ${LARGEST}`,
    weight,
  );
}

export function checkCount(name: string, count: number): void {
  check(Number.isInteger(count) && count >= 1, name, "a whole number, 1 or more", count);
}

/** A count that may be 0, or Infinity for no limit. */
export function checkLimit(name: string, limit: number): void {
  check((Number.isInteger(limit) || limit === Infinity) && limit >= 0, name, "a whole number, 0 or more", limit);
}

/** An option that was ignored would give a wrong answer with no sign of it. */
export function checkOptionNames(call: string, options: object, known: readonly string[]): void {
  const isObject = typeof options === "object" && options !== null && !Array.isArray(options);
  if (!isObject) check(false, `the options of ${call}`, "an object", options);
  for (const name in options) {
    if (known.includes(name)) continue;
    throw new RangeError(`${call} has no option "${name.slice(0, LONGEST_SHOWN)}". It takes ${known.join(", ")}`);
  }
}
