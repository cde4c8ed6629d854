import { ONE, OPEN_BRACKET, PARAGRAPH_BREAK, PERCENT, PERIOD, SPACE } from '../text.js';

/** In bytes (PGN 8.2.1). */
const LINE_WIDTH = 79;

/** The bytes that a UTF-16 unit takes in UTF-8. */
const widthOf = (code: number): number =>
  code < 0x80 ? 1 : code < 0x800 || (code >= 0xd800 && code <= 0xdfff) ? 2 : 3;

/** The offset of the first character that does not fit on a line. */
function overrunOf(text: string, lineStart: number): number {
  let at = lineStart;
  for (let room = LINE_WIDTH; at < text.length; at++) {
    room -= widthOf(text.charCodeAt(at));
    if (room < 0) break;
  }
  return at;
}

const BEYOND_ASCII = /[^\0-\x7f]/g;

/** The offset of the next character that takes more than a byte. */
function nextWide(text: string, from: number): number {
  BEYOND_ASCII.lastIndex = from;
  return BEYOND_ASCII.test(text) ? BEYOND_ASCII.lastIndex - 1 : Infinity;
}

/** At the start of a line, readers take `%` for an escape, `[` for a tag, and `1.` for another game. */
const mayStartLine = (first: number, second: number): boolean =>
  first === OPEN_BRACKET ? second === PERCENT : first === ONE ? second !== PERIOD : first !== PERCENT;

const canBreakAt = (text: string, at: number): boolean =>
  text.charCodeAt(at) === SPACE && mayStartLine(text.charCodeAt(at + 1), text.charCodeAt(at + 2));

function wrapParagraph(text: string): string {
  let lines = '';
  for (let start = 0, wide = -1; ; ) {
    if (wide < start) wide = nextWide(text, start);
    let at = wide < start + LINE_WIDTH ? overrunOf(text, start) : start + LINE_WIDTH;
    while (at > start && at < text.length && !canBreakAt(text, at)) at--;
    while (at === start || (at < text.length && !canBreakAt(text, at))) at++;
    if (at >= text.length) return lines + text.slice(start);
    lines += `${text.slice(start, at)}\n`;
    start = at + 1;
  }
}

/** A paragraph that readers could take for a tag, an escape or a game is indented. */
const indented = (paragraph: string, index: number): string =>
  index > 0 && /^(?:[[%]|1\.)/.test(paragraph) ? ` ${paragraph}` : paragraph;

/** Movetext with some of its spaces turned into line breaks. Only a word too long for any line overruns. */
export const wrap = (movetext: string): string =>
  movetext.split(PARAGRAPH_BREAK).map(indented).map(wrapParagraph).join(PARAGRAPH_BREAK);
