/** What editors and other systems do to a text file, none of which should change its meaning. */
export const AS_SAVED = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "a byte-order mark": (text) => `\ufeff${text}`,
  "no last newline": (text) => text.trimEnd(),
  "blank lines around": (text) => `\n \n${text}\n\n  \n`,
  "blank lines between": (text) => text.replaceAll("\n", "\n\n"),
  "spaces at line ends": (text) => text.replaceAll("\n", " \t\n"),
};
