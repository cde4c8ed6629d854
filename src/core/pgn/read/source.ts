import type { TextLocation } from '../../values/errors.js';
import { detach, isLineBreak, LESS_THAN, PERCENT, RETURN } from '../text.js';
import { pgnLimits } from '../tree.js';
import { BYTE_ORDER_MARK, kindOf, LINE_BREAK, SPACE } from './shapes.js';

/** A token other than a tag or a comment is settled by the rest of its line, or by this many characters. */
const LOOKAHEAD = 1024;
const HTML_BREAK = /<br ?\/?>/iy;

interface Mark extends TextLocation {
  readonly offset: number;
  /** The text since the mark that has been dropped from `source`. */
  dropped: string;
}

/** A text that arrives in chunks, and the current token's place in it. What has been read is dropped, up to a mark. */
export class Source {
  /** Where the current token starts. */
  line = 1;
  column = 1;
  /** The line breaks between the previous token and this one. */
  breaksBefore = 0;
  source = '';

  protected finished = false;
  /** Offsets in `source`: of the current token, just past it, and just past the one before. */
  protected start = 0;
  protected at = 0;
  private previousEnd = 0;
  /** A short token that starts before this offset is settled. */
  protected settled = 0;
  /** The first `}` past `braceSought`, so that no text is searched for one twice. */
  protected nextBrace = -1;
  protected braceSought = 0;
  /** The characters that have been dropped from the front of `source`. */
  private dropped = 0;
  private lineNumber = 1;
  private lineStart = 0;
  private lastReturn = -2;
  private breaks = 0;
  private waiting = '';
  private bookmark: Mark | null = null;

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

  /** Keeps the text from the current token on, until it is twice as long as a game may be. */
  mark(): void {
    this.bookmark = { offset: this.tokenOffset, line: this.line, column: this.column, dropped: '' };
  }

  forgetMark(): void {
    this.bookmark = null;
  }

  /** The text from the mark up to an offset, and the line on which it starts. */
  marked(endOffset: number): { readonly text: string; readonly line: number } {
    const { offset, line, dropped } = this.bookmark!;
    const length = endOffset - offset;
    if (length > pgnLimits.characters) return { text: '', line };
    const from = Math.max(0, offset - this.dropped);
    return { text: detach((dropped + this.source.slice(from, from + length)).slice(0, length)), line };
  }

  /** Goes back to just before the marked token. False if its text is no longer kept. */
  rewind(): boolean {
    const { offset, line, column, dropped } = this.bookmark!;
    if (dropped.length < this.dropped - offset) return false;
    if (dropped !== '') {
      this.source = [dropped, this.source].join('');
      this.dropped = offset;
      this.settled += dropped.length;
      this.nextBrace = -1;
    }
    this.start = this.at = this.previousEnd = offset - this.dropped;
    this.lineNumber = line;
    this.lineStart = this.at - column + 1;
    this.lastReturn = -2;
    this.breaks = 0;
    return true;
  }

  private refill(): void {
    const { at, bookmark } = this;
    if (bookmark && bookmark.dropped.length <= 2 * pgnLimits.characters) {
      bookmark.dropped += this.source.slice(Math.max(0, bookmark.offset - this.dropped), at);
    }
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
  protected skipSpace(): boolean {
    if (this.at > this.start) {
      this.previousEnd = this.at;
      this.breaks = 0;
    }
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

  /** -1 if the line's end has not arrived yet. */
  protected endOfLine(from: number): number {
    const limit = from + pgnLimits.characters;
    const end = Math.min(this.source.length, limit);
    for (let at = from; at < end; at++) if (isLineBreak(this.source.charCodeAt(at))) return at;
    return this.finished || end === limit ? end : -1;
  }

  /** False for the second half of a CRLF. */
  protected countBreak(at: number): boolean {
    this.lineStart = at + 1;
    if (this.source.charCodeAt(at) === RETURN) this.lastReturn = at;
    else if (this.lastReturn === at - 1) return false;
    this.lineNumber++;
    return true;
  }

  protected matches(pattern: RegExp, at: number): boolean {
    pattern.lastIndex = at;
    return pattern.test(this.source);
  }
}
