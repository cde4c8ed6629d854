import { NEWLINE } from '../notation/characters.js';

export { HASH, HYPHEN as MINUS, PLUS, SPACE, ZERO } from '../notation/characters.js';

export const RETURN = 13;
export const QUOTE = 34;
export const DOLLAR = 36;
export const PERCENT = 37;
export const OPEN_PARENTHESIS = 40;
export const CLOSE_PARENTHESIS = 41;
export const ASTERISK = 42;
export const COMMA = 44;
export const PERIOD = 46;
export const ONE = 49;
export const COLON = 58;
export const SEMICOLON = 59;
export const LESS_THAN = 60;
export const OPEN_BRACKET = 91;
export const BACKSLASH = 92;
export const CLOSE_BRACKET = 93;
export const OPEN_BRACE = 123;
export const CLOSE_BRACE = 125;

export const isLineBreak = (code: number): boolean => code === NEWLINE || code === RETURN;

/** For a short part, this is faster than `startsWith`. */
export const isAt = (text: string, at: number, part: string): boolean => {
  for (let index = 0; index < part.length; index++) {
    if (text.charCodeAt(at + index) !== part.charCodeAt(index)) return false;
  }
  return true;
};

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

/** Whatever `asCommentText` would change. Most comments have none of it, and one search is quicker than five. */
const UNFIT = /[^ -|~\u00a1-\u167f\u200c-\u2027\u2030-\u205e\u2060-\u2fff\u3001-\ufefe]| (?: |$)|^ |\[%/;

export const PARAGRAPH_BREAK = '\n\n';

const BLANK_LINE = /\n(?:[^\S\n]*\n)+/;
const BLANK_LINES = /\n(?:[^\S\n]*\n){2,}/;

/** With an opening brace after it, this would be taken for the next game, after a comment that was never closed. */
const LIKE_A_GAME = /\n\n(?=\[|1\.)/g;

function tidyParagraphs(text: string, isDoubleSpaced: boolean): string {
  if (!/[\r\n]/.test(text)) return tidy(text);
  const gap = isDoubleSpaced || text.includes('\r\r\n') ? BLANK_LINES : BLANK_LINE;
  const joined = text.replace(/\r\n?/g, '\n').split(gap).map(tidy).filter(Boolean).join(PARAGRAPH_BREAK);
  const lastBrace = joined.lastIndexOf('{');
  return lastBrace < 0 ? joined : joined.slice(0, lastBrace).replace(LIKE_A_GAME, ' ') + joined.slice(lastBrace);
}

/**
 * Text as it can stand in a comment, and be read back as the same text. PGN cannot escape a closing brace. A blank line
 * ends a paragraph, unless the text is from a file that has one after every line.
 */
export const asCommentText = (text: string, isDoubleSpaced = false): string =>
  UNFIT.test(text) ? tidyParagraphs(text, isDoubleSpaced).replaceAll('}', ')').replaceAll('[%', '[ %') : text;

/** A command's quoted operand with a bracket in it, which then does not end the command. */
export const QUOTED_BRACKETS = '(?<![^\\s,])"[^"[\\]]*(?:(?:\\]|\\[(?!%))[^"[\\]]*){1,99}"(?![^\\s,\\]])';

/** Such an operand, a bracket outside one, or a last quote that could open one with the text after the command. */
const IN_COMMAND = /* @__PURE__ */ new RegExp(`${QUOTED_BRACKETS}|[[\\]]|(?<![^\\s,])"(?![^"]*")`, 'g');
const STAND_INS: Readonly<Record<string, string>> = { '[': '(', ']': ')', '"': "'" };

export const asCommandValue = (value: string): string =>
  tidy(value)
    .replaceAll('}', ')')
    .replace(IN_COMMAND, (found) => STAND_INS[found] ?? found);
