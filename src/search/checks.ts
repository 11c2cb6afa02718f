/** Throws the library's one kind of error, unless `ok`. */
export function check(ok: boolean, name: string, wanted: string, value: unknown): void {
  if (!ok) throw new RangeError(`${name} must be ${wanted}, not ${String(value)}`);
}

export function isCost(value: number): boolean {
  return typeof value === "number" && value >= 0;
}

export function checkWeight(weight: number): void {
  check(Number.isFinite(weight) && weight >= 0, "weight", "a finite number, 0 or more", weight);
}

export function checkCount(name: string, count: number): void {
  check(Number.isInteger(count) && count >= 1, name, "a whole number, 1 or more", count);
}
