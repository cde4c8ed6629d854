import { withPlainDashes } from '../../notation/characters.js';
import type { Passage } from './asides.js';
import type { Comment, Lexer, Token } from './lexer.js';
import { isLanguage } from './shapes.js';

// A `Result` tag may hold what is no result of PGN's, as a double forfeit's `0-0` is. The same word then ends the moves,
// where it may look like castling or a null move. It is a move only if more moves follow.

/** A word that repeats an odd result, and the comments after it, while it is not yet known which it is. */
export interface HeldResult extends Passage {
  readonly comments: Comment[];
}

/** One spelling for `0-0`, `0:0`, `0 – 0` and `0-0 (forfeit)`. */
export const oddResultIn = (text: string): string =>
  withPlainDashes(text)
    .trim()
    .replace(/ ?[-:] ?/, '-')
    .split(' ', 1)[0]!;

/** Whether the token after a held word shows that the moves go on. Words in parentheses are a remark, not a variation. */
export function continuesMoves(token: Token, lexer: Lexer): boolean {
  switch (token) {
    case 'number':
      return lexer.number !== 1 || lexer.text.endsWith('..');
    case 'word':
      return !isLanguage(lexer.text);
    case '(':
      return !isLanguage(lexer.wordAhead);
    default:
      return token === 'dots' || token === 'result';
  }
}
