import { problemAt, quote, type TextLocation } from '../../values/errors.js';
import { endsWithResult, readResult } from '../tags.js';
import { type PgnGame, pgnLimits } from '../tree.js';
import { extend, type Passage, passageAt, Trailer } from './asides.js';
import type { GameBuilder } from './game-builder.js';
import type { Lexer, Token } from './lexer.js';
import { continuesMoves, type HeldResult, oddResultIn } from './odd-result.js';
import { isCapitalSquare, isLanguage, isTagRemnant, looksLikeMove } from './shapes.js';

/** The tokens of what may be one game. It knows where that game ends, and tells a game from a title. */
export class GameDraft {
  /** Just past the last token, unless that may be the next game's title. */
  endOffset = 0;
  private startOffset = -1;
  /** The main line's words that look like moves, counted up to two, and its last move number. */
  private plies = 0;
  private lastNumber = 0;
  /** Where it starts, while it is nothing but comments in braces. Unlike a title, they belong to the game that follows. */
  private preface: TextLocation | null = null;
  private hasMovetext = false;
  private hasResult = false;
  private opensWithResult = false;
  private depth = 0;
  private outermostVariation: TextLocation | null = null;
  /** Words before any move: a title, or the remains of a broken tag. */
  private prose: Passage | null = null;
  private hasTagRemains = false;
  private proseMoves = 0;
  private trailer: Trailer | null = null;
  private awaitsMove = false;
  /** Words that follow the result on its line, as in `1-0 White resigned`. */
  private remark: Passage | null = null;
  /** A result inside a variation. It ends the game only if a blank line or another game follows it. */
  private innerResult: Passage | null = null;
  /** Whether an unclosed comment holds the end of the game. */
  private endsInComment = false;
  private oddResult: HeldResult | null = null;
  private isUtf16 = false;

  constructor(
    private readonly lexer: Lexer,
    readonly game: GameBuilder,
  ) {}

  get isBlank(): boolean {
    return this.startOffset < 0;
  }

  get isGame(): boolean {
    if (this.hasTags || this.plies > 0 || this.endsInComment || this.isUtf16) return true;
    // A title may start with a result, as `* Best games` does.
    if (this.hasResult) return !(this.remark && this.opensWithResult);
    // A title may name an opening by its first two moves.
    return this.prose !== null && (this.lastNumber > 1 || this.proseMoves > 2);
  }

  get isPreface(): boolean {
    return this.preface !== null;
  }

  /** Whether there is anything but comments. */
  get hasText(): boolean {
    return this.prose !== null || this.hasMovetext || this.game.hasProblems;
  }

  /** Whether no further token can belong to the game. */
  get isComplete(): boolean {
    return this.hasResult && this.lexer.breaksBefore > 1;
  }

  /** Whether the next token may stand in a variation of this game. */
  get isInVariation(): boolean {
    return this.depth > 0 && !this.innerResult && !this.endsInComment;
  }

  private get hasTags(): boolean {
    return this.game.header.firstName !== null || this.hasTagRemains;
  }

  /** Takes a token, unless the game ends before it. */
  offer(token: Token): boolean {
    if (this.oddResult && token !== 'comment') this.settleOddResult(!continuesMoves(token, this.lexer));
    if (this.endsBefore(token)) return false;
    this.take(token);
    return true;
  }

  private endsBefore(token: Token): boolean {
    const { lexer } = this;
    const breaks = lexer.breaksBefore;
    if (token === 'utf-16' || this.isUtf16) return !this.isBlank && !(token === 'utf-16' && this.isUtf16);
    if (this.hasResult) return !this.belongsAfterResult(token);
    if (this.endsInComment) return true;
    if (this.innerResult && token !== ')' && token !== 'comment')
      return breaks > 1 || token === 'tag' || (token === 'number' && lexer.number === 1);
    if (token === 'tag') {
      if (!this.hasTags) return !this.isBlank && !this.isPreface;
      return this.hasMovetext || this.game.header.isClosedBy(lexer.tag!.name, breaks > 1);
    }
    if (token !== 'number' || lexer.number !== 1 || breaks < 1 || this.depth > 0) return false;
    // With no result and no tags between two games, only the numbering shows where the second starts.
    return this.prose ? !this.hasTags : this.plies > 1 || (this.plies > 0 && this.lastNumber > 1);
  }

