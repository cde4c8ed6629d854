import { pgnLimits } from '../limits.js';
import { END_MARKER } from '../result.js';
import { isLineBreak, LESS_THAN, PERCENT, RETURN, ZERO } from './ascii.js';
import { BYTE_ORDER_MARK, DIGIT, DOT, kindOf, LETTER, LINE_BREAK, MARK, SPACE } from './character-kinds.js';
import { commentIn } from './comment-end.js';
import { readTagPair, type TagPair } from './tag-pair.js';

/** `more` means that the text so far does not settle the next token. A `word` is a move, a symbol or a mistake. */
export type Token =
  'tag' | 'number' | 'dots' | 'word' | 'comment' | 'unclosed-comment' | '(' | ')' | '}' | 'result' | 'more' | 'end';

/** A token other than a tag or a comment is settled by the rest of its line, or by this many characters. */
const LOOKAHEAD = 1024;
const LONGEST_WORD = 255;

const HTML_BREAK = /<br ?\/?>/iy;
const SIMPLE_COMMENT = /[^{}\r\n]{0,999}\}/y;

/** Splits PGN into tokens. It is fed in chunks, and gives the same tokens wherever they break. */
export class Lexer {
  /** Where the current token starts. */
  line = 1;
  column = 1;
  /** The line breaks between the previous token and this one. */
  breaksBefore = 0;
  /** The value of a `number`, a `tag` and a comment. */
  number = 0;
  tag: TagPair | null = null;
  comment = '';

  private source = '';
  private finished = false;
  /** Offsets in `source`: of the current token, just past it, and just past the one before. */
  private start = 0;
  private at = 0;
  private previousEnd = 0;
  /** A short token that starts before this offset is settled. */
  private settled = 0;
  /** The characters that have been dropped from the front of `source`. */
  private dropped = 0;
  private lineNumber = 1;
  private lineStart = 0;
  private lastReturn = -2;
  private breaks = 0;
  /** The first `}` past the last comment's start, so that no text is searched for one twice. */
  private nextBrace = -1;
  private waiting = '';

  feed(chunk: string): void {
    this.waiting += chunk;
    const unread = this.source.length - this.at;
    // A long token is tried again only when its text has doubled, which keeps time linear.
    if (unread <= 4 * LOOKAHEAD || this.waiting.length >= unread) this.refill();
  }

  finish(): void {
    this.finished = true;
    this.refill();
  }

  /** The current token, as written. */
  get text(): string {
    return this.source.slice(this.start, this.at);
  }

  get followsSpace(): boolean {
    return this.start > this.previousEnd;
  }

  /** How many characters have been read. */
  get offset(): number {
    return this.dropped + this.at;
  }

  get tokenOffset(): number {
    return this.dropped + this.start;
  }

  next(): Token {
    if (this.at > this.start) {
      this.previousEnd = this.at;
      this.breaks = 0;
    }
    const token = this.skipSpace() ? this.readToken() : this.finished ? 'end' : 'more';
    if (token === 'more') this.at = this.start;
    return token;
  }

  private refill(): void {
    const { at } = this;
    const source = at === this.source.length ? this.waiting : [this.source.slice(at), this.waiting].join('');
    this.source = source;
    this.waiting = '';
    this.dropped += at;
    this.start -= at;
    this.previousEnd -= at;
    this.lineStart -= at;
    this.lastReturn -= at;
    this.at = 0;
    this.nextBrace = -1;
    const earliest = this.finished ? source.length : Math.max(0, source.length - LOOKAHEAD);
    this.settled = source.length;
    while (this.settled > earliest && !isLineBreak(source.charCodeAt(this.settled - 1))) this.settled--;
  }

  /** Moves to the start of the next token. False if none is settled yet. */
  private skipSpace(): boolean {
    const { source, settled } = this;
    let { at } = this;
    let found = false;
    while (at < settled) {
      const code = source.charCodeAt(at);
      const kind = kindOf(code);
      if (kind === SPACE) {
        if (code === BYTE_ORDER_MARK) this.lineStart++;
        at++;
      } else if (kind === LINE_BREAK) {
        if (this.countBreak(at++)) this.breaks++;
      } else if (code === PERCENT && at === this.lineStart) {
        // % escapes a line (PGN 6).
        const end = this.endOfLine(at);
        if (end < 0) break;
        at = end;
        this.breaks--;
      } else if (code === LESS_THAN && this.matches(HTML_BREAK, at)) {
        at = HTML_BREAK.lastIndex;
        this.breaks++;
      } else {
        found = true;
        break;
      }
    }
    this.start = this.at = at;
    this.line = this.lineNumber;
    this.column = at - this.lineStart + 1;
    this.breaksBefore = this.breaks;
    return found;
  }

