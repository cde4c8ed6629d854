import { NEWLINE, ONE, OPEN_BRACKET, PERCENT, PERIOD, SPACE, ZERO } from '../text.js';

// These serve `TextBuffer`, which says what writing bytes is worth.
// The writer's inner steps keep their offset in a local variable: each takes it, and returns the one past what it wrote.

/** One to four ASCII characters in an integer, the first in its lowest byte, so that one store writes them all. */
export type Snippet = number;

export const snippet = (text: string): Snippet =>
  [...text].reduceRight((packed, character) => (packed << 8) | character.charCodeAt(0), 0);

export const put = (view: DataView, at: number, packed: Snippet): number => {
  view.setInt32(at, packed, true);
  return at + 4 - (Math.clz32(packed) >> 3);
};

const twoDigits = (value: number): Snippet => ZERO + ((value / 10) | 0) + ((ZERO + (value % 10)) << 8);

/** A separator and two digits, as in `:05`. */
export const digitsAfter = (separator: number, value: number): Snippet => separator | (twoDigits(value) << 8);

const putLongNumber = (view: DataView, from: number, value: number): number => {
  const digits = `${value}`;
  let at = from;
  for (let index = 0; index < digits.length; index++) at = put(view, at, digits.charCodeAt(index));
  return at;
};

/** A whole number, zero or more. */
export const putNumber = (view: DataView, at: number, value: number): number =>
  value < 100 ? put(view, at, value < 10 ? ZERO + value : twoDigits(value)) : putLongNumber(view, at, value);

/** PGN 8.2.1 */
const LINE_WIDTH = 79;

/** At the start of a line, readers take `%` for an escape, `[` for a tag, and `1.` for another game. */
const mayStartLine = (first: number, second: number): boolean =>
  first === OPEN_BRACKET ? second === PERCENT : first === ONE ? second !== PERIOD : first !== PERCENT;

const canBreakAt = (bytes: Uint8Array, at: number): boolean =>
  bytes[at] === SPACE && mayStartLine(bytes[at + 1]!, bytes[at + 2]!);

/** Turns spaces into line breaks. Only a word too long for any line overruns. */
export const wrapLines = (bytes: Uint8Array, start: number, end: number): void => {
  for (let lineStart = start; end - lineStart > LINE_WIDTH; ) {
    let at = lineStart + LINE_WIDTH;
    while (at > lineStart && !canBreakAt(bytes, at)) at--;
    while (at === lineStart || (at < end && !canBreakAt(bytes, at))) at++;
    if (at < end) bytes[at] = NEWLINE;
    lineStart = at + 1;
  }
};
