/** Users' text with nothing left in it that a terminal would obey: no escapes, line breaks or changes of direction. */
export function plainText(text: string): string {
  return text.replace(/[\t-\r\u2028\u2029]/g, " ").replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\ufffe\uffff]/gu, "");
}

/** Users' text as it appears in a message. */
export function quoted(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}...` : text}"`;
}

/** Users' text as part of a file name: letters, digits and dashes, with no way out of the folder. */
export function slug(text: string): string {
  const words =
    text
      .slice(0, 200)
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join("-")].slice(0, 32).join("");
}
