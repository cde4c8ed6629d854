import { NEWLINE, ONE, OPEN_BRACKET, PERCENT, PERIOD, SPACE } from '../ascii.js';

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
