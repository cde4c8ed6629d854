import { aString } from '../../input/fields.js';
import { checkArgument } from '../../input/options.js';
import { CLOSE_BRACKET, isLineBreak } from '../text.js';
import { pgnLimits } from '../tree.js';

const TAG_OPENING = /\[\w{1,255} "/y;
const RESULT = /(?:^|[ \r\n])(?:1-0|0-1|1\/2-1\/2|\*)$/;
/** What could make a result part of a tag, an escape or a comment that runs to the end of its line. */
const HIDES_RESULT = /[;"]|\[(?!%)|(?<!\[)%/;

/** The offset of the last line before `end` that starts with a tag, and follows a line that ends in a result; or 0. */
function lastTagAfterResult(text: string, end: number): number {
  for (let at = text.lastIndexOf('[', end - 1); at > 0; at = text.lastIndexOf('[', at - 1)) {
    if (!isLineBreak(text.charCodeAt(at - 1))) continue;
    let lineEnd = at;
    while (text.charCodeAt(lineEnd - 1) <= 32) lineEnd--;
    TAG_OPENING.lastIndex = at;
    if (text.charCodeAt(lineEnd - 1) === CLOSE_BRACKET || !TAG_OPENING.test(text)) continue;
    if (!RESULT.test(text.slice(Math.max(0, lineEnd - ' 1/2-1/2'.length), lineEnd))) continue;
    let lineStart = lineEnd;
    while (lineStart > 0 && !isLineBreak(text.charCodeAt(lineStart - 1))) lineStart--;
    if (!HIDES_RESULT.test(text.slice(lineStart, lineEnd))) return at;
  }
  return 0;
}

function lastBreakBefore(text: string, end: number): number {
  // A search forwards is many times as fast, and many files have no comment at all.
  const hasComments = text.includes('{');
  for (let at = lastTagAfterResult(text, end); at > 0; ) {
    const opening = hasComments ? text.lastIndexOf('{', at) : -1;
    if (opening < 0 || at - opening > pgnLimits.characters + 1 || text.slice(opening, at).includes('}')) return at;
    at = lastTagAfterResult(text, opening);
  }
  return 0;
}

/**
 * The last offset at which a text can surely be cut, so that its two parts give the games of the whole; or 0 if there is
 * none. It is the start of a line. The text must begin where its file does, or at an earlier break, and may end anywhere.
 *
 * @example lastGameBreak('e4 *\n[White "Tal"] d4 *\n[White "Keres"] c4') // 24
 */
export function lastGameBreak(text: string): number {
  checkArgument('text', text, aString);
  const at = lastBreakBefore(text, text.length);
  // A first part with nothing but a title would be reported as a file with no game.
  return at > 0 && lastBreakBefore(text, at) > 0 ? at : 0;
}
