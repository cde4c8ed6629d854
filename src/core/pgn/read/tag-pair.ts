import { ROSTER, startTagNamed } from '../tags.js';
import { BACKSLASH, CLOSE_BRACKET, detach, isAt, isLineBreak, QUOTE, SPACE } from '../text.js';

export interface TagPair {
  readonly name: string;
  readonly value: string;
  /** The offset just past it. */
  readonly end: number;
  /** False when a quote or the closing bracket is missing. */
  readonly intact: boolean;
}

const OPENING = /\[[^\S\r\n]{0,99}([^\s\p{Cc}"“”„[\]{}%]{1,255})[^\S\r\n]{0,99}/uy;
/** From the likeliest reading of a value that breaks the standard's quoting to the least likely. */
const LOOSE_VALUES = [/^["“”„](.*?)["“”]\s*\](?=\s*(?:\[|$))/s, /^["“”„](.*?)["“”]\s*\]/s];
const LOOSE_LENGTH = 512;

/** The other tags of PGN 9, and any name that is run together as `WhiteElo` is. */
const SUPPLEMENTAL = /^(?:ECO|NIC|Opening|Variation|Annotator|Termination|Time|Mode|UTC\w+|[A-Z][a-z]+[A-Z]\w*)$/;

/** With no quotes, only the name tells a tag from a title in brackets. */
const isKnownTag = (name: string): boolean =>
  ROSTER.includes(name) || startTagNamed(name) !== undefined || SUPPLEMENTAL.test(name);

/** `[White: Tal]` is the tag `White`. */
const bare = (name: string): string => name.replace(/(?<=.)[:=]$/, '');

const unescapeValue = (value: string): string =>
  detach(value.includes('\\') ? value.replace(/\\(["\\])/g, '$1') : value);

/** The offset of the first unescaped quote, line break or `limit`. */
const endOfString = (text: string, from: number, limit: number): number => {
  for (let at = from; at < limit; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE || isLineBreak(code)) return at;
    if (code === BACKSLASH && !isLineBreak(text.charCodeAt(at + 1))) at++;
  }
  return limit;
};

/**
 * Reads the tag pair at an opening bracket, or gives null if there is none. It looks no further than the end of the
 * line, `limit`, or `LOOSE_LENGTH` past the `end` that it reports. A right guess at the name saves making a new string,
 * which would then have to be looked up to serve as a key.
 */
export const readTagPair = (text: string, start: number, limit: number, likelyName = 'Event'): TagPair | null => {
  let open = start + likelyName.length + '[ '.length;
  const isLikely =
    text.charCodeAt(open) === QUOTE && text.charCodeAt(open - 1) === SPACE && isAt(text, start + 1, likelyName);
  OPENING.lastIndex = start;
  const name = isLikely ? likelyName : OPENING.exec(text)?.[1];
  if (name === undefined) return null;
  if (!isLikely) open = OPENING.lastIndex;
  let close = open;
  if (text.charCodeAt(open) === QUOTE) {
    close = endOfString(text, open + 1, limit);
    if (text.charCodeAt(close) === QUOTE && text.charCodeAt(close + 1) === CLOSE_BRACKET) {
      return { name, value: unescapeValue(text.slice(open + 1, close)), end: close + 2, intact: true };
    }
  } else if (!/["“”„]/.test(text.charAt(open)) && !isKnownTag(bare(name))) return null;

  const line = text.slice(open, close + LOOSE_LENGTH).split(/[\r\n]/, 1)[0]!;
  const loose = LOOSE_VALUES[0]!.exec(line) ?? LOOSE_VALUES[1]!.exec(line);
  if (loose) return { name, value: unescapeValue(loose[1]!), end: open + loose[0].length, intact: true };
  const bracket = line.lastIndexOf(']');
  const length = bracket < 0 ? line.length : bracket + 1;
  const value = line.slice(0, bracket < 0 ? length : bracket).trimEnd();
  return {
    name: bare(name),
    value: unescapeValue(value.replace(/^["“”„]|["“”]$/g, '').replace(/^'(.*)'$/, '$1')),
    end: open + length,
    intact: false,
  };
};
