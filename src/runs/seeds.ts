const CONSONANTS = "bdfgklmnprstvz";
const VOWELS = "aeiou";

/** A new seed that is easy to read out: "bafo-luki". */
export function freshSeed(): string {
  const pick = (letters: string): string => letters[Math.floor(Math.random() * letters.length)];
  const word = (): string => pick(CONSONANTS) + pick(VOWELS) + pick(CONSONANTS) + pick(VOWELS);
  return `${word()}-${word()}`;
}

/** The seed that everyone shares today, by the UTC date. */
export function dailySeed(): string {
  return new Date().toISOString().slice(0, 10);
}
