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
const mayBeStartTag = (name: string): boolean => name.length <= 7 && 'FfSsVv'.includes(name.charAt(0));

/** The usual spelling of a tag that the moves depend on, in whatever case it is typed. Undefined for any other tag. */
export const startTagNamed = (name: string): string | undefined =>
  mayBeStartTag(name) ? START_TAGS.get(name.toLowerCase()) : undefined;
