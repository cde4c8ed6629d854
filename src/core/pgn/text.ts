const UNTIDY_SPACE = /[^\S ]| {2}|[\p{Cc}\u200b]/u;
const SPACES = /[\s\p{Cc}\u200b]+/gu;
const DASHES = /[\u2010-\u2015\u2212]/g;

/** Where a PGN's lines break is an accident of its width, so any run of white space is one space. */
export const tidy = (text: string): string => (UNTIDY_SPACE.test(text) ? text.replace(SPACES, ' ') : text).trim();

export const plainDashes = (text: string): string => text.replace(DASHES, '-');

/** A copy of its own. In V8 a slice keeps the whole string that it was cut from alive: here, a chunk of the file. */
export const detach = (text: string): string => (text.length < 13 ? text : ` ${text}`.slice(1));

export const joinText = (first: string | null, second: string | null): string | null =>
  first && second ? `${first} ${second}` : first || second || null;
