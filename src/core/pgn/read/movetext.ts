import type { Board } from '../../board/board.js';
import { NO_MOVE, WHITE } from '../../board/encoding.js';
import { unmakeMove } from '../../board/make-move.js';
import { withPlainDashes } from '../../notation/characters.js';
import { inEnglish, type Language, notInLanguage, refusalIn } from '../../notation/languages.js';
import { readMove } from '../../notation/move-request.js';
import { type MoveError, problemAt, quote, type TextLocation } from '../../values/errors.js';
import { isNag, LONGEST_SYMBOL, nagOf } from '../nags.js';
import { findPly, makePly, makePlyWithSan, refusalOfPly } from '../replay.js';
import { DOLLAR } from '../text.js';
import type { Goal, Search } from './goals.js';
import type { Report } from './header.js';
import type { Lexer, Token } from './lexer.js';
import { kindOf, MARK } from './shapes.js';
import type { Starts } from './start.js';
import type { TreeBuilder } from './tree-builder.js';

/** Words that say nothing: `e.p.` after a capture, punctuation, and the backslash that Markdown puts before `$`. */
const FILLER = /^(?:e\.?p\.?[+#]?|[,\\+#])$/;
const MARKS = /^[!?]+$/;

/** How a file's moves are read. */
export interface Replay {
  readonly starts: Starts;
  readonly goals: readonly Goal[];
  readonly maxPlies: number;
  readonly language: Language;
  /** False when the moves are only checked. */
  readonly buildsTree: boolean;
  /** Whether the only question is if the moves replay, so that the first bad one settles it. */
  readonly isTrial: boolean;
}

/** Checks a game's moves on a working board, and adds them to its tree if it has one. */
export class Movetext {
  /** Whether no further move is wanted. */
  isDone = false;
  /** The moves so far, those of variations too. */
  count = 0;
  /** The moves on the board, and for each open variation their count and the move that it replaces. */
  private readonly line: number[] = [];
  private readonly forks: { readonly length: number; readonly move: number }[] = [];
  /** After a mistake, the rest of its variation as text. */
  private unread: string | null;
  private unreadDepth = 0;
  /** Whether reading goes on when the parenthesis that starts `unread` is closed. */
  private resumes = false;

  /** With no board, no move can be read, and all are kept as text. */
  constructor(
    readonly board: Board | null,
    private readonly tree: TreeBuilder | null,
    private readonly replay: Replay,
    private readonly search: Search | null,
    private readonly report: Report,
  ) {
    this.unread = board ? null : '';
    if (board) this.seeMainLine();
  }

  take(token: Token, lexer: Lexer): void {
    if (this.unread !== null && (token !== ')' || this.unreadDepth > 0 || this.forks.length === 0)) {
      this.skip(token, lexer);
    } else if (token === 'word') this.takeWord(lexer.text, lexer);
    else if (token === 'comment') this.tree?.addComment(lexer);
    else if (token === 'number') this.takeNumber(lexer);
    else if (token === '(') this.openVariation(lexer);
    else if (token === ')' && this.forks.length > 0) this.closeVariation();
    else if (token === ')' || token === '}')
      this.report(problemAt(lexer, 'pgn-syntax', `This ${token} closes nothing`));
  }

  takeWord(word: string, at: TextLocation): void {
    if (this.unread !== null) this.keep(word);
    else if (word.charCodeAt(0) === DOLLAR) this.takeNag(word, at);
    else if (kindOf(word.charCodeAt(0)) === MARK && MARKS.test(word)) this.readSymbol(word.slice(0, 2));
    else if (!this.readMove(word) && !this.readSymbol(word) && !this.readLoosely(withPlainDashes(word))) {
      const board = this.board!;
      const cause = this.refusalOf(withPlainDashes(word));
      this.isDone = this.replay.isTrial;
      const isWhite = board.side === WHITE;
      const turn = `${isWhite ? 'White' : 'Black'}'s move ${board.fullmoves}`;
      this.report(problemAt(at, 'pgn-move', `${turn}: ${cause.message}`, this.forks.length === 0, cause));
      this.unread = `${board.fullmoves}${isWhite ? '.' : '...'} ${word}`;
    }
  }

  /** Keeps text that is neither a move nor a mistake. */
  keep(text: string): void {
    if (this.unread === null) this.tree?.addUnread(text);
    else this.unread += ` ${text}`;
  }

  end(): void {
    while (this.forks.length > 0) this.closeVariation();
    this.flush();
    this.tree?.endLine();
  }

  private readMove(text: string): boolean {
    const english = inEnglish(text, this.replay.language, this.board!);
    if (english === null) return false;
    const request = readMove(this.board!, english);
    const move = findPly(this.board!, english, request);
    if (move === NO_MOVE) return false;
    this.line.push(move);
    this.count++;
    if (this.tree) this.tree.addMove(makePlyWithSan(this.board!, move, request));
    else makePly(this.board!, move);
    if (this.forks.length === 0) this.seeMainLine();
    return true;
  }

  private refusalOf(text: string): MoveError {
    const { language } = this.replay;
    const english = inEnglish(text, language, this.board!);
    if (english === null) return notInLanguage(text, language);
    return refusalIn(language, refusalOfPly(this.board!, english), text, this.board!);
  }

  private seeMainLine(): void {
    this.search?.see(this.board!);
    this.isDone = this.line.length === this.replay.maxPlies || this.search?.hasFailed === true;
  }

  private readSymbol(text: string): boolean {
    const nag = nagOf(text);
    if (nag !== undefined) this.tree?.addNag(nag);
    return nag !== undefined || FILLER.test(text);
  }

  /** Move numbers are passed over, right or wrong. A number with no dot may be something else, such as a time or a rating. */
  private takeNumber(lexer: Lexer): void {
    const { number } = lexer;
    if (Math.abs(number - this.board!.fullmoves) <= 1 || Math.abs(number - 1 - (this.line.length >> 1)) <= 1) return;
    if (/\d$/.test(lexer.text)) this.keep(lexer.text);
  }

  private takeNag(word: string, at: TextLocation): void {
    const nag = Number.parseInt(word.slice(1), 10);
    if (isNag(nag)) this.tree?.addNag(nag);
    else {
      this.report(problemAt(at, 'pgn-syntax', `${quote(word)} is not a NAG: those run from $0 to $255`));
      this.keep(word);
    }
  }

  /** Reads `Nf3±`, `O–O,` and the like. */
  private readLoosely(word: string): boolean {
    if (this.readMove(word) || this.readSymbol(word) || this.readMove(word.replace(/[,.\\]$/, ''))) return true;
    for (let length = LONGEST_SYMBOL; length > 0; length--) {
      const symbol = word.slice(-length);
      if (nagOf(symbol) !== undefined && this.readMove(word.slice(0, -length))) return this.readSymbol(symbol);
    }
    return false;
  }

  private openVariation(at: TextLocation): void {
    if (this.line.length > (this.forks.at(-1)?.length ?? 0)) {
      const move = this.line.pop()!;
      unmakeMove(this.board!);
      this.forks.push({ length: this.line.length, move });
      this.tree?.openVariation();
    } else {
      this.report(problemAt(at, 'pgn-syntax', 'A variation must follow the move that it replaces'));
      this.unread = '(';
      this.unreadDepth = 1;
      this.resumes = true;
    }
  }

  private closeVariation(): void {
    const { length, move } = this.forks.pop()!;
    this.flush();
    for (; this.line.length > length; this.line.pop()) unmakeMove(this.board!);
    makePly(this.board!, move);
    this.line.push(move);
    this.tree?.closeVariation();
  }

  private skip(token: Token, lexer: Lexer): void {
    this.unread += (lexer.followsSpace ? ' ' : '') + (token === 'comment' ? `(${lexer.comment})` : lexer.text);
    if (token === '(') this.unreadDepth++;
    if (token === ')' && this.unreadDepth > 0 && --this.unreadDepth === 0 && this.resumes) this.flush();
  }

  private flush(): void {
    if (this.unread === null) return;
    this.tree?.addUnread(this.unread);
    this.unread = null;
    this.unreadDepth = 0;
    this.resumes = false;
  }
}
