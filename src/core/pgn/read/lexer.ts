import { END_MARKER } from '../tags.js';
import {
  ASTERISK,
  CLOSE_BRACE,
  CLOSE_PARENTHESIS,
  DOLLAR,
  detach,
  isLineBreak,
  OPEN_BRACE,
  OPEN_BRACKET,
  OPEN_PARENTHESIS,
  SEMICOLON,
  ZERO,
} from '../text.js';
import { pgnLimits } from '../tree.js';
import { DIGIT, DOT, kindOf, LETTER, LONGEST_WORD, lengthBeforeResult, MARK, SPACE } from './shapes.js';
import { Source } from './source.js';
import { readTagPair, type TagPair } from './tag-pair.js';

const GAP = '[^\\S\\r\\n]';
const BREAK = '(?:\\r\\n|\\r(?!\\n)|(?<!\\r)\\n)';
const TAG_LINE = `[\\r\\n]${GAP}{0,99}\\[ ?\\w{1,255}${GAP}{1,99}["“”„]`;

/** A game starts with its tags, or with its first move at the start of a line. */
const NEXT_GAME = /* @__PURE__ */ new RegExp(`${TAG_LINE}|[\\r\\n]${GAP}{0,99}1[.)](?![\\d.])`);
/** A sound comment may quote moves at the start of a line, but hardly after a result or a blank line. */
const CLEARLY_NEXT_GAME = /* @__PURE__ */ new RegExp(
  `${TAG_LINE}|${BREAK}${GAP}{0,99}1\\.(?![\\d.])(?<=(?:1-0|0-1|1/2|\\*|[\\r\\n])${GAP}{0,99}${BREAK}${GAP}{0,99}1\\.)`,
);

/**
 * The comment in the text from a `{` up to the next `}`, if there is one. With its own brace missing, a comment ends
 * at the next game: the brace that was found then has an opening one in that game.
 */
const commentIn = (text: string, hasBrace: boolean): { readonly body: string; readonly closed: boolean } => {
  const nextGame = !hasBrace ? text.search(NEXT_GAME) : text.includes('{') ? text.search(CLEARLY_NEXT_GAME) : -1;
  return nextGame >= 0 && (!hasBrace || text.includes('{', nextGame))
    ? { body: text.slice(0, nextGame), closed: false }
    : { body: text, closed: hasBrace };
};

/** `more` means that the text so far does not settle the next token. A `word` is a move, a symbol or a mistake. */
export type Token =
  | 'tag'
  | 'number'
  | 'dots'
  | 'word'
  | 'comment'
  | 'unclosed-comment'
  | '('
  | ')'
  | '}'
  | 'result'
  | 'utf-16'
  | 'more'
  | 'end';

