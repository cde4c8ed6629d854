/** White space and control characters, but for the plain space. */
const ODD_SPACE = /[\p{Cc}\u00a0\u1680\u2000-\u200b\u2028\u2029\u202f\u205f\u3000\ufeff]/gu;

/** Where a PGN's lines break is an accident of its width, so any run of white space is one space. */
export const tidy = (text: string): string => {
  const spaced = text.replace(ODD_SPACE, ' ');
  return (spaced.includes('  ') ? spaced.replace(/ {2,}/g, ' ') : spaced).trim();
};

/** A copy of its own. In V8 a slice keeps the whole string that it was cut from alive: here, a chunk of the file. */
export const detach = (text: string): string => (text.length < 13 ? text : ` ${text}`.slice(1));

export const joinText = (first: string | null, second: string | null): string | null =>
  first && second ? `${first} ${second}` : first || second || null;

/** PGN cannot escape a brace that would end the comment. */
const withoutBraces = (text: string): string => (text.includes('}') ? text.replaceAll('}', ')') : text);

/** Text as it can stand in a comment, and be read back as the same text. */
export const asCommentText = (text: string): string => {
  const plain = withoutBraces(tidy(text));
  return plain.includes('[%') ? plain.replaceAll('[%', '[ %') : plain;
};

export const asCommandValue = (value: string): string => tidy(value).replaceAll('[', '(').replace(/[\]}]/g, ')');
