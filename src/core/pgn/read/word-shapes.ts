import { withPlainDashes } from '../../notation/characters.js';
import { nagOf } from '../nags.js';
import { isNullMove } from '../replay.js';
import { LAST_MARKER } from '../result.js';

// What a word looks like with no board at hand, so that reading only tags finds the same games.

const MOVE_SHAPE = /^[^a-z]{0,2}[a-z]?\d{0,2}[-x:@×]?[A-Z]?[a-l]\d|^[O0o]-[O0o]|^[A-L]\d[-X]?[A-L]\d/;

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

/** Words such as `e.p.`, `OO` and a wide board's `Nm3` have their place among moves. */
export const mayStartTitle = (word: string): boolean => isLanguage(word) && !/^\p{Ll}|^OO|[a-z]\d/u.test(word);
