// Words for commands that are printed to be pasted.

const NEEDS_NO_QUOTES = /^[\w./:-]+$/;
/** What sh, PowerShell or cmd.exe would act on even between double quotes, and what a terminal would obey. */
const SPECIAL = /["“”„$`\\!%\p{C}\u2028\u2029]/u;
const UNPRINTABLE = /[\p{C}\u2028\u2029]/gu;

/** A word that means the same in sh, PowerShell and cmd.exe, if there is one. */
export function portableWord(text: string): string | undefined {
  if (NEEDS_NO_QUOTES.test(text)) return text;
  return SPECIAL.test(text) ? undefined : `"${text}"`;
}

/** A file's path as one word for this system's shell. */
export function shellPath(file: string): string {
  const path = file.startsWith("-") ? `./${file}` : file;
  const portable = portableWord(path);
  if (portable) return portable;
  // cmd.exe expands %NAME% inside quotes too, and only outside them can a caret prevent it.
  if (process.platform === "win32") return `"${path.replaceAll("%", '"^%"')}"`;
  const bytesOf = (text: string): string => Buffer.from(text).toString("hex").replace(/../g, "\\x$&");
  return `'${path.replaceAll("'", "'\\''").replace(UNPRINTABLE, (character) => `'$'${bytesOf(character)}''`)}'`;
}
