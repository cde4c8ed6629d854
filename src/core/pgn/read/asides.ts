import type { TextLocation } from '../../values/errors.js';
import type { GameBuilder } from './game-builder.js';
import type { Lexer, Token } from './lexer.js';
import { looksLikeMove, mayStartTitle } from './shapes.js';

/** Tokens that are not read as moves, joined as they were typed. */
export interface Passage extends TextLocation {
  text: string;
}

export const passageAt = ({ line, column, text }: Lexer): Passage => ({ line, column, text });

/** Adds the current token, unless the game is past a limit. */
export function extend(passage: Passage, lexer: Lexer, game: GameBuilder): void {
  if (!game.isRefused) passage.text += (lexer.followsSpace ? ' ' : '') + lexer.text;
}

/** A paragraph of words after the moves. It is a mistake among them, unless it proves to be the next game's title. */
export class Trailer {
  private readonly passage: Passage;
  /** Just past its last token. */
  endOffset: number;

  private constructor(
    private readonly lexer: Lexer,
    private readonly game: GameBuilder,
  ) {
    this.passage = passageAt(lexer);
    this.endOffset = lexer.offset;
  }

  /** The trailer that the first token of a paragraph starts, if any. */
  static from(token: Token, lexer: Lexer, game: GameBuilder): Trailer | null {
    return token === 'word' && mayStartTitle(lexer.text) ? new Trailer(lexer, game) : null;
  }

  /** False for a token that shows that the game goes on. */
  take(token: Token): boolean {
    const { lexer } = this;
    if (token === 'word' ? looksLikeMove(lexer.text) : token === 'result' || token.endsWith('comment')) return false;
    extend(this.passage, lexer, this.game);
    this.endOffset = lexer.offset;
    return true;
  }

  /** It was no title. */
  readAsMove(): void {
    this.game.moves()?.takeWord(this.passage.text, this.passage);
  }
}