  /** Comments and a remark may follow the result. On its line, only a tag or a move starts another game. */
  private belongsAfterResult(token: Token): boolean {
    const { lexer } = this;
    const breaks = lexer.breaksBefore;
    if (token === 'comment' || token === 'unclosed-comment') return breaks <= (lexer.text[0] === '{' ? 1 : 0);
    if (token === 'result') return breaks <= (readResult(lexer.text) === this.game.header.tags.Result ? 1 : 0);
    if (breaks > 1 || token === 'tag') return false;
    // No title starts with a parenthesis or a word in lower case.
    if (breaks > 0) return token === '(' || (isLanguage(lexer.text) && /^\p{Ll}/u.test(lexer.text));
    if (token !== 'number') return this.remark !== null || token !== 'word' || !looksLikeMove(lexer.text);
    const isMoveNumber = this.remark ? lexer.text === '1.' : lexer.number === 1 || !/\d$/.test(lexer.text);
    return !(isMoveNumber && this.isMove(lexer.wordAhead));
  }

  private take(token: Token): void {
    const { lexer, game } = this;
    if (this.startOffset < 0) {
      this.startOffset = lexer.tokenOffset;
      this.opensWithResult = token === 'result';
      this.preface = { line: lexer.line, column: lexer.column };
    }
    if (this.preface && (token !== 'comment' || lexer.text[0] !== '{')) this.preface = null;
    if (lexer.offset - this.startOffset > pgnLimits.characters) game.refuse('characters', lexer);
    if (this.innerResult) game.keep(this.innerResult.text);
    this.innerResult = null;

    if ((this.trailer || lexer.breaksBefore > 1) && this.takeTrailer(token)) return;
    this.endOffset = lexer.offset;
    if (game.header.oddResult !== null && this.holdOddResult(token)) return;
    this.awaitsMove = token === 'number';

    if (token === 'utf-16') this.takeUtf16();
    else if (token === 'tag') {
      this.reportProse();
      if (!game.isRefused) game.header.add(lexer.tag!, lexer, lexer.breaksBefore > 1);
    } else if (token === 'unclosed-comment') {
      const { comment } = lexer;
      const message = 'This comment is never closed: its } is missing';
      game.report(problemAt(lexer, 'pgn-syntax', message, !this.hasResult), comment);
      this.endsInComment = comment.length < pgnLimits.characters && (this.plies > 0 || endsWithResult(comment));
    } else if (token === 'comment' && (!this.hasMovetext || this.hasResult)) game.tree?.addComment(lexer);
    else if (this.hasResult && token !== 'result') this.takeRemark();
    else if (this.plies === 0 && this.takeProse(token)) return;
    else if (token === 'result') this.takeResult();
    else this.takeMovetext(token);
  }

  /** `isLast` is whether the text ends here. */
  finish(isLast: boolean): PgnGame {
    if (this.oddResult) this.settleOddResult(true);
    if (isLast && this.trailer) {
      this.endOffset = this.trailer.endOffset;
      this.trailer.readAsMove();
    }
    this.readProse();
    if (this.preface) this.game.report(problemAt(this.preface, 'pgn-syntax', 'This comment belongs to no game'));
    if (this.depth > 0) {
      const message = 'This variation is never closed: its ) is missing';
      this.game.report(problemAt(this.outermostVariation!, 'pgn-syntax', message, true));
    }
    if (this.innerResult) this.endWith(this.innerResult);
    if (this.remark) this.game.keep(this.remark.text);
    return this.game.finish();
  }

  private isMove(word: string): boolean {
    return looksLikeMove(word) || (this.hasMovetext && isCapitalSquare(word));
  }

  private takeMovetext(token: Token): void {
    const { lexer, game } = this;
    this.hasMovetext = true;
    if (token === 'word') {
      if (this.plies < 2 && this.depth === 0 && this.isMove(lexer.text)) this.plies++;
    } else if (token === 'number') {
      if (this.plies === 0 && this.lastNumber === 0) this.checkFirstNumber();
      if (this.depth === 0) this.lastNumber = lexer.number;
    } else if (token === '(') {
      if (this.depth++ === 0) this.outermostVariation = { line: lexer.line, column: lexer.column };
      if (this.depth > pgnLimits.nesting) game.refuse('nesting', lexer);
    } else if (token === ')' && this.depth > 0) this.depth--;
    const moves = game.moves();
    moves?.take(token, lexer);
    if (moves && moves.count > pgnLimits.moves) game.refuse('moves', lexer);
    if (!game.isReplaying && this.plies > 1 && game.header.oddResult === null) this.skim();
  }

  /** With no replay, plain moves and comments change nothing, short of the limit. */
  private skim(): void {
    const { lexer } = this;
    if (lexer.offset - this.startOffset > pgnLimits.characters / 2 || !lexer.skipPlainMoves()) return;
    this.awaitsMove = false;
    this.endOffset = lexer.offset;
  }

