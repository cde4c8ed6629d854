import { withPlainDashes } from '../../notation/characters.js';
import { nagOf } from '../nags.js';
import { isNullMove } from '../replay.js';
import { LAST_MARKER } from '../tags.js';

/** What a character means to the lexer. Kinds up to `DOT` may stand inside a word. */
export const LETTER = 0;
export const DIGIT = 1;
export const DOT = 2;
export const SPACE = 3;
export const LINE_BREAK = 4;
/** `!` and `?` */
export const MARK = 5;
const PUNCTUATION = 6;

export const LONGEST_WORD = 255;
export const BYTE_ORDER_MARK = 0xfeff;

const asciiKind = (code: number): number => {
  const character = String.fromCharCode(code);
  if (character === '\n' || character === '\r') return LINE_BREAK;
  // Control characters count as space: DOS ends its files with one.
  if (code <= 32 || code === 127) return SPACE;
  if (character >= '0' && character <= '9') return DIGIT;
  if (character === '.') return DOT;
  if (character === '!' || character === '?') return MARK;
  return '{}()[;$*<'.includes(character) ? PUNCTUATION : LETTER;
};

const ASCII_KINDS = /* @__PURE__ */ Uint8Array.from({ length: 128 }, (_, code) => asciiKind(code));

/** No-break, typographic and zero-width spaces, direction marks and byte-order marks, as web pages leave them. */
const WIDE_SPACE = /[\s\u0080-\u009f\u200b-\u200f\u2060]/;

const wideKind = (code: number): number => {
  if (code === 0x2026) return DOT;
  if (code === 0xbd) return DIGIT; // ½
  return WIDE_SPACE.test(String.fromCharCode(code)) ? SPACE : LETTER;
};

export const kindOf = (code: number): number => (code < 128 ? ASCII_KINDS[code]! : wideKind(code));

// What a word looks like with no board at hand, so that reading only tags finds the same games.

const MOVE_SHAPE = /^[^a-z]{0,2}[a-z]?\d{0,2}[-xх:@×]?[A-Z]?[a-lасе]\d|^[O0oО]-[O0oО]|^[A-L]\d[-X]?[A-L]\d/;

export const looksLikeMove = (word: string): boolean =>
  MOVE_SHAPE.test(word) || isNullMove(word) || MOVE_SHAPE.test(withPlainDashes(word));

/** A pawn's move in capitals, as `E4`. It counts only once moves have begun, since a title may start so too. */
export const isCapitalSquare = (word: string): boolean => /^[A-L]\d$/.test(word);

/** A word's length, less a result that was typed straight after its move, as in `Qxf7#1-0`. */
export const lengthBeforeResult = (word: string): number => {
  const marker = word.search(LAST_MARKER);
  return marker > 0 && looksLikeMove(word.slice(0, marker)) ? marker : word.length;
};

/** Whether a word is plain language, rather than a move or a symbol. */
export const isLanguage = (word: string): boolean =>
  /^\p{L}/u.test(word) && !looksLikeMove(word) && nagOf(word) === undefined;

/** What no title holds: the end of a tag, a FEN's board, or a word as long as text in the wrong encoding makes. */
export const isTagRemnant = (word: string): boolean =>
  word.endsWith('"]') || /^[^/.]{0,20}(?:\/[A-Za-z\d~]{1,16}){4}/.test(word) || word.length >= LONGEST_WORD;

/** Words such as `e.p.`, `OO` and a wide board's `Nm3` have their place among moves. */
export const mayStartTitle = (word: string): boolean => isLanguage(word) && !/^\p{Ll}|^OO|[a-z]\d/u.test(word);
