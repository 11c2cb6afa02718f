/** Seeds that are made on demand, since there may be a million. */
export interface Seeds {
  count: number;
  at: (index: number) => string;
}

export const MAX_SEEDS = 1_000_000;

export function seedRange(first: number, last: number): Seeds {
  return { count: last - first + 1, at: (index) => String(first + index) };
}

export function oneSeed(seed: string): Seeds {
  return { count: 1, at: () => seed };
}