  /** Moves that go on after a result or a stray tag, or were copied from the middle of a game, may be legal from the start too. */
  private checkFirstNumber(): void {
    const { lexer } = this;
    if (lexer.number <= 1 || this.hasTagRemains || this.game.header.opensGame) return;
    const message = `These moves start at number ${lexer.number}, with no FEN tag to give their position`;
    this.game.report(problemAt(lexer, 'pgn-syntax', message, true));
  }

  private takeUtf16(): void {
    const { lexer, game } = this;
    const message = 'This text is UTF-16 that was read as another encoding, so its games cannot be read';
    if (!this.isUtf16) game.report(problemAt(lexer, 'pgn-syntax', message, true));
    this.isUtf16 = true;
    game.keep(lexer.text.replaceAll('\0', ''));
  }

  /** False for a token that is neither an odd result nor a comment after one. */
  private holdOddResult(token: Token): boolean {
    const { lexer, game } = this;
    if (this.oddResult) {
      const { source, commentStart, commentEnd } = lexer;
      if (game.tree) this.oddResult.comments.push({ source, commentStart, commentEnd });
    } else if (token === 'word' && oddResultIn(lexer.text) === game.header.oddResult) {
      const isMove = this.depth > 0 || (this.awaitsMove && this.plies > 0);
      if (!isMove && !this.hasResult) this.oddResult = { ...passageAt(this.lexer), comments: [] };
    }
    return this.oddResult !== null;
  }

  private settleOddResult(endsGame: boolean): void {
    const { game, oddResult } = this;
    this.oddResult = null;
    this.readProse();
    if (endsGame) this.endWith({ ...oddResult!, text: '*' });
    else {
      this.hasMovetext = true;
      this.plies = Math.min(2, this.plies + 1);
      game.moves()?.takeWord(oddResult!.text, oddResult!);
    }
    for (const comment of oddResult!.comments) game.tree?.addComment(comment);
  }

  private takeRemark(): void {
    if (this.remark) extend(this.remark, this.lexer, this.game);
    else this.remark = passageAt(this.lexer);
  }

  /** False for a token that is no part of a trailer. */
  private takeTrailer(token: Token): boolean {
    const { trailer } = this;
    if (trailer?.take(token)) return true;
    trailer?.readAsMove();
    const mayStart = !trailer && this.plies > 0 && this.depth === 0 && !this.awaitsMove;
    this.trailer = mayStart ? Trailer.from(token, this.lexer, this.game) : null;
    return this.trailer !== null;
  }

  private takeResult(): void {
    this.readProse();
    if (this.depth > 0) this.innerResult = passageAt(this.lexer);
    else this.endWith(passageAt(this.lexer));
  }

  private endWith(result: Passage): void {
    this.hasResult = true;
    this.game.moves()?.end();
    this.game.header.end(readResult(result.text)!, result);
  }

  /** False for a token that is not prose. */
  private takeProse(token: Token): boolean {
    const { lexer } = this;
    if (this.prose === null) {
      if (token === 'number' || token === 'dots' || token === 'result' || token === 'comment') return false;
      if (token === 'word' && (this.isMove(lexer.text) || lexer.text[0] === '$')) return false;
      if (this.hasTags && (this.hasMovetext || token !== 'word')) return false;
      this.prose = passageAt(this.lexer);
      this.hasTagRemains ||= isTagRemnant(lexer.text);
      if (this.lastNumber !== 1) this.lastNumber = 0;
      return true;
    }
    if (token === 'result' && (this.hasTags || this.lastNumber > (this.hasMovetext || this.proseMoves > 0 ? 0 : 1)))
      return false;
    if (token === 'word' && looksLikeMove(lexer.text)) this.proseMoves++;
    if (token === 'number' && lexer.text.endsWith('.')) {
      const firstNumber = Number(this.game.header.tags.FEN?.slice(-20).trim().split(' ').at(-1));
      if (this.hasTags && (lexer.number === 1 || lexer.number === firstNumber)) return this.reportProse();
      if (lexer.number === this.lastNumber + 1) this.lastNumber++;
    }
    this.hasTagRemains ||= isTagRemnant(lexer.text);
    extend(this.prose, lexer, this.game);
    return true;
  }

  /** Prose that tags or moves follow is only out of place. */
  private reportProse(): false {
    const { prose } = this;
    if (prose)
      this.game.report(problemAt(prose, 'pgn-syntax', `${quote(prose.text)} is not a tag or a move`), prose.text);
    this.prose = null;
    return false;
  }

  /** Prose that runs to the end of a game stands where its moves should be. */
  private readProse(): void {
    if (this.prose) this.game.moves()?.takeWord(this.prose.text, this.prose);
    this.prose = null;
  }
}