  private readToken(): Token {
    const code = this.source.charCodeAt(this.at++);
    const kind = kindOf(code);
    if (kind === LETTER) return this.readWord();
    if (kind === DIGIT) return this.readNumber();
    if (kind === MARK) return this.readRun(MARK, 'word');
    if (kind === DOT) return this.readRun(DOT, 'dots');
    const character = String.fromCharCode(code);
    switch (character) {
      case '{':
        return this.readComment();
      case '[':
        return this.readTag();
      case '(':
      case ')':
      case '}':
        return character;
      case ';':
        return this.readLineComment();
      case '$':
        return this.readRun(DIGIT, 'word');
      case '*':
        if (this.source[this.at] !== '*') return 'result';
        while (this.source[this.at] === '*' && this.at < this.shortEnd()) this.at++;
        return 'word';
      default:
        return this.readWord();
    }
  }

  private shortEnd(): number {
    return Math.min(this.source.length, this.start + LONGEST_WORD);
  }

  private readWord(): Token {
    const { source } = this;
    const end = this.shortEnd();
    let { at } = this;
    while (at < end && kindOf(source.charCodeAt(at)) <= DOT) at++;
    this.at = at;
    return 'word';
  }

  private readRun(kind: number, token: Token): Token {
    const end = this.shortEnd();
    while (this.at < end && kindOf(this.source.charCodeAt(this.at)) === kind) this.at++;
    return token;
  }

  /** A digit starts a move number, a result, or a word such as `0-0`. */
  private readNumber(): Token {
    const { source, start } = this;
    const end = Math.min(source.length, start + 9);
    let at = start;
    let number = 0;
    for (; at < end; at++) {
      const digit = source.charCodeAt(at) - ZERO;
      if (digit < 0 || digit > 9) break;
      number = number * 10 + digit;
    }
    const following = at < source.length ? kindOf(source.charCodeAt(at)) : SPACE;
    if ((following !== DOT || number === 0) && this.matches(END_MARKER, start)) {
      this.at = END_MARKER.lastIndex;
      return 'result';
    }
    if (following < DOT || (following !== DOT && number === 0)) return this.readWord();
    this.at = at;
    this.number = number;
    return this.readRun(DOT, 'number');
  }

  private readTag(): Token {
    const limit = Math.min(this.source.length, this.start + pgnLimits.characters);
    this.tag = readTagPair(this.source, this.start, limit);
    if (!this.tag) return this.readWord();
    if (!this.finished && this.tag.end > this.settled) return 'more';
    this.at = this.tag.end;
    return 'tag';
  }

  private readLineComment(): Token {
    const end = this.endOfLine(this.start);
    if (end < 0) return 'more';
    this.comment = this.source.slice(this.at, end);
    this.at = end;
    return 'comment';
  }

  private readComment(): Token {
    const { source, at } = this;
    if (this.matches(SIMPLE_COMMENT, at)) {
      this.at = SIMPLE_COMMENT.lastIndex;
      this.comment = source.slice(at, this.at - 1);
      return 'comment';
    }
    if (this.nextBrace < at) {
      const brace = source.indexOf('}', at);
      this.nextBrace = brace < 0 ? Number.MAX_SAFE_INTEGER : brace;
    }
    const limit = at + pgnLimits.characters;
    const hasBrace = this.nextBrace < limit;
    if (!hasBrace && !this.finished && source.length < limit) return 'more';
    const { body, closed } = commentIn(source.slice(at, hasBrace ? this.nextBrace : limit), hasBrace);
    const end = at + body.length;
    if (body.includes('\n') || body.includes('\r')) {
      for (let inside = at; inside < end; inside++) if (isLineBreak(source.charCodeAt(inside))) this.countBreak(inside);
    }
    this.comment = body;
    this.at = closed ? end + 1 : end;
    return closed ? 'comment' : 'unclosed-comment';
  }

  /** -1 if the line's end has not arrived yet. */
  private endOfLine(from: number): number {
    const limit = from + pgnLimits.characters;
    const end = Math.min(this.source.length, limit);
    for (let at = from; at < end; at++) if (isLineBreak(this.source.charCodeAt(at))) return at;
    return this.finished || end === limit ? end : -1;
  }

  /** False for the second half of a CRLF. */
  private countBreak(at: number): boolean {
    this.lineStart = at + 1;
    if (this.source.charCodeAt(at) === RETURN) this.lastReturn = at;
    else if (this.lastReturn === at - 1) return false;
    this.lineNumber++;
    return true;
  }

  private matches(pattern: RegExp, at: number): boolean {
    pattern.lastIndex = at;
    return pattern.test(this.source);
  }
}
