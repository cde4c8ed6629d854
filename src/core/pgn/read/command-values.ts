import { CLOSE_BRACKET, COLON, COMMA, HASH, MINUS, PERIOD, PLUS, ZERO } from '../text.js';
import type { Evaluation } from '../tree.js';

const MILLION = 1e6;
const MOST_DIGITS = 6;

/**
 * Reads a command's value and its closing bracket where they stand, in one pass: nearly every move of an online game
 * has a clock or an evaluation. After a value that is not null, `at` is just past the bracket.
 */
export class ValueReader {
  constructor(
    private readonly text: string,
    public at: number,
  ) {}

  /** `1:05:00` or `0:00:07.3`, in milliseconds. The time that one move took may also be in bare seconds, as `3.5`. */
  duration(isElapsed: boolean): number | null {
    const first = this.whole();
    const hasHours = this.skip(COLON);
    const minutes = hasHours ? this.whole() : 0;
    const seconds = hasHours && this.skip(COLON) ? this.whole() : !hasHours && isElapsed ? 0 : -1;
    const fraction = this.skip(PERIOD) ? this.millionths() : 0;
    if ((first | minutes | seconds | fraction) < 0 || minutes >= 60 || seconds >= 60) return null;
    const total = hasHours ? (first * 60 + minutes) * 60 + seconds : first;
    return this.skip(CLOSE_BRACKET) ? total * 1000 + ((fraction / 1000) | 0) : null;
  }

  /** `-0.35`, `#-3` or `-#3`, with or without a depth after a comma. */
  evaluation(): Evaluation | null {
    let isMate = this.skip(HASH);
    const isNegative = this.skip(MINUS);
    if (!isNegative) this.skip(PLUS);
    isMate ||= this.skip(HASH);
    const units = this.whole();
    const hasPoint = !isMate && this.skip(PERIOD);
    const fraction = hasPoint ? this.millionths() : 0;
    const depth = this.skip(COMMA) ? this.whole() : null;
    if (units < 0 || fraction < 0 || depth === -1 || !this.skip(CLOSE_BRACKET)) return null;
    // A whole number with a depth is ChessBase's form, in centipawns.
    const size = isMate ? units : depth !== null && !hasPoint ? units / 100 : (units * MILLION + fraction) / MILLION;
    // Unlike negation, subtraction never gives -0, which JSON cannot hold.
    const score = isNegative ? 0 - size : size;
    return isMate ? { pawns: null, mate: score, depth } : { pawns: score, mate: null, depth };
  }

  private skip(code: number): boolean {
    if (this.text.charCodeAt(this.at) !== code) return false;
    this.at++;
    return true;
  }

  /** The value of one to six digits, or -1. */
  private whole(): number {
    const { text, at: from } = this;
    let value = 0;
    let at = from;
    for (let digit = text.charCodeAt(at) - ZERO; digit >= 0 && digit <= 9; digit = text.charCodeAt(++at) - ZERO) {
      if (at - from === MOST_DIGITS) return -1;
      value = value * 10 + digit;
    }
    this.at = at;
    return at > from ? value : -1;
  }

  /** The digits after a decimal point, or -1. */
  private millionths(): number {
    const from = this.at;
    let value = this.whole();
    for (let places = this.at - from; value > 0 && places < MOST_DIGITS; places++) value *= 10;
    return value;
  }
}
