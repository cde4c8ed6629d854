import { withPlainDashes } from '../notation/characters.js';

export type PgnResult = '*' | '1-0' | '0-1' | '1/2-1/2';

const HALF = '(?:1/2|½|0[.,]5)';
const DASH = '[ \u00a0]?[-:\u2010-\u2015\u2212][ \u00a0]?';
/** A result as it may stand among the moves. */
export const END_MARKER = /* @__PURE__ */ new RegExp(
  `(?:1${DASH}0|0${DASH}1|${HALF}(?:${DASH}${HALF})?)(?![\\w/-])`,
  'y',
);
/** A result that ends a text, with or without a space before it. */
export const LAST_MARKER = /* @__PURE__ */ new RegExp(`(?:1${DASH}0|0${DASH}1|${HALF}${DASH}${HALF}|\\*)$`);
const DRAW = /^(?:1\/2|½|0[.,]5)(?:[-:](?:1\/2|½|0[.,]5))?$|^=-=$|^draw$/i;

/** The result that a `Result` tag or an end marker stands for, however it is typed. */
export const readResult = (text: string): PgnResult | null => {
  if (text === '1-0' || text === '0-1' || text === '1/2-1/2' || text === '*') return text;
  const plain = withPlainDashes(text).replace(/\s/g, '').replace(':', '-');
  if (plain === '1-0' || plain === '0-1') return plain;
  if (plain === '' || plain === '?' || plain === '*') return '*';
  return DRAW.test(plain) ? '1/2-1/2' : null;
};

export const endsWithResult = (text: string): boolean => LAST_MARKER.test(text.trimEnd());

/** PGN 8.1.1, in its order. */
export const ROSTER: readonly string[] = ['Event', 'Site', 'Date', 'Round', 'White', 'Black', 'Result'];

export const isTagName = (value: unknown): boolean =>
  typeof value === 'string' && /^[^\s\p{Cc}"“”„[\]{}%]{1,255}$/u.test(value);

const START_TAGS: ReadonlyMap<string, string> = /* @__PURE__ */ new Map([
  ['fen', 'FEN'],
  ['setup', 'SetUp'],
  ['variant', 'Variant'],
]);

/** Rules out most names without making a copy in lower case. */
const mayBeStartTag = (name: string): boolean =>
  name.length <= 8 && name !== 'Site' && 'FfSsVv'.includes(name.charAt(0));

/** The usual spelling of a tag that the moves depend on, in whatever case it is typed. Undefined for any other tag. */
export const startTagNamed = (name: string): string | undefined =>
  mayBeStartTag(name) ? START_TAGS.get(name.toLowerCase().replace(/[:=]$/, '')) : undefined;
