import { withPlainDashes } from '../../notation/characters.js';
import { type PgnProblem, problemAt, quote, type TextLocation } from '../../values/errors.js';
import { type PgnResult, ROSTER, readResult, startTagNamed } from '../tags.js';
import { oddResultIn } from './odd-result.js';
import type { TagPair } from './tag-pair.js';

/** Where a game's mistakes go. `text` is what could not be kept in any other way than as a comment. */
export type Report = (problem: PgnProblem, text?: string) => void;

/** A game's tags, as they are read. */
export class Header {
  readonly tags: Record<string, string> = {};
  firstName: string | null = null;
  /** A `Result` tag that is no result of PGN's, such as a double forfeit's `0-0`. */
  oddResult: string | null = null;
  variantAt: TextLocation = { line: 1, column: 1 };
  fenAt: TextLocation = this.variantAt;

  /** Whether blank lines stand among these tags, so that one more says nothing. */
  isSpaced = false;

  constructor(private readonly report: Report) {}

  /** Whether these tags surely stand at a game's start, and are not strays among another game's moves. */
  get opensGame(): boolean {
    return Object.keys(this.tags).some((name) => ROSTER.includes(name) || startTagNamed(name) !== undefined);
  }

  /** Whether a tag that follows these, with no moves in between, starts another game. */
  isClosedBy(name: string, afterBlankLine: boolean): boolean {
    if (!afterBlankLine && name !== this.firstName && name !== 'Event') return false;
    if (!Object.hasOwn(this.tags, name)) {
      return name === 'Event' && afterBlankLine && !this.isSpaced && Object.hasOwn(this.tags, 'White');
    }
    return name === this.firstName || ROSTER.includes(name);
  }

  add({ name: typedName, value: typedValue, intact }: TagPair, at: TextLocation, afterBlankLine: boolean): void {
    const name = startTagNamed(typedName) ?? typedName;
    const value = name === 'FEN' ? withPlainDashes(typedValue).replaceAll('\u00a0', ' ') : typedValue;
    this.isSpaced ||= afterBlankLine && this.firstName !== null;
    this.firstName ??= name;
    if (!intact) this.report(problemAt(at, 'pgn-syntax', `The ${name} tag should have the form [${name} "value"]`));
    if (name === 'Variant') this.variantAt = { line: at.line, column: at.column };
    if (name === 'FEN') this.fenAt = { line: at.line, column: at.column };
    const plain = name === 'Result' ? this.readResultTag(value, at) : value;
    if (Object.hasOwn(this.tags, name)) {
      if (this.tags[name] === plain) return;
      this.report(problemAt(at, 'pgn-syntax', `The ${name} tag is given twice, with two values`), `${name}: ${value}`);
    } else if (name === '__proto__') {
      Object.defineProperty(this.tags, name, { value, enumerable: true, writable: true, configurable: true });
    } else this.tags[name] = plain;
  }

  /** Takes the result that ends the moves. Of two results that differ, the tag's stands, unless it is `*`. */
  end(marker: PgnResult, at: TextLocation): void {
    const { Result = '*' } = this.tags;
    if (marker === '*' || marker === Result) return;
    if (Result === '*') this.tags.Result = marker;
    else
      this.report(problemAt(at, 'pgn-syntax', `The moves end in ${marker}, but the Result tag is ${Result}`), marker);
  }

  private readResultTag(value: string, at: TextLocation): PgnResult {
    const result = readResult(value);
    if (result === null) {
      this.oddResult = oddResultIn(value);
      const message = `The Result tag should be 1-0, 0-1, 1/2-1/2 or *, not ${quote(value)}`;
      this.report(problemAt(at, 'pgn-syntax', message), `Result: ${value}`);
    }
    return result ?? '*';
  }
}