/** UTF-16 that was decoded as another encoding: what is left of a byte-order mark, and then a NUL beside each letter. */
const UTF_16 = /[^\0-~]{0,2}(?:[^\0\r\n]\0{1,3}){2}/y;
const MOST_NAMES = 200;
const SIMPLE_COMMENT = /[^{}\r\n]{0,999}\}/y;
const WORD_AHEAD = /(?:[^\S\r\n]|[.…]){0,9}(?:\{[^{}\r\n]{0,255}\}[^\S\r\n]{0,9})?([^\s()]{0,255})/y;
const PLAIN_MOVES =
  /(?: (?:(?:[1-9]\d{0,3}\.{1,3} ?)?(?:[A-Za-z][A-Za-z1-9+#=]{1,9}|O-O(?:-O)?)[!?]{0,2}|\{[^{}\r\n\0]{0,999}\}|\$\d{1,3})(?=[ \r\n])){1,999}/y;

/** A comment's text, where it stands. */
export type Comment = Pick<Lexer, 'source' | 'commentStart' | 'commentEnd'>;

/** Splits PGN into tokens. It is fed in chunks, and gives the same tokens wherever they break. */
export class Lexer extends Source {
  /** The value of a `number` and a `tag`, and the offsets in `source` of a comment's text. */
  number = 0;
  tag: TagPair | null = null;
  commentStart = 0;
  commentEnd = 0;
  /** The name that last followed each tag's, since a file's games repeat their tags in one order. */
  private readonly nameAfter = new Map<string, string>();

  get comment(): string {
    return this.source.slice(this.commentStart, this.commentEnd);
  }

  /** The word that follows the current token on its line, past any dots and a short comment. It may be empty. */
  get wordAhead(): string {
    WORD_AHEAD.lastIndex = this.at;
    return WORD_AHEAD.exec(this.source)![1]!;
  }

  /** Outside a variation, where it could close nothing, a parenthesis may end a move number: `1) e4`. */
  next(isInVariation: boolean): Token {
    const token = this.skipSpace() ? this.readToken() : this.finished ? 'end' : 'more';
    if (token === 'more') this.at = this.start;
    else if (token === 'number' && !isInVariation && this.isAt(CLOSE_PARENTHESIS)) this.at++;
    return token;
  }

  /** Passes over the ordinary moves, comments and NAGs that follow on this line. False if there are none. */
  skipPlainMoves(): boolean {
    if (!this.matches(PLAIN_MOVES, this.at)) return false;
    this.at = PLAIN_MOVES.lastIndex;
    return true;
  }

  private readToken(): Token {
    const code = this.source.charCodeAt(this.at++);
    if ((code > 127 || this.isAt(0)) && this.matches(UTF_16, this.start)) return this.readLine('utf-16');
    const kind = kindOf(code);
    if (kind === LETTER) return this.readWord();
    if (kind === DIGIT) return this.readNumber();
    if (kind === MARK) return this.readRun(MARK, 'word');
    if (kind === DOT) return this.readRun(DOT, 'dots');
    switch (code) {
      case OPEN_BRACE:
        return this.readComment();
      case OPEN_BRACKET:
        return this.readTag();
      case OPEN_PARENTHESIS:
        return '(';
      case CLOSE_PARENTHESIS:
        return ')';
      case CLOSE_BRACE:
        return '}';
      case SEMICOLON:
        return this.readLine('comment');
      case DOLLAR:
        return this.readRun(DIGIT, 'word');
      case ASTERISK:
        if (!this.isAt(ASTERISK)) return 'result';
        while (this.isAt(ASTERISK) && this.at < this.shortEnd()) this.at++;
        return 'word';
      default:
        return this.readWord();
    }
  }

  private isAt(code: number): boolean {
    return this.at < this.source.length && this.source.charCodeAt(this.at) === code;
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
    const mayEndInResult = at - this.start >= 'e41-0'.length && kindOf(source.charCodeAt(at - 1)) === DIGIT;
    if (mayEndInResult) this.at = this.start + lengthBeforeResult(this.text);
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
    const previous = this.tag?.name ?? '';
    const likelyName = this.nameAfter.get(previous);
    this.tag = readTagPair(this.source, this.start, limit, likelyName);
    if (!this.tag) return this.readWord();
    if (this.tag.name !== likelyName) {
      if (this.nameAfter.size === MOST_NAMES) this.nameAfter.clear();
      this.nameAfter.set(detach(previous), detach(this.tag.name));
    }
    if (!this.finished && this.tag.end > this.settled) return 'more';
    this.at = this.tag.end;
    return 'tag';
  }

  private readLine(token: Token): Token {
    const end = this.endOfLine(this.start);
    if (end < 0) return 'more';
    this.takeComment(end, end);
    return token;
  }

  private readComment(): Token {
    const { source, at } = this;
    if (this.matches(SIMPLE_COMMENT, at)) {
      this.takeComment(SIMPLE_COMMENT.lastIndex - 1, SIMPLE_COMMENT.lastIndex);
      return 'comment';
    }
    if (this.nextBrace < at || at < this.braceSought) {
      this.braceSought = at;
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
    this.takeComment(end, closed ? end + 1 : end);
    return closed ? 'comment' : 'unclosed-comment';
  }

  private takeComment(textEnd: number, tokenEnd: number): void {
    this.commentStart = this.at;
    this.commentEnd = textEnd;
    this.at = tokenEnd;
  }
}
